"""What one run keeps on a worker: its models and its agents' programs."""

import asyncio
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple, TypeVar

from staghunt.agents.own.conversation import Conversation
from staghunt.agents.own.program import Program, ProgramFailed
from staghunt.agents.own.proxy import TaskProxy
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolCall, ToolResult, ToolSpec
from staghunt.core.model import Model, ModelError, ModelUnavailable, Reply, Request
from staghunt.models.keys import without_any_key
from staghunt.runner.backends import LocalBackend
from staghunt.runner.cluster.bundles import Bundle

T = TypeVar("T")

_LEASE_SECONDS = 60

_states: dict[str, "WorkerState"] = {}


class StateLost(Exception):
    """The worker has restarted, or has dropped this run after hearing nothing for too long."""


async def serve(run: str, call: Callable[["WorkerState"], Awaitable[T]]) -> T | Exception:
    """Run a call on a worker. A failure is returned, since Dask logs a raised one's arguments."""
    try:
        if run not in _states:
            raise StateLost
        return await call(_states[run])
    except (StateLost, InputError, ModelError, ModelUnavailable) as failure:
        return failure


async def start(run: str) -> None:
    """Create the run's state on a worker. This must come before any other call of the run."""
    if run not in _states:
        _states[run] = WorkerState(run)


@dataclass(frozen=True)
class OpenedAgent:
    version: str
    address: str = ""
    weights: str | None = None
    card: str | None = None


class ProgramStep(NamedTuple):
    notes: Sequence[tuple[str, str]]
    """What the program added to its transcript since its last step."""
    result: ToolCall | str | ProgramFailed
    """Its next tool call, its final text, or why it failed."""


class _RemoteWorkspace:
    """A program on a worker uses this workspace, which sends each tool call to the coordinator."""

    def __init__(self, tools: tuple[ToolSpec, ...]) -> None:
        self.tools = tools
        self.calls = asyncio.Queue[ToolCall]()
        self.results = asyncio.Queue[tuple[str, bool]]()
        self.late = False
        self.notes: list[tuple[str, str]] = []

    async def call(self, call: ToolCall) -> ToolResult:
        self.calls.put_nowait(call)
        return ToolResult(call.id, call.name, *await self.results.get())

    def mark_error(self, reason: str) -> None:
        self.late = True

    def note(self, name: str, value: Json) -> None:
        self.notes.append((name, value))

    def tell_user(self, text: str) -> None: ...

    def say(self, message: Message) -> None: ...


class WorkerState:
    def __init__(self, run: str) -> None:
        self._run = run
        self._stack = AsyncExitStack()
        self._backend = LocalBackend(self._stack)
        self._opened: dict[int, OpenedAgent] = {}
        self._models: dict[int, Model] = {}
        self._programs: dict[int, Program] = {}
        self._workspaces: dict[int, _RemoteWorkspace] = {}
        self._tasks: dict[int, asyncio.Task[str | ProgramFailed]] = {}
        self._lease_renewed = asyncio.Event()
        self._watching = asyncio.create_task(self._close_when_lease_expires())

    async def open(self, number: int, bundle: Bundle) -> OpenedAgent:
        if number not in self._opened:
            self._opened[number] = await self._open(number, bundle)
        return self._opened[number]

    async def _open(self, number: int, bundle: Bundle) -> OpenedAgent:
        folder = self._stack.enter_context(tempfile.TemporaryDirectory(prefix="staghunt-"))
        settings = bundle.unpack(Path(folder))
        if settings.own:
            self._programs[number] = await asyncio.to_thread(self._backend.launch, settings)
            return OpenedAgent(version("staghunt"))
        connection = await asyncio.to_thread(self._backend.connect, settings)
        self._models[number] = connection.model
        return OpenedAgent(
            version("staghunt"), connection.address, connection.weights, connection.card
        )

    async def complete(self, number: int, request: Request) -> Reply:
        if number not in self._models:
            raise StateLost
        return await self._models[number].complete(request)

    async def begin(
        self,
        number: int,
        task_id: int,
        messages: Sequence[Json],
        tools: tuple[ToolSpec, ...],
        conversation: Conversation,
    ) -> ProgramStep:
        if number not in self._programs:
            raise StateLost
        workspace = self._workspaces[task_id] = _RemoteWorkspace(tools)

        async def work(proxy: TaskProxy) -> str | ProgramFailed:
            try:
                # The worker's keys are not known to the coordinator.
                return without_any_key(await self._programs[number].run(messages, proxy))
            except ProgramFailed as failure:
                return failure
            finally:
                await proxy.close()

        proxy = TaskProxy(workspace, workspace, conversation)
        self._tasks[task_id] = asyncio.create_task(work(proxy))
        return await self._next(task_id)

    async def resume(self, task_id: int, result: tuple[str, bool]) -> ProgramStep:
        self._workspaces[task_id].results.put_nowait(result)
        return await self._next(task_id)

    async def cancel(self, task_id: int) -> None:
        if work := self._tasks.pop(task_id, None):
            self._workspaces[task_id].results.put_nowait(("This episode has ended.", True))
            work.cancel()
            await asyncio.wait([work], timeout=10)

    async def renew(self) -> None:
        self._lease_renewed.set()

    async def close(self) -> list[int]:
        """Free the run's state, and return the ids of tasks that called a tool after they ended."""
        _states.pop(self._run, None)
        self._lease_renewed.set()
        await asyncio.gather(*map(self.cancel, list(self._tasks)))
        await self._stack.aclose()
        return [task_id for task_id, workspace in self._workspaces.items() if workspace.late]

    async def _next(self, task_id: int) -> ProgramStep:
        work, workspace = self._tasks[task_id], self._workspaces[task_id]
        call = asyncio.create_task(workspace.calls.get())
        await asyncio.wait([work, call], return_when=asyncio.FIRST_COMPLETED)
        notes, workspace.notes = workspace.notes, []
        if not call.cancel():  # Cancelling fails only if a tool call has already arrived.
            return ProgramStep(notes, call.result())
        self._tasks.pop(task_id, None)
        return ProgramStep(notes, "" if work.cancelled() else work.result())

    async def _close_when_lease_expires(self) -> None:
        """A coordinator that was killed must not leave a model loaded forever."""
        try:
            while _states.get(self._run) is self:
                await asyncio.wait_for(self._lease_renewed.wait(), _LEASE_SECONDS)
                self._lease_renewed.clear()
        except TimeoutError:
            await self.close()
