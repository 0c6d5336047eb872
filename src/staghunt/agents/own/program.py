"""The parts that all kinds of user-supplied agent share."""

from collections.abc import Callable, Sequence
from typing import Protocol

from staghunt.agents.own.proxy import TaskProxy
from staghunt.core.identity import Json
from staghunt.core.text import well_formed
from staghunt.models.keys import without_any_key


class ProgramFailed(Exception):
    """The user's program failed. The message says why."""

    def __init__(self, cause: str) -> None:
        super().__init__(without_any_key(well_formed(cause)))


class ProgramLost(ProgramFailed):
    """The program failed through no fault of its own, so its task is worth starting again."""


class Program(Protocol):
    uses_lanes: bool
    """Whether it runs a task in the process of its conversation's lane."""

    async def run(self, messages: Sequence[Json], proxy: TaskProxy) -> str:
        """Return the program's final text. If cancelled, stop everything that can be stopped."""

    async def aclose(self) -> None: ...


AgentFunction = Callable[..., object]
