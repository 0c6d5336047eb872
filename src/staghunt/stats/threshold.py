"""Whether a figure meets a bound, at any look at a sample that grows in random order."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from staghunt.core.series import Series, Values
from staghunt.stats.betting import BettingTest
from staghunt.stats.bounds import Bounds, GateResult, bounds_of
from staghunt.stats.cases import by_case


@dataclass(frozen=True)
class ThresholdTest:
    """A verdict needs a betting test, and also a gate's interval, which allows for clusters."""

    bound: float
    at_least: bool
    paired: bool
    """Whether the values are differences, from -1 to 1."""
    pass_level: float
    """The most that the chance of a false pass may be, over all looks."""
    fail_level: float
    horizon: int

    def verdict(self, series: Series) -> GateResult:
        for_pass, for_fail = self._evidence(series)
        if self._passing.passes(for_pass):
            verdict = GateResult.PASS
        elif self._failing.passes(for_fail):
            verdict = GateResult.FAIL
        else:
            return GateResult.INCONCLUSIVE
        usual = bounds_of(series, sequential=False).verdict(self.bound, at_least=self.at_least)
        return verdict if verdict is usual else GateResult.INCONCLUSIVE

    def bounds(self, series: Series) -> Bounds:
        """The range that the verdict rests on."""
        for_pass, for_fail = self._evidence(series)
        ends = (self._passing.lower_bound(for_pass), 1 - self._failing.lower_bound(for_fail))
        low, high = sorted(self._unscaled(end) for end in ends)
        usual = bounds_of(series, sequential=False)
        return replace(usual, low=min(low, usual.low), high=max(high, usual.high))

    def could_pass(self, series: Series | None, remaining: int) -> bool:
        """Whether the betting test would pass, if the remaining cases were all perfect."""
        so_far = np.empty(0) if series is None else self._evidence(series)[0]
        return self._passing.passes(np.append(so_far, np.ones(remaining)))

    def perfect(self, series: Series) -> Series:
        """The same cases, each with the best score that there is."""
        best = np.full(len(series.values), self._unscaled(1))
        return replace(series, values=best, lost=np.zeros(len(best)))

    @cached_property
    def _passing(self) -> BettingTest:
        return BettingTest(self._threshold, self.pass_level, self.horizon)

    @cached_property
    def _failing(self) -> BettingTest:
        return BettingTest(1 - self._threshold, self.fail_level, self.horizon)

    @property
    def _threshold(self) -> float:
        return float(self._scaled(np.array(self.bound)))

    def _evidence(self, series: Series) -> tuple[Values, Values]:
        """The values for each betting test. A missing result counts against both."""
        one, other = map(self._scaled, by_case(series).extremes())
        return np.minimum(one, other), 1 - np.maximum(one, other)

    def _scaled(self, values: Values) -> Values:
        """Put values on a scale from 0 to 1, on which more is better for the rule."""
        rates = np.clip((values + 1) / 2 if self.paired else values, 0, 1)
        return rates if self.at_least else 1 - rates

    def _unscaled(self, value: float) -> float:
        rate = value if self.at_least else 1 - value
        return 2 * rate - 1 if self.paired else rate
