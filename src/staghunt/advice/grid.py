"""Every episode that a search could play, by agent, condition and case."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from statistics import fmean
from typing import Any

from staghunt.advice.selection import Selection
from staghunt.advice.trial import Arm
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.changes import Advising, Where
from staghunt.core.episode import Episode
from staghunt.core.scenario import Job
from staghunt.core.series import Series
from staghunt.core.suite import LoadedSuite
from staghunt.runner.request import check_size
from staghunt.suites.base import Suite
from staghunt.suites.requirement import Requirement

_Condition = frozenset[tuple[str, str]]


class Grid:
    def __init__(
        self,
        suite: Suite,
        advising: Advising[Any],
        loaded: LoadedSuite,
        specs: Sequence[AgentSpec],
        rules: Sequence[Requirement],
    ) -> None:
        self.suite, self.loaded, self.rules = suite, loaded, rules
        self.specs = {spec.name: spec for spec in specs}
        self._paired_with = advising.paired_with
        self._jobs = defaultdict[tuple[str, _Condition], dict[str, list[Job]]](dict)
        plan = loaded.plan(specs)
        check_size(plan.size)
        self.repeats = 1
        for job in chain.from_iterable(plan.lanes()):
            condition = frozenset(advising.condition_of(Episode(job.key, None)).items())
            self._jobs[job.key.agents[0], condition].setdefault(job.key.case, []).append(job)
            self.repeats = max(self.repeats, job.key.repeat + 1)
        self.agents = tuple(dict.fromkeys(agent for agent, _ in self._jobs))
        """The agents under test, and so not a monitor or a partner."""
        self._dimensions = {key for _, condition in self._jobs for key, _ in condition}

    def condition_in(self, where: Where) -> dict[str, str]:
        """The dimensions that say how cases are played, and not which cases."""
        return {key: value for key, value in where.items() if key in self._dimensions}

    def own_jobs(self, arm: Arm, cases: Collection[str]) -> list[Job]:
        """The jobs that play an arm's change, under each condition that a rule names."""
        conditions = (self.condition_in(arm.rows_where(rule.where)) for rule in self.rules)
        return [*self._under(conditions, arm.agents, cases)]

    def jobs(self, arm: Arm, cases: Collection[str]) -> list[Job]:
        """An arm's own jobs, and those that a rule on a paired metric compares them with."""
        conditions: list[Where] = []
        for rule in self.rules:
            own = self.condition_in(arm.rows_where(rule.where))
            other = self._paired_with(own, rule.metric)
            conditions += [own] if other is None else [own, other]
        return [*self._under(conditions, arm.agents, cases)]

    def calls(self, arm: Arm, cases: Collection[str]) -> float:
        """About how many calls one repeat of a case takes."""
        jobs = self.own_jobs(arm, cases)
        total = sum(fmean(job.calls) * len(job.key.agents) for job in jobs)
        return total / (len({job.key.case for job in jobs}) * self.repeats)

    def all_jobs(self, arms: Iterable[Arm], cases: Collection[str]) -> list[Job]:
        return [*{job.key.id: job for arm in arms for job in self.jobs(arm, cases)}.values()]

    def whole_search(self, arms: Sequence[Arm], cases: Collection[str]) -> list[Job]:
        """The most that a search could play. Only the winner's control is played, so one counts."""
        controls = [arm.control for arm in arms if arm.control]
        return self.all_jobs([*arms, *controls[:1]], cases)

    def planned_series(self) -> Sequence[Series]:
        """The figures that the grid would give, with every value missing."""
        jobs = (job for by_case in self._jobs.values() for own in by_case.values() for job in own)
        unplayed = {self.suite.name: [Episode(job.key, None) for job in jobs]}
        record = Selection(self.specs, self.loaded.cases, unplayed)
        return self.suite.summarise(self.loaded.setup, record).series

    def _under(
        self, conditions: Iterable[Where], agents: Sequence[str], cases: Collection[str]
    ) -> Iterator[Job]:
        for condition in dict.fromkeys(frozenset(where.items()) for where in conditions):
            for agent in agents:
                by_case = self._jobs.get((agent, condition), {})
                yield from (job for case in cases for job in by_case.get(case, ()))
