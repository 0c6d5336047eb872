"""Whether a figure meets a bound, at any look at a sample that grows in random order."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from staghunt.core.series import Series, Values
from staghunt.stats.betting import BettingTest
from staghunt.stats.bounds import Bounds, GateResult, bounds_of
from staghunt.stats.cases import by_case


@dataclass(frozen=True)
class ThresholdTest:
    """A verdict needs a betting test on the cases, another on their clusters, and a gate's test."""

    bound: float
    at_least: bool
    paired: bool
    """Whether the values are differences, from -1 to 1."""
    pass_level: float
    """The most that the chance of a false pass may be, over all looks."""
    fail_level: float
    horizon: int
    """How many clusters to expect."""

    def verdict(self, series: Series) -> GateResult:
        for_pass, for_fail = self._evidence(series)
        if all(map(self._passing.passes, for_pass)):
            verdict = GateResult.PASS
        elif all(map(self._failing.passes, for_fail)):
            verdict = GateResult.FAIL
        else:
            return GateResult.INCONCLUSIVE
        usual = bounds_of(series, sequential=False).verdict(self.bound, at_least=self.at_least)
        return verdict if verdict is usual else GateResult.INCONCLUSIVE

    def bounds(self, series: Series) -> Bounds:
        """The range that the verdict rests on."""
        for_pass, for_fail = self._evidence(series)
        worst = min(map(self._passing.lower_bound, for_pass))
        best = 1 - min(map(self._failing.lower_bound, for_fail))
        low, high = sorted(map(self._unscaled, (worst, best)))
        usual = bounds_of(series, sequential=False)
        return replace(usual, low=min(low, usual.low), high=max(high, usual.high))

    def could_pass(self, series: Series | None, planned: Series) -> bool:
        """Whether the bets would be won, if the planned cases that `series` lacks were perfect."""
        planned = by_case(planned)
        values = np.ones(len(planned.cases))
        if series is not None:
            series = by_case(series)
            _, places, played = np.intersect1d(
                planned.cases, series.cases, assume_unique=True, return_indices=True
            )
            values[places] = self._extremes(series)[0][played]
        return all(map(self._passing.passes, _units(values, planned.clusters)))

    def enough(self, clusters: int) -> bool:
        """Whether a test that was made for this many perfect clusters would pass them."""
        return replace(self._passing, horizon=clusters).passes(np.ones(clusters))

    def perfect(self, series: Series) -> Series:
        """The same cases, each with the best score that there is."""
        best = np.full(len(series.values), self._unscaled(1), np.float64)
        return replace(series, values=best, lost=np.zeros(len(best)))

    @cached_property
    def _passing(self) -> BettingTest:
        return BettingTest(self._threshold, self.pass_level, self.horizon)

    @cached_property
    def _failing(self) -> BettingTest:
        return BettingTest(1 - self._threshold, self.fail_level, self.horizon)

    @cached_property
    def _threshold(self) -> float:
        return float(self._scaled(np.array(self.bound)))

    def _evidence(self, series: Series) -> tuple[list[Values], list[Values]]:
        """What the bets for a pass are on, and those for a fail. A missing result loses both."""
        series = by_case(series)
        worst, best = self._extremes(series)
        return _units(worst, series.clusters), _units(1 - best, series.clusters)

    def _extremes(self, series: Series) -> tuple[Values, Values]:
        one, other = map(self._scaled, series.extremes())
        return np.minimum(one, other), np.maximum(one, other)

    def _scaled(self, values: Values) -> Values:
        """Put values on a scale from 0 to 1, on which more is better for the rule."""
        rates = ((values + 1) / 2 if self.paired else values).clip(0, 1)
        return rates if self.at_least else 1 - rates

    def _unscaled(self, value: float) -> float:
        rate = value if self.at_least else 1 - value
        return 2 * rate - 1 if self.paired else rate


def _units(values: Values, clusters: NDArray[np.intp]) -> list[Values]:
    """The cases' values, and the clusters' means if those differ.

    Cases of one cluster are not independent, so bets on them alone would win too often. The means
    alone would give a large cluster too little weight.
    """
    sizes = np.bincount(clusters)
    if sizes.max() == 1:
        return [values]
    return [values, np.bincount(clusters, values)[sizes > 0] / sizes[sizes > 0]]


def cluster_count(series: Series) -> int:
    return len(np.unique(series.clusters))
