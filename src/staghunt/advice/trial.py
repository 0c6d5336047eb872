"""One candidate's trial: the rules that it must meet, and how it has done so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from staghunt.core.advice import CostUnit
from staghunt.core.changes import Change, Where
from staghunt.core.series import Series, Values
from staghunt.stats.bounds import Bounds, GateResult
from staghunt.stats.threshold import ThresholdTest
from staghunt.suites.requirement import Requirement


@dataclass(frozen=True, eq=False)
class Arm:
    """A change, and the agents that must all meet the rules under it."""

    change: Change
    agents: tuple[str, ...]

    @property
    def control(self) -> "Arm | None":
        control = self.change.control
        return Arm(Change({}, where=control.where), self.agents) if control else None

    def rows_where(self, where: Where) -> dict[str, str]:
        """The dimensions that a slice has under this change."""
        return {**self.change.where, **self.change.implied, **where}

    def find(
        self, series: Sequence[Series], agent: str, metric: str, where: Where
    ) -> Series | None:
        key = (agent, metric, self.rows_where(where))
        return next((one for one in series if (one.agent.name, one.metric, one.where) == key), None)


@dataclass(frozen=True)
class Measurement:
    """An arm's results on the first cases of the search's order."""

    cases: Sequence[str] = ()
    series: Sequence[Series] = ()
    costs: Mapping[CostUnit, Values | None] = field(default_factory=dict)
    """Each case's cost, or NaN if it did not finish. None if the unit is unknown for an episode."""
    why_unfinished: str = ""
    """The commonest reason that an episode did not complete."""
    errors_count: bool = False
    """Whether errors, which a resumed run would retry, are counted as wrong answers."""


@dataclass(frozen=True)
class Check:
    """One rule, for one agent of an arm."""

    rule: Requirement
    agent: str
    test: ThresholdTest
    planned: Series | None
    """The cases that it can have. None for the paired effect of no change, which is 0."""


@dataclass(eq=False)
class Trial:
    arm: Arm
    checks: Sequence[Check]
    calls: float = 1
    """About how many calls a case takes."""
    measured: Measurement = field(default_factory=Measurement)
    verdict: GateResult = GateResult.INCONCLUSIVE
    hopeful: bool = field(init=False)
    """Whether it has passed, or still could on the cases that are left."""

    def __post_init__(self) -> None:
        # Changing nothing is always tried.
        self.hopeful = not self.arm.change.parts or all(map(self._could_pass, self.checks))

    @property
    def played(self) -> int:
        return len(self.measured.cases)

    def record(self, measured: Measurement) -> None:
        self.measured = measured
        verdicts = {*map(self.verdict_on, self.checks)}
        if GateResult.FAIL in verdicts:
            self.verdict, self.hopeful = GateResult.FAIL, False
        elif verdicts == {GateResult.PASS}:
            self.verdict, self.hopeful = GateResult.PASS, True
        else:
            self.verdict = GateResult.INCONCLUSIVE
            self.hopeful = all(map(self._could_pass, self.checks))

    def series(self, agent: str, metric: str, where: Where) -> Series | None:
        return self.arm.find(self.measured.series, agent, metric, where)

    def series_of(self, check: Check) -> Series | None:
        if check.planned is None:
            return None
        return self.series(check.agent, check.rule.metric, check.rule.where)

    def verdict_on(self, check: Check) -> GateResult:
        if check.planned is None:
            return Bounds(0, 0).verdict(check.rule.bound, at_least=check.rule.at_least)
        series = self.series_of(check)
        if series is None or self.measured.errors_count:
            return GateResult.INCONCLUSIVE
        return check.test.verdict(series)

    def margin_on(self, check: Check) -> float:
        """How far the figure so far is on the right side of the rule's bound."""
        value = 0.0
        if check.planned is not None:
            series = self.series_of(check)
            if series is None or np.isnan(series.values).all():
                return -np.inf
            value = float(np.nanmean(series.values))
        return value - check.rule.bound if check.rule.at_least else check.rule.bound - value

    @property
    def margin(self) -> float:
        return min(map(self.margin_on, self.checks))

    def _could_pass(self, check: Check) -> bool:
        if check.planned is None or {*self.measured.cases}.issuperset(check.planned.cases.tolist()):
            return self.verdict_on(check) is GateResult.PASS
        return check.test.could_pass(self.series_of(check), check.planned)


def baseline_of(trial: Trial, trials: Sequence[Trial]) -> Trial:
    """The trial of the same agents with no change."""
    agents = trial.arm.agents
    return next(one for one in trials if one.arm.agents == agents and not one.arm.change.parts)
