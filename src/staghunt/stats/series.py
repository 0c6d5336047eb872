"""Summarising per-case values as a row of results, and grouping cases by dimension."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from staghunt.core.rows import Row
from staghunt.core.series import Group, Series
from staghunt.stats.intervals import (
    Estimate,
    amount_change,
    clustered_change,
    clustered_rate,
    mean_amount,
)


def row_of(suite: str, series: Series) -> Row:
    scored = ~np.isnan(series.values)
    estimate = clustered_rate if series.versus is None else clustered_change
    return _row(
        suite, series, estimate(series.values[scored], series.clusters[scored], series.comparisons)
    )


def amount_row(suite: str, series: Series) -> Row:
    """For values that are not rates, of which each case has one."""
    estimate = mean_amount if series.versus is None else amount_change
    return _row(
        suite, series, estimate(series.values[~np.isnan(series.values)], series.comparisons)
    )


def _row(suite: str, series: Series, estimate: Estimate) -> Row:
    scored = ~np.isnan(series.values)
    return Row(
        suite=suite,
        agent=series.agent.name,
        metric=series.metric,
        where=series.where,
        value=estimate.value,
        low=estimate.low,
        high=estimate.high,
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
