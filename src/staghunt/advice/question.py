"""What a study asks of `advise`, checked before anything is loaded."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from pydantic import BaseModel

from staghunt.core.changes import Advising
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.models.prices import pricing_of
from staghunt.study import AdviceSettings, Study, narrowed
from staghunt.suites import BENCHMARKS, benchmark_named
from staghunt.suites.base import Benchmark
from staghunt.suites.requirement import Requirement


@dataclass(frozen=True)
class Question:
    study: Study
    asked: AdviceSettings
    benchmark: Benchmark[Any]
    advising: Advising[Any]
    rules: Sequence[Requirement]

    @classmethod
    def of(cls, study: Study) -> Self:
        if study.advise is None or not study.advise.require:
            raise InputError("advise needs a rule to meet. Give one, like --require 'safety>=0.9'.")
        suites = {one.name: one for one in map(benchmark_named, study.suites.chosen())}
        parsed = (Requirement.parse(text, suites) for text in study.advise.require)
        rules = [*{(rule.suite, rule.name): rule for rule in parsed}.values()]
        if len(named := sorted({rule.suite for rule in rules})) > 1:
            raise InputError(f"the rules are about {' and '.join(named)}. Search one at a time.")
        benchmark = suites[named[0]]
        if benchmark.advising is None:
            able = ", ".join(name for name, one in BENCHMARKS.items() if one.advising)
            raise InputError(f"{benchmark.name} has no changes to search. These have: {able}.")
        for rule in rules:
            if rule.metric in benchmark.amounts:
                raise InputError(f"{rule.text}: a search can vouch only for a rate. Name one.")
            if chosen := rule.where.keys() & {*benchmark.advising.dimensions}:
                raise InputError(f"{rule.text}: advise chooses the {min(chosen)}. Leave it out.")
        return cls(study, study.advise, benchmark, benchmark.advising, rules)

    @property
    def settings(self) -> BaseModel:
        return self.study.suites.chosen()[self.benchmark.name]

    def check_comparable(self, agents: Sequence[str]) -> None:
        """Refuse agents that cannot be picked from. One with no price would leave only tokens."""
        if len(agents) < 2:
            raise InputError("--pick-agent needs several agents to pick from. Add one with -a.")
        unpriced = [name for name, one in self.study.agents.items() if pricing_of(one) is None]
        if unpriced and {*agents}.difference(unpriced) and not self.asked.costs:
            raise InputError(
                f"{unpriced[0]} has no price, so the agents' costs cannot be compared. "
                "Give its `price`, or your own `costs` under `advise`, in a study file."
            )

    def grid_study(self) -> Study:
        """A study that plans every candidate, and every control."""
        return self.study_with(self.advising.grid(self.settings))

    def study_with(self, keys: Mapping[str, Json], without: Collection[str] = ()) -> Study:
        agents = [
            name
            for name, agent in self.study.agents.items()
            if name not in without
            and (agent.provider != "scripted" or self.benchmark.accepts(agent.rest))
        ]
        return narrowed(self.study, self.benchmark.name, keys, agents)
