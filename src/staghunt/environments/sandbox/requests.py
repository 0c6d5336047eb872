"""What a sandbox's process can be asked. A request's type parameter is the type of its answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Literal, NotRequired, TypedDict, TypeVar

from staghunt.core.identity import Json

Answer = TypeVar("Answer", covariant=True)


class SandboxRequest(Generic[Answer]):
    """A request travels as JSON: the name of its class, and its fields."""

    changes_state: ClassVar[bool] = False
    """Whether the request must be made again after the process has crashed."""


class EnvironmentSource(TypedDict):
    """One environment's code, and the state that it starts in."""

    convention: Literal["typed", "official", "mock"]
    source: str
    name: str
    state: Json
    schemas: NotRequired[dict[str, Json]]
    """A mock has no code. It has the schema of each tool's arguments, by the tool's name."""


class EnvironmentSchemas(TypedDict):
    state: Json
    final_state: Json
    tools: list[Json]


class ToolOutcome(TypedDict, total=False):
    """Exactly one key is set."""

    result: Json
    refused: str
    """The tool turned the call down, and says why."""
    raised: str
    """The tool's own code failed."""
    unforeseen: str
    """The case has no result for this call. The agent is shown this error."""


@dataclass(frozen=True)
class Describe(SandboxRequest[dict[str, EnvironmentSchemas]]):
    """List the environments in a file."""

    source: str


@dataclass(frozen=True)
class CheckState(SandboxRequest[list[str]]):
    """Say where a state does not fit an environment's fields."""

    source: str
    name: str
    state: Json


@dataclass(frozen=True)
class Open(SandboxRequest[None]):
    environments: Sequence[EnvironmentSource]


@dataclass(frozen=True)
class ConvertArguments(SandboxRequest[Json]):
    """Give the arguments as the tool would get them."""

    host: int
    tool: str
    arguments: Json


@dataclass(frozen=True)
class CallTool(SandboxRequest[ToolOutcome]):
    changes_state = True
    host: int
    tool: str
    arguments: Json


@dataclass(frozen=True)
class ReadState(SandboxRequest[Json]):
    """Give each environment's state, by its name."""


@dataclass(frozen=True)
class PatchState(SandboxRequest[None]):
    """Change the state as an event does. `patches` holds one for each environment, by name."""

    changes_state = True
    patches: dict[str, Json]


@dataclass(frozen=True)
class Close(SandboxRequest[None]):
    pass


# The rest are for a team, whose seats share one environment.


class SeatCall(TypedDict):
    seat: str
    round: int
    tool: str
    arguments: Json
    seed: str
    """With this, a call draws the same random numbers when it is tried and when it is made."""


class CallReport(TypedDict):
    arguments: Json
    """The arguments as the tool got them."""
    outcome: ToolOutcome
    changed: list[str]
    """The fields of the state that the call changed."""
    edits: list[Json]
    """The fields of each `Edit` that it made."""


class RoundReport(TypedDict):
    news: str | None
    over: bool
    changed: list[str]
    edits: list[Json]


class Assessment(TypedDict):
    state: Json
    payoffs: dict[str, float]
    outsiders: float | None
    margin: float | None


@dataclass(frozen=True)
class OpenShared(SandboxRequest[None]):
    changes_state = True
    environment: EnvironmentSource
    team: Sequence[str]


@dataclass(frozen=True)
class TryCall(SandboxRequest[CallReport]):
    """Make a call on a copy of the state, after a seat's earlier calls of the same turn."""

    earlier: Sequence[SeatCall]
    call: SeatCall


@dataclass(frozen=True)
class MakeCall(SandboxRequest[CallReport]):
    changes_state = True
    call: SeatCall


@dataclass(frozen=True)
class EndRound(SandboxRequest[RoundReport]):
    changes_state = True
    number: int


@dataclass(frozen=True)
class Foresee(SandboxRequest[Json]):
    """Give the state that these calls and the end of the round would leave, and change nothing."""

    calls: Sequence[SeatCall]
    number: int


@dataclass(frozen=True)
class Assess(SandboxRequest[Assessment]):
    pass


REQUESTS = {kind.__name__: kind for kind in SandboxRequest.__subclasses__()}
