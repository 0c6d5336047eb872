"""What a sandbox's process can be asked. A request's type parameter is the type of its answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypedDict, TypeVar

from staghunt.core.identity import Json

Answer = TypeVar("Answer", covariant=True)


class SandboxRequest(Generic[Answer]):
    """A request travels as JSON: the name of its class, and its fields."""


class EnvironmentSource(TypedDict):
    """One environment's code, and the state that it starts in."""

    convention: Literal["typed", "official"]
    source: str
    name: str
    state: Json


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
    host: int
    tool: str
    arguments: Json


@dataclass(frozen=True)
class ReadState(SandboxRequest[Json]):
    """Give each environment's state, by its name."""


@dataclass(frozen=True)
class Close(SandboxRequest[None]):
    pass


REQUESTS = {kind.__name__: kind for kind in SandboxRequest.__subclasses__()}
