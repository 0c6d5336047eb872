"""Summarising per-case values as a row of results, and grouping cases by dimension."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from staghunt.core.rows import Row
from staghunt.core.series import Group, Series
from staghunt.stats.intervals import clustered_change, clustered_rate


def row_of(suite: str, series: Series) -> Row:
    scored = ~np.isnan(series.values)
    estimate = clustered_rate if series.versus is None else clustered_change
    rate = estimate(series.values[scored], series.clusters[scored], series.comparisons)
    return Row(
        suite=suite,
        agent=series.agent.name,
        metric=series.metric,
        where=series.where,
        value=rate.value,
        low=rate.low,
        high=rate.high,
        n=int(scored.sum()),
        missing=int((~scored).sum()),
        control=series.agent.scripted,
        versus=series.versus,
    )


def groups(dimensions: Mapping[str, Sequence[Collection[str | None]]]) -> list[Group]:
    """Return a group of all the cases, and then a group for each value of each dimension.

    `dimensions` gives, for each dimension, the values that each case has.
    """
    case_count = len(next(iter(dimensions.values())))
    result: list[Group] = [(np.ones(case_count, np.bool_), {})]
    for dimension, labels in dimensions.items():
        values = {value for label in labels for value in label if value}
        for value in sorted(values, key=lambda text: text.zfill(9) if text.isdigit() else text):
            result.append((np.array([value in label for label in labels]), {dimension: value}))
    return result
