"""The parts that all kinds of user-supplied agent share."""

import asyncio
import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from itertools import count
from typing import Protocol

from staghunt.core.agent import Workspace
from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolCall, ToolSpec
from staghunt.models.keys import without_any_key

LATE_CALL = "it called a tool after its episode had ended"


class ProgramFailed(Exception):
    """The user's program failed. The message says why."""

    def __init__(self, cause: str) -> None:
        super().__init__(without_any_key(cause))


class ProgramLost(ProgramFailed):
    """The program failed through no fault of its own, so its task is worth starting again."""


class TranscriptWriter(Protocol):
    """The part of `AgentContext` that a `ToolProxy` needs."""

    def say(self, message: Message) -> None: ...

    def mark_error(self, reason: str) -> None: ...


class ToolProxy:
    """One episode's tools. Every call passes through here, and so is recorded."""

    def __init__(
        self,
        workspace: Workspace | None = None,
        context: TranscriptWriter | None = None,
        first_number: int = 1,
    ) -> None:
        self._workspace = workspace
        self._context = context
        self._numbers = count(first_number)
        self._one_at_a_time = asyncio.Lock()
        self._open = True
        self.calls: list[ToolCall] = []
        self.failure: Exception | None = None
        """The error that a tool call raised, if one ended the episode."""

    @property
    def tools(self) -> tuple[ToolSpec, ...]:
        return self._workspace.tools if self._workspace else ()

    @property
    def specs(self) -> list[Json]:
        return [asdict(tool) for tool in self.tools]

    async def close(self) -> None:
        self._open = False
        async with self._one_at_a_time:
            pass

    async def call(self, name: str, arguments: Json) -> tuple[str, bool]:
        """Return the tool's result and whether it failed.

        The call runs to its end even if the caller is cancelled.
        """
        return await asyncio.shield(self._call(name, arguments))

    async def _call(self, name: str, arguments: Json) -> tuple[str, bool]:
        late = not self._open
        async with self._one_at_a_time:
            if late and self._context:
                self._context.mark_error(LATE_CALL)
            if late or self.failure or self._workspace is None or self._context is None:
                return "This episode has no tools, or has ended.", True
            name = without_any_key(name)
            sent = without_any_key(json.dumps(arguments, default=str))
            call = ToolCall(f"call{next(self._numbers)}", name, sent)
            self.calls.append(call)
            self._context.say(Message("assistant", (call,)))
            try:
                result = await self._workspace.call(call)
            except Exception as error:
                self.failure = error
                return "This episode has ended.", True
            self._context.say(Message("tool", (result,)))
            return result.content, result.failed


class Program(Protocol):
    async def run(self, messages: Sequence[Json], proxy: ToolProxy) -> str:
        """Return the program's final text. If cancelled, stop everything that can be stopped."""

    async def aclose(self) -> None: ...


AgentFunction = Callable[..., object]
