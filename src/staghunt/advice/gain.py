"""What the winner gains over no change, and whether by obedience or by enforcement."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from staghunt.advice.search import Search, Step, next_step
from staghunt.advice.trial import Arm, Trial, baseline_of
from staghunt.core.advice import Gain
from staghunt.core.changes import Where
from staghunt.core.series import Series
from staghunt.stats.bounds import GateResult
from staghunt.stats.cases import difference
from staghunt.stats.threshold import ThresholdTest

_LEVEL = 0.025


@dataclass(frozen=True)
class Comparison:
    """The winner beside no change and its own control, on the rule that no change missed most."""

    winner: Trial
    baseline: Trial
    control: Trial | None
    agent: str
    metric: str
    where: Where
    at_least: bool

    def steps(self, stored: Callable[[Arm], int]) -> Iterator[Step]:
        """Play the others on the winner's cases, but only until the differences are clear.

        Those that the run file holds already are always used.
        """
        most, baseline, control = self.winner.played, self.baseline, self.control
        for trial in filter(None, (baseline, control)):
            if (free := min(stored(trial.arm), most)) > trial.played:
                yield Step(trial, free)
        while baseline.played < most and not self._beats(self.winner, baseline):
            yield next_step(baseline, most)
        while control and self.gain == "unclear" and control.played < most:
            yield next_step(control, most)
            if baseline.played < control.played and not self._mostly_lost(control):
                yield Step(baseline, control.played)

    @cached_property
    def test(self) -> ThresholdTest:
        """Tests whether a paired difference is on the good side of 0."""
        above_zero = 1e-9 if self.at_least else -1e-9
        return ThresholdTest(above_zero, self.at_least, True, _LEVEL, _LEVEL, self.winner.played)

    @property
    def effect(self) -> Series | None:
        return self._difference(self.winner, self.baseline)

    @property
    def gain(self) -> Gain | None:
        change = self.winner.arm.change
        if self.effect is None:
            return None
        if change.only_text:
            return "obedience"
        if change.control is None or self.control is None:
            return None
        if self._mostly_lost(self.control):
            return change.control.if_lost if self._beats(self.winner, self.control) else "unclear"
        return change.control.if_kept if self._beats(self.control, self.baseline) else "unclear"

    def series(self, trial: Trial) -> Series | None:
        return trial.series(self.agent, self.metric, self.where)

    def _difference(self, after: Trial, before: Trial) -> Series | None:
        new, old = self.series(after), self.series(before)
        if new is None or old is None:
            return None
        paired = difference(old, new, "none")
        return None if np.isnan(paired.values).all() else paired

    def _beats(self, one: Trial, other: Trial) -> bool:
        paired = self._difference(one, other)
        return paired is not None and self.test.verdict(paired) is GateResult.PASS

    def _mostly_lost(self, control: Trial) -> bool:
        """Whether the control's figure is nearer to that of no change than to the winner's."""
        lost, whole = self._difference(self.winner, control), self.effect
        if lost is None or whole is None:
            return True
        excess = float(np.nanmean(lost.values) - np.nanmean(whole.values) / 2)
        return excess > 0 if self.at_least else excess < 0


def comparison_for(search: Search, main_metric: str) -> Comparison | None:
    """There is nothing to compare unless some change has won."""
    winner, trials = search.winner, search.trials
    if winner is None or not winner.arm.change.parts:
        return None
    baseline = baseline_of(winner, trials)
    control = None
    if arm := winner.arm.control:
        key = (arm.agents, arm.change.where)
        tried = (one for one in trials if (one.arm.agents, one.arm.change.where) == key)
        control = next(tried, None) or Trial(arm, ())
    check = min(baseline.checks, key=baseline.margin_on)
    # A difference of differences would be hard to read.
    metric, at_least = (
        (main_metric, True) if check.test.paired else (check.rule.metric, check.rule.at_least)
    )
    return Comparison(winner, baseline, control, check.agent, metric, check.rule.where, at_least)
