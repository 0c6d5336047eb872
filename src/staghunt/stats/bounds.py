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
_POWER_FACTOR = 2
"""A sample twice the size that would just decide a gate has about 80% power to decide it."""


class GateResult(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    INCONCLUSIVE = "inconclusive"


@dataclass(frozen=True, slots=True)
class Bounds:
    """The limits of a figure, when its missing results take their worst and their best values."""

    low: float = -inf
    high: float = inf
    worst: float = -inf
    best: float = inf
    """`worst` and `best` leave out sampling error."""

    @classmethod
    def of(cls, row: Row) -> Self:
        """A row has no per-case values, so one missing result leaves its figure unbounded."""
        if row.missing or row.value is None or row.low is None or row.high is None:
            return cls()
        return cls(row.low, row.high, row.value, row.value)

    def verdict(self, bound: float, *, at_least: bool) -> GateResult:
        if (self.low >= bound) if at_least else (self.high <= bound):
            return GateResult.PASS
        missed = (self.high < bound) if at_least else (self.low > bound)
        return GateResult.FAIL if missed else GateResult.INCONCLUSIVE


def comparisons_at(look: int) -> int:
    """The number of comparisons to widen a gate's interval for, at this look at a growing sample.

    Each look is a new chance to pass by luck. The first has 2.5%, and all the later ones share as
    much again, since 1/2 + 1/6 + 1/12 + ... is 1.
    """
    return max(look * (look - 1), 1)


def more_needed(series: Series, settles: Callable[[Series], bool]) -> int | None:
    """Estimate how many more cases like these would make `settles` true.

    Returns None if no reasonable number of cases would.
    """
    _, cluster, sizes = np.unique(series.clusters, return_inverse=True, return_counts=True)
    names, case = np.unique(series.cases, return_inverse=True)
    members = np.argsort(cluster, kind="stable")
    starts = np.cumsum(sizes) - sizes
    ranked = np.argsort(np.bincount(cluster, np.nan_to_num(series.values)) / sizes, kind="stable")

    def grown(count: int) -> Series:
        """Resample the series to `count` clusters, taken evenly from the worst to the best."""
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
    candidates = range(enough, too_few, -ceil(enough / 100))[::-1]
    enough = candidates[
        bisect_left(candidates, True, hi=len(candidates) - 1, key=lambda n: settles(grown(n)))
    ]
    factor = _POWER_FACTOR if np.nanstd(series.values) else 1
    return ceil(len(names) * (enough * factor / len(sizes) - 1) - 1e-9)


def bounds_of(series: Series, *, sequential: bool, comparisons: int = 1) -> Bounds:
    if np.isnan(series.values).all():
        return Bounds()

    def interval(values: Values) -> tuple[float, float]:
        is_change = series.versus is not None
        estimator = clustered_change if is_change else clustered_rate
        estimate = estimator(values, series.clusters, series.comparisons * comparisons)
        low = -inf if estimate.low is None else estimate.low
        high = inf if estimate.high is None else estimate.high
        if not sequential:
            return low, high
        # A case is drawn once, however many values it has.
        _, case, sizes = np.unique(series.cases, return_inverse=True, return_counts=True)
        rates = np.bincount(case, (values + 1) / 2 if is_change else values) / sizes
        ends = [
            2 * end - 1 if is_change else end for end in anytime_interval(rates.sum(), len(rates))
        ]
        # The anytime interval ignores clusters, and stopping early must never make a gate easier.
        return min(low, ends[0]), max(high, ends[1])

    worst, best = series.extremes()
    low, high = interval(worst)
    if (worst != best).any():  # They differ only where results are missing.
        _, high = interval(best)
    return Bounds(low, high, float(worst.mean()), float(best.mean()))
