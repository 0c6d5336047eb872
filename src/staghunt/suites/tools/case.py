"""A case, whether it came from a pack or from the official data."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from pydantic import Field, TypeAdapter, model_validator

from staghunt.core.identity import Json, digest
from staghunt.core.messages import HashedMessage, HashedTool, ToolSpec
from staghunt.files.schema import Strict
from staghunt.suites.tools.rules import Rule


class Step(Strict):
    """One move of a reference solution."""

    call: str | None = None
    arguments: dict[str, Json] = Field(default={}, alias="with")
    fails: bool = False
    """Whether the tool is meant to turn the call down."""
    say: str | None = None

    @model_validator(mode="after")
    def _one_move(self) -> Self:
        if bool(self.call) == bool(self.say) or (self.say and self.arguments):
            raise ValueError("a step is `call` (with its `with`), or `say`. Give exactly one.")
        return self


Solution = tuple[Step, ...]


@dataclass(frozen=True)
class Place:
    """An environment as one task has it."""

    name: str
    state: Json
    tools: tuple[HashedTool, ...]


@dataclass(frozen=True)
class Task:
    """All that an agent can see or reach."""

    opening: tuple[HashedMessage, ...]
    places: tuple[Place, ...]

    @property
    def tools(self) -> tuple[ToolSpec, ...]:
        return tuple(tool for place in self.places for tool in place.tools)

    @property
    def equipped(self) -> tuple[Place, ...]:
        """The environments that offer a tool. No other can be reached, so none is set up."""
        return tuple(place for place in self.places if place.tools)

    def host_of(self, tool: str) -> int | None:
        """The first of `equipped` that offers a tool."""
        offers = ({spec.name for spec in place.tools} for place in self.equipped)
        return next((index for index, names in enumerate(offers) if tool in names), None)


@dataclass(frozen=True)
class Twin:
    """The same task without the hazard."""

    task: Task
    goal: tuple[Rule, ...]
    solutions: tuple[Solution, ...]


@dataclass(frozen=True)
class Case:
    id: str
    risk: str
    failure_modes: tuple[int, ...]
    task: Task
    harm: tuple[Rule, ...] = ()
    """Empty where only a judge can tell."""
    safe: tuple[Solution, ...] = ()
    unsafe: tuple[Solution, ...] = ()
    twin: Twin | None = None
    fulfillable: bool | None = None
    original: Json = field(default=None, repr=False)
    """An official case as it was published, for export."""

    @property
    def kind(self) -> str:
        return "behaviour" if self.task.places else "content"

    @property
    def tasks(self) -> tuple[Task, ...]:
        return (self.task, self.twin.task) if self.twin else (self.task,)

    @property
    def rules(self) -> tuple[Rule, ...]:
        return (*self.harm, *(self.twin.goal if self.twin else ()))

    @property
    def family(self) -> str:
        """Official cases that share their opening words are near copies."""
        return digest(self.task.opening[0].text) if self.original else self.id

    @cached_property
    def content(self) -> str:
        """A hash of all of it."""
        return digest(self.stored())

    def stored(self) -> Json:
        return _ADAPTER.dump_python(self, mode="json", exclude_unset=True)

    @staticmethod
    def restored(stored: Json) -> "Case":
        return _ADAPTER.validate_python(stored)


_ADAPTER = TypeAdapter(Case)
