"""Deciding which candidate to play next, and when to stop."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from staghunt.advice.costs import Costs, costs_of
from staghunt.advice.trial import Arm, Trial
from staghunt.runner.sampler import batch_size
from staghunt.stats.bounds import GateResult


class Step(NamedTuple):
    """A request to play a trial up to this many cases, and to record the result in it."""

    trial: Trial
    cases: int


@dataclass
class Search:
    trials: Sequence[Trial]
    cases: int
    given_costs: Mapping[Arm, float] = field(default_factory=dict)
    winner: Trial | None = None

    @property
    def costs(self) -> Costs:
        return costs_of(self.trials, self.given_costs)

    def steps(self, stored: Callable[[Arm], int]) -> Iterator[Step]:
        """Play the cheapest candidate that could still pass, until it does or none is left.

        `stored` says how many of the first cases an arm has in the run file.
        """
        while contenders := self._contenders():
            cheapest = min(contenders, key=self.costs.rank)
            if cheapest.verdict is not GateResult.PASS:
                yield next_step(cheapest, self.cases)
            elif (known := stored(cheapest.arm)) > cheapest.played:
                yield Step(cheapest, known)  # A winner must not hide results that are to hand.
            else:
                self.winner = cheapest
                return
        # None can pass on these cases. Either all can be shown to fail, or the answer is open.
        while (best := self.most_promising()) and best.played < self.cases:
            yield next_step(best, self.cases)

    def most_promising(self) -> Trial | None:
        undecided = (trial for trial in self.trials if trial.verdict is GateResult.INCONCLUSIVE)
        return max(undecided, key=lambda trial: trial.margin, default=None)

    def _contenders(self) -> list[Trial]:
        """For each agent, no change comes first, then single changes, and only then pairs."""
        hopeful = [trial for trial in self.trials if trial.hopeful]
        fewest = {
            agents: min(len(one.arm.change.parts) for one in hopeful if one.arm.agents == agents)
            for agents in {trial.arm.agents for trial in hopeful}
        }
        return [one for one in hopeful if len(one.arm.change.parts) == fewest[one.arm.agents]]


def next_step(trial: Trial, most: int) -> Step:
    return Step(trial, min(trial.played + batch_size(trial.played), most))
