"""From the scores of a case's episodes to one value for the case."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import fsum, isnan, nan

import numpy as np

from staghunt.core.series import CaseValues, Series

Runs = Mapping[str, Sequence[float]]
"""Each planned case's score in each of its episodes, NaN where there is none."""


def case_means(runs: Runs) -> CaseValues:
    return [(case, _mean(scores), _lost(scores)) for case, scores in runs.items()]


def paired_changes(before: Runs, after: Runs) -> CaseValues:
    changes = []
    for case in after:
        if case in before:
            change = _mean(after[case]) - _mean(before[case])
            lost = min(1, _lost(after[case]) + _lost(before[case]))
            changes.append((case, change, lost))
    return changes


def by_case(series: Series) -> Series:
    """Average the values of each case. Under some papers' protocols, each repeat has its own."""
    if (series.cases[:-1] < series.cases[1:]).all():  # This is usual, and far quicker to see.
        return series
    cases, first, case = np.unique(series.cases, return_index=True, return_inverse=True)
    if len(cases) == len(series.cases):
        return series
    scored = np.where(np.isnan(series.values), 0, 1 - series.lost)
    weights = np.bincount(case, scored)
    with np.errstate(invalid="ignore"):  # With no scored value, the mean is NaN: missing.
        values = np.bincount(case, np.nan_to_num(series.values) * scored) / weights
    lost = 1 - weights / np.bincount(case)
    return replace(series, cases=cases, clusters=series.clusters[first], values=values, lost=lost)


def difference(before: Series, after: Series, versus: str) -> Series:
    """The paired change from one series of rates to another, on the cases that both have."""
    before, after = by_case(before), by_case(after)
    cases, old, new = np.intersect1d(
        before.cases, after.cases, assume_unique=True, return_indices=True
    )
    return replace(
        after,
        metric=f"{after.metric}_change",
        cases=cases,
        clusters=after.clusters[new],
        values=after.values[new] - before.values[old],
        lost=np.minimum(after.lost[new] + before.lost[old], 1),
        versus=versus,
    )


def _mean(values: Sequence[float]) -> float:
    scored = [value for value in values if not isnan(value)]
    return fsum(scored) / len(scored) if scored else nan


def _lost(values: Sequence[float]) -> float:
    return sum(map(isnan, values)) / len(values)
