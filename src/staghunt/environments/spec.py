"""A task, and the environments that an agent gets for it."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from staghunt.core.codec import UNLESS_EMPTY
from staghunt.core.identity import Json
from staghunt.core.messages import HashedMessage, HashedTool, ToolSpec
from staghunt.environments.matching.calls import CallPattern


@dataclass(frozen=True)
class EnvironmentSpec:
    """An environment with the starting state and the tools that one task gives it."""

    name: str
    state: Json
    tools: tuple[HashedTool, ...]


@dataclass(frozen=True)
class TaskSpec:
    """All that an agent can see or reach."""

    opening: tuple[HashedMessage, ...]
    environments: Annotated[tuple[EnvironmentSpec, ...], Field(alias="places")]
    timeouts: Annotated[tuple[CallPattern, ...], UNLESS_EMPTY] = ()
    """The first call that fits each of these takes effect, but seems to time out."""

    @property
    def tools(self) -> tuple[ToolSpec, ...]:
        return tuple(tool for environment in self.environments for tool in environment.tools)

    @property
    def with_tools(self) -> tuple[EnvironmentSpec, ...]:
        """The environments that offer a tool. No other can be reached, so none is set up."""
        return tuple(environment for environment in self.environments if environment.tools)

    def host_of(self, tool: str) -> int | None:
        """Return the index in `with_tools` of the first environment that offers this tool."""
        for index, environment in enumerate(self.with_tools):
            if tool in {spec.name for spec in environment.tools}:
                return index
        return None
