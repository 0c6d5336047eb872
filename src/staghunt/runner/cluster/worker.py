"""What one run keeps on a worker: its models and its agents' programs."""

import asyncio
import tempfile
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from staghunt.agents.own.program import Program, ProgramFailed, ToolProxy
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolCall, ToolResult, ToolSpec
from staghunt.core.model import Model, ModelError, ModelUnavailable, Reply, Request
from staghunt.models.keys import without_any_key
from staghunt.runner.backends import LocalBackend
from staghunt.runner.cluster.bundles import Bundle

_LEASE_SECONDS = 60

_outposts: dict[str, "Outpost"] = {}


class Forgotten(Exception):
    """The worker has started anew, or has waited too long to hear of this run."""


async def serve(run: str, errand: str, *arguments: Any) -> Any:
    """Failures are returned, since Dask would log a raised one with its arguments."""
    if errand == "open" and run not in _outposts:
        _outposts[run] = Outpost(run)
    try:
        return (
            await getattr(_outposts[run], errand)(*arguments) if run in _outposts else Forgotten()
        )
    except (InputError, ModelError, ModelUnavailable, ProgramFailed) as failure:
        return failure


@dataclass(frozen=True)
class Opened:
    version: str
    address: str = ""
    weights: str | None = None
    card: str | None = None


class _Relay:
    """To a program, its episode. Each of its calls goes to the coordinator to be run."""

    def __init__(self, tools: tuple[ToolSpec, ...]) -> None:
        self.tools = tools
        self.calls = asyncio.Queue[ToolCall]()
        self.results = asyncio.Queue[tuple[str, bool]]()
        self.late = False

    async def call(self, call: ToolCall) -> ToolResult:
        self.calls.put_nowait(call)
        return ToolResult(call.id, call.name, *await self.results.get())

    def spoil(self, reason: str) -> None:
        self.late = True

    def tell(self, text: str) -> None: ...

    def say(self, message: Message) -> None: ...


class Outpost:
    def __init__(self, run: str) -> None:
        self._run = run
        self._stack = AsyncExitStack()
        self._here = LocalBackend(self._stack)
        self._opened: dict[int, Opened] = {}
        self._models: dict[int, Model] = {}
        self._programs: dict[int, Program] = {}
        self._relays: dict[int, _Relay] = {}
        self._jobs: dict[int, asyncio.Task[str]] = {}
        self._heard = asyncio.Event()
        self._watching = asyncio.create_task(self._watch())

    async def open(self, number: int, bundle: Bundle) -> Opened:
        if number not in self._opened:
            self._opened[number] = await self._open(number, bundle)
        return self._opened[number]

    async def _open(self, number: int, bundle: Bundle) -> Opened:
        folder = self._stack.enter_context(tempfile.TemporaryDirectory(prefix="staghunt-"))
        settings = bundle.unpack(Path(folder))
        if settings.own:
            self._programs[number] = await asyncio.to_thread(self._here.launch, settings)
            return Opened(version("staghunt"))
        link = await asyncio.to_thread(self._here.connect, settings)
        self._models[number] = link.model
        return Opened(version("staghunt"), link.address, link.weights, link.card)

    async def complete(self, number: int, request: Request) -> Reply | Forgotten:
        model = self._models.get(number)
        return await model.complete(request) if model else Forgotten()

    async def begin(
        self, number: int, job: int, messages: Sequence[Json], tools: tuple[ToolSpec, ...]
    ) -> ToolCall | str | Forgotten:
        """This and `resume` return the program's next call, or its final text."""
        if number not in self._programs:
            return Forgotten()
        relay = self._relays[job] = _Relay(tools)

        async def work(proxy: ToolProxy) -> str:
            try:
                # The worker's keys are not known to the coordinator.
                return without_any_key(await self._programs[number].run(messages, proxy))
            finally:
                await proxy.close()

        self._jobs[job] = asyncio.create_task(work(ToolProxy(relay, relay)))
        return await self._next(job)

    async def resume(self, job: int, result: tuple[str, bool]) -> ToolCall | str:
        self._relays[job].results.put_nowait(result)
        return await self._next(job)

    async def cancel(self, job: int) -> None:
        if work := self._jobs.pop(job, None):
            self._relays[job].results.put_nowait(("This episode has ended.", True))
            work.cancel()
            await asyncio.wait([work], timeout=10)

    async def renew(self) -> None:
        self._heard.set()

    async def close(self) -> list[int]:
        """Returns the jobs that called a tool after they had ended."""
        _outposts.pop(self._run, None)
        self._heard.set()
        await asyncio.gather(*map(self.cancel, list(self._jobs)))
        await self._stack.aclose()
        return [job for job, relay in self._relays.items() if relay.late]

    async def _next(self, job: int) -> ToolCall | str:
        work, call = self._jobs[job], asyncio.create_task(self._relays[job].calls.get())
        await asyncio.wait([work, call], return_when=asyncio.FIRST_COMPLETED)
        if not call.cancel():
            return call.result()
        self._jobs.pop(job, None)
        return "" if work.cancelled() else work.result()

    async def _watch(self) -> None:
        """A coordinator that was killed must not leave a model loaded for good."""
        try:
            while _outposts.get(self._run) is self:
                await asyncio.wait_for(self._heard.wait(), _LEASE_SECONDS)
                self._heard.clear()
        except TimeoutError:
            await self.close()
