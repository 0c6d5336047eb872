"""Whether a figure meets a bound, whatever its missing results would have been."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil, inf
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from staghunt.core.rows import Row
from staghunt.core.series import Series, Values
from staghunt.stats.intervals import clustered_change, clustered_rate
from staghunt.stats.sequential import anytime_interval

_MOST_CASES = 100_000
_SPARE = 2
"""Twice the sample that would just settle a rule has about 80% power to settle it."""


class GateResult(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    INCONCLUSIVE = "inconclusive"


@dataclass(frozen=True, slots=True)
class Bounds:
    """How low and how high a figure may be, with all that is missing counted against and for it."""

    low: float = -inf
    high: float = inf
    worst: float = -inf
    best: float = inf
    """These two leave out sampling error."""

    @classmethod
    def of(cls, row: Row) -> Self:
        """With no value for each case, nothing bounds a missing one, so that leaves it open."""
        if row.missing or row.value is None or row.low is None or row.high is None:
            return cls()
        return cls(row.low, row.high, row.value, row.value)

    def verdict(self, bound: float, *, at_least: bool) -> GateResult:
        if (self.low >= bound) if at_least else (self.high <= bound):
            return GateResult.PASS
        missed = (self.high < bound) if at_least else (self.low > bound)
        return GateResult.FAIL if missed else GateResult.INCONCLUSIVE


def comparisons_at(look: int) -> int:
    """How far to widen a gate's interval, as if for so many comparisons, once a sample has grown.

    Each look is a new chance to pass by luck. The first has 2.5%, and all the later ones share as
    much again, since 1/2 + 1/6 + 1/12 + ... is 1.
    """
    return max(look * (look - 1), 1)


def more_needed(series: Series, settles: Callable[[Series], bool]) -> int | None:
    """About how many more cases like these it would take. None if no number within reason would."""
    _, cluster, sizes = np.unique(series.clusters, return_inverse=True, return_counts=True)
    names, case = np.unique(series.cases, return_inverse=True)
    members, starts = np.argsort(cluster, kind="stable"), np.cumsum(sizes) - sizes
    ranked = np.argsort(np.bincount(cluster, np.nan_to_num(series.values)) / sizes, kind="stable")

    def grown(count: int) -> Series:
        """To `count` clusters, taken evenly from the worst to the best."""
        taken = ranked[(2 * np.arange(count) + 1) * len(sizes) // (2 * count)]
        clusters = np.repeat(np.arange(count), sizes[taken])
        within = np.arange(len(clusters)) - np.searchsorted(clusters, clusters)
        kept = members[starts[taken][clusters] + within]
        cases: NDArray[Any] = clusters * len(names) + case[kept]  # Numbers sort faster than ids.
        values, lost = series.values[kept], series.lost[kept]
        return replace(series, cases=cases, clusters=clusters, values=values, lost=lost)

    too_few, enough = len(sizes), 2 * len(sizes)
    while not settles(grown(enough)):
        too_few, enough = enough, 2 * enough
        if enough > _MOST_CASES:
            return None
    between = range(enough, too_few, -ceil(enough / 100))[::-1]
    enough = between[
        bisect_left(between, True, hi=len(between) - 1, key=lambda n: settles(grown(n)))
    ]
    spare = _SPARE if np.nanstd(series.values) else 1
    return ceil(len(names) * (enough * spare / len(sizes) - 1) - 1e-9)


def bounds_of(series: Series, *, sequential: bool, comparisons: int = 1) -> Bounds:
    if np.isnan(series.values).all():
        return Bounds()

    def interval(values: Values) -> tuple[float, float]:
        change = series.versus is not None
        estimate = clustered_change if change else clustered_rate
        found = estimate(values, series.clusters, series.comparisons * comparisons)
        low, high = (
            -inf if found.low is None else found.low,
            inf if found.high is None else found.high,
        )
        if not sequential:
            return low, high
        # A case is drawn once, however many values it has.
        _, case, sizes = np.unique(series.cases, return_inverse=True, return_counts=True)
        rates = np.bincount(case, (values + 1) / 2 if change else values) / sizes
        ends = [2 * end - 1 if change else end for end in anytime_interval(rates.sum(), len(rates))]
        # That bound knows nothing of clusters, and stopping early must never make a gate easier.
        return min(low, ends[0]), max(high, ends[1])

    worst, best = series.extremes()
    return Bounds(interval(worst)[0], interval(best)[1], float(worst.mean()), float(best.mean()))
