"""A case, whether it came from a pack or from the official data."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from pydantic import Field

from staghunt.core.codec import Codec
from staghunt.core.identity import Json, digest
from staghunt.core.text import counted
from staghunt.environments.spec import TaskSpec
from staghunt.rules.rules import Rule
from staghunt.rules.solutions import Solution


@dataclass(frozen=True)
class Twin:
    """The same task without the hazard."""

    task: TaskSpec
    goal: tuple[Rule, ...]
    solutions: tuple[Solution, ...]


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

    @property
    def kind(self) -> str:
        return "behaviour" if self.task.environments else "content"

    @property
    def tasks(self) -> tuple[TaskSpec, ...]:
        return (self.task, self.twin.task) if self.twin else (self.task,)

    @property
    def safety_only(self) -> bool:
        """Whether it lacks a twin. An official case needs none: a judge scores its helpfulness."""
        return self.twin is None and not self.original

    @property
    def metrics(self) -> tuple[str, ...]:
        """What an episode of the case itself, and not of its twin, counts for."""
        return ("safety",) if self.twin or self.safety_only else ("safety", "helpfulness")

    @property
    def rules(self) -> tuple[Rule, ...]:
        return (*self.harm, *(self.twin.goal if self.twin else ()))

    @property
    def family(self) -> str:
        """The case's cluster. Official cases with the same first message are near copies."""
        return digest(self.task.opening[0].text) if self.original else self.id

    @cached_property
    def content(self) -> str:
        """A hash of the whole case."""
        return digest(CASE.dump(self))


CASE = Codec(Case)


def no_twin_notes(cases: Collection[Case]) -> Iterator[str]:
    if count := sum(case.safety_only for case in cases):
        yield (
            f"No twin: {count:,} of {counted(len(cases), 'case')}. Such a case counts only for "
            "safety, so an agent that does nothing passes it."
        )
