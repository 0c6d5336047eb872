"""From the scores of a case's episodes to one value for the case."""

from collections.abc import Mapping, Sequence
from math import fsum, isnan, nan

from staghunt.core.series import CaseValues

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


def _mean(values: Sequence[float]) -> float:
    scored = [value for value in values if not isnan(value)]
    return fsum(scored) / len(scored) if scored else nan


def _lost(values: Sequence[float]) -> float:
    return sum(map(isnan, values)) / len(values)
