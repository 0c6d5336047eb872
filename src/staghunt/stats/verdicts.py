"""Whether a figure meets a bound, whatever its missing results would have been."""

from dataclasses import dataclass
from enum import StrEnum
from math import ceil, inf

import numpy as np

from staghunt.core.series import Series, Values
from staghunt.stats.intervals import clustered_change, clustered_rate
from staghunt.stats.sequential import anytime_interval


class Verdict(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    INCONCLUSIVE = "inconclusive"


@dataclass(frozen=True, slots=True)
class Reach:
    """How low and how high a figure may be, with all that is missing counted against and for it."""

    low: float = -inf
    high: float = inf
    worst: float = -inf
    best: float = inf
    """These two leave out sampling error."""

    def verdict(self, bound: float, *, at_least: bool) -> Verdict:
        if (self.low >= bound) if at_least else (self.high <= bound):
            return Verdict.PASS
        missed = (self.high < bound) if at_least else (self.low > bound)
        return Verdict.FAIL if missed else Verdict.INCONCLUSIVE

    def more_needed(self, bound: float, count: int) -> int | None:
        """About how many more cases like these would settle it. None if more would not."""
        if self.worst <= bound <= self.best:
            return None
        value, end = (self.worst, self.low) if bound < self.worst else (self.best, self.high)
        # An interval shrinks with the root of the count, but with the count where nothing varies.
        power = 1 if abs(value) == 1 or value == 0 else 2
        return max(ceil(count * (((value - end) / (value - bound)) ** power - 1)), 1)


def reach(series: Series, *, sequential: bool) -> Reach:
    if np.isnan(series.values).all():
        return Reach()

    def interval(values: Values) -> tuple[float, float]:
        change = series.versus is not None
        estimate = clustered_change if change else clustered_rate
        found = estimate(values, series.clusters, series.comparisons)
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
    return Reach(interval(worst)[0], interval(best)[1], float(worst.mean()), float(best.mean()))
