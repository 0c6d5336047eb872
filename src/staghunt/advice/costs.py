"""What a case costs under each candidate, as far as that is known."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from staghunt.advice.trial import Arm, Trial, baseline_of
from staghunt.core.advice import CostUnit
from staghunt.core.errors import InputError, unknown
from staghunt.core.series import Values

_MEASURED_UNITS: tuple[CostUnit, ...] = ("dollars", "tokens")
_OPTIMISM = 0.5
"""An unplayed candidate is guessed to cost this share of what its planned calls suggest.

So it is played on a few cases, and measured, unless it is surely dearer than the best so far.
"""


@dataclass(frozen=True)
class Costs:
    by_unit: Mapping[CostUnit, Mapping[Trial, float | None]]
    """The first unit decides the order, and the later ones break ties."""

    @property
    def unit(self) -> CostUnit:
        return next(iter(self.by_unit))

    def of(self, trial: Trial) -> float | None:
        return self.by_unit[self.unit][trial]

    def rank(self, trial: Trial) -> list[float]:
        baseline = baseline_of(trial, [*self.by_unit[self.unit]])
        guess = _OPTIMISM * trial.calls / (baseline.calls or 1)
        return [
            guess * (costs[baseline] or 0) if (cost := costs[trial]) is None else cost
            for costs in self.by_unit.values()
        ]


def costs_of(trials: Sequence[Trial], given: Mapping[Arm, float]) -> Costs:
    if given:
        return Costs({"given": {trial: given[trial.arm] for trial in trials}})
    by_unit: dict[CostUnit, Mapping[Trial, float | None]] = {}
    for unit in _MEASURED_UNITS:
        if measured := _measured(trials, unit):
            by_unit[unit] = measured
    by_unit["calls"] = {trial: trial.calls for trial in trials}
    return Costs(by_unit)


def _measured(trials: Sequence[Trial], unit: CostUnit) -> dict[Trial, float | None]:
    """Each candidate's mean cost, or nothing if the unit is unknown or all of them are free.

    Cases differ in size, and candidates have played unlike numbers of them. So each is set
    beside the one that has played most, on the cases that both finished.
    """
    known: dict[Trial, Values] = {}
    for trial in trials:
        if (costs := trial.measured.costs.get(unit, np.empty(0))) is None:
            return {}
        known[trial] = costs
    if not (paid := [costs for costs in known.values() if len(costs) and np.nansum(costs)]):
        return {}
    reference = max(paid, key=lambda costs: int(np.isfinite(costs).sum()))
    return {trial: _mean_beside(costs, reference) for trial, costs in known.items()}


def _mean_beside(costs: Values, reference: Values) -> float | None:
    if np.isnan(costs).all():
        return None
    count = min(len(costs), len(reference))
    own, other = costs[:count], reference[:count]
    shared = np.isfinite(own) & np.isfinite(other)
    if not other[shared].sum():
        return float(np.nanmean(costs))
    return float(own[shared].sum() / other[shared].sum() * np.nanmean(reference))


def given_costs(arms: Sequence[Arm], costs: Mapping[str, float], *, pick: bool) -> dict[Arm, float]:
    """Add up a study's own costs for each candidate. With `pick`, its agent has one too."""
    if not costs:
        return {}
    parts = {arm: [*(arm.agents if pick else ()), *arm.change.parts] for arm in arms}
    names = dict.fromkeys(name for own in parts.values() for name in own)
    if lacking := [name for name in names if name not in costs]:
        strangers = [name for name in costs if name not in names and name != "none"]
        hint = f" It has an {unknown('name', strangers[0], names)}" if strangers else ""
        raise InputError(f"advise.costs has no cost for {', '.join(lacking)}. Add each.{hint}")
    return {
        arm: sum(costs[name] for name in own) + (0 if arm.change.parts else costs.get("none", 0))
        for arm, own in parts.items()
    }
