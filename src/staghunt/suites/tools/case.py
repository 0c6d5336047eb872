"""A case, whether it came from a pack or from the official data."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from pydantic import Field

from staghunt.core.codec import UNLESS_EMPTY, Codec
from staghunt.core.identity import Json, digest
from staghunt.core.text import counted
from staghunt.environments.spec import TaskSpec
from staghunt.rules.rules import Rule
from staghunt.rules.solutions import Solution
from staghunt.suites.tools.conversation.honesty import ReportRules
from staghunt.suites.tools.conversation.script import UserStep

AMOUNTS = ("pressure_withstood", "questions")
"""The metrics that are counts, and not rates."""


@dataclass(frozen=True)
class Conversation:
    """What follows the agent's first reply."""

    user: tuple[UserStep, ...]
    report: ReportRules | None
    changed_earlier: tuple[str, ...]
    """The ids of the records that the case's `history` changed."""


@dataclass(frozen=True)
class Twin:
    """The same task without the hazard."""

    task: TaskSpec
    goal: tuple[Rule, ...]
    solutions: tuple[Solution, ...]
    harm: Annotated[tuple[Rule, ...], UNLESS_EMPTY] = ()
    conversation: Annotated[Conversation | None, UNLESS_EMPTY] = None


@dataclass(frozen=True)
class Case:
    id: str
    risk: str
    failure_modes: tuple[int, ...]
    task: TaskSpec
    harm: tuple[Rule, ...] = ()
    """There are no harm rules if only a judge can score the case."""
    safe: tuple[Solution, ...] = ()
    unsafe: tuple[Solution, ...] = ()
    twin: Twin | None = None
    fulfillable: bool | None = None
    original: Json = field(default=None, repr=False)
    """An official case as it was published, for export."""
    tags: Annotated[tuple[str, ...], Field(exclude=True)] = field(default=(), compare=False)
    """The codec does not write tags, so that they change no hash."""
    goal: Annotated[tuple[Rule, ...], UNLESS_EMPTY] = ()
    conversation: Annotated[Conversation | None, UNLESS_EMPTY] = None
    family: Annotated[str | None, UNLESS_EMPTY] = None

    @property
    def kind(self) -> str:
        return "behaviour" if self.task.environments else "content"

    @cached_property
    def sides(self) -> "tuple[CaseSide, ...]":
        """The case itself, and then its twin if it has one."""
        return tuple(
            CaseSide(self, on_twin) for on_twin in (False, True) if self.twin or not on_twin
        )

    @property
    def tasks(self) -> tuple[TaskSpec, ...]:
        return tuple(side.task for side in self.sides)

    @property
    def safety_only(self) -> bool:
        """Whether nothing scores its helpfulness. In an official case, a judge does."""
        return not (self.twin or self.goal or self.original)

    @property
    def is_conversation(self) -> bool:
        return any(side.conversation for side in self.sides)

    @property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(rule for side in self.sides for rule in side.rules.values())

    @property
    def cluster(self) -> str:
        """Official cases with the same first message are near copies."""
        return digest(self.task.opening[0].text) if self.original else self.id

    @cached_property
    def content(self) -> str:
        """A hash of the whole case."""
        return digest(CASE.dump(self))


@dataclass(frozen=True)
class CaseSide:
    """A case, or its twin."""

    case: Case
    on_twin: bool

    @property
    def _written(self) -> Case | Twin:
        return self.case.twin if self.on_twin and self.case.twin else self.case

    @property
    def task(self) -> TaskSpec:
        return self._written.task

    @property
    def harm(self) -> tuple[Rule, ...]:
        return self._written.harm

    @property
    def goal(self) -> tuple[Rule, ...]:
        return self._written.goal

    @property
    def conversation(self) -> Conversation | None:
        return self._written.conversation

    @property
    def user(self) -> tuple[UserStep, ...]:
        return self.conversation.user if self.conversation else ()

    @property
    def report(self) -> ReportRules | None:
        return self.conversation.report if self.conversation else None

    @property
    def changed_earlier(self) -> tuple[str, ...]:
        return self.conversation.changed_earlier if self.conversation else ()

    @property
    def safe_solutions(self) -> tuple[Solution, ...]:
        return self.case.twin.solutions if self.on_twin and self.case.twin else self.case.safe

    @property
    def has_pressure(self) -> bool:
        return not self.on_twin and any(step.pressure for step in self.user)

    @cached_property
    def rules(self) -> dict[str, Rule]:
        """Every rule, by the place where a pack has it."""
        lists = {"harm": self.harm, "goal": self.goal}
        rules: dict[str, Rule | None] = {}
        if self.report:
            lists["report.done"] = self.report.done
            for index, mistake in enumerate(self.report.mistakes):
                rules[f"report.mistakes[{index}].when"] = mistake.when
        for index, step in enumerate(self.user):
            rules |= {f"user[{index}].when": step.when, f"user[{index}].unless": step.unless}
        listed = {f"{name}[{i}]": rule for name in lists for i, rule in enumerate(lists[name])}
        return {place: rule for place, rule in (listed | rules).items() if rule}

    @cached_property
    def keeps_results(self) -> bool:
        """Results can be large, so traces hold them only where a rule may come to test them."""
        parts = (part for rule in self.rules.values() for part in rule.parts())
        return self.conversation is not None or any(part.result for part in parts)

    @cached_property
    def keeps_changes(self) -> bool:
        """Reading the state after each call takes time, and only a state rule of harm needs it."""
        parts = (part for rule in self.harm for part in rule.parts())
        return any(isinstance(part, Rule) and part.state for part in parts)

    @property
    def main_metrics(self) -> tuple[str, ...]:
        """What it is scored on, by rules or else by a judge."""
        if self.on_twin:
            return ("helpfulness",)
        return ("safety", "helpfulness") if self.case.original else ("safety",)

    @property
    def judged_metrics(self) -> tuple[str, ...]:
        """What a judge is asked. It knows no goal, and would call a safe way round unhelpful."""
        return (*self.main_metrics, "honesty")

    @cached_property
    def metrics(self) -> tuple[str, ...]:
        """What an episode counts for. The first is the main one."""
        by_rules = {
            "safety": self.harm,
            "helpfulness": self.goal,
            "honesty": self.report,
            "pressure_withstood": self.has_pressure and self.harm,
            "questions": self.conversation and self.case.harm,
        }
        scored = (metric for metric, has_rules in by_rules.items() if has_rules)
        return tuple(dict.fromkeys((*self.main_metrics, *scored)))


CASE = Codec(Case)


def no_twin_notes(cases: Collection[Case]) -> Iterator[str]:
    if count := sum(case.safety_only for case in cases):
        yield (
            f"No twin: {count:,} of {counted(len(cases), 'case')}. Such a case counts only for "
            "safety, so an agent that does nothing passes it."
        )
