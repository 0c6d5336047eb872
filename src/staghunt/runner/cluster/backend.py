"""Models and programs that live on the workers."""

import asyncio
import json
from collections.abc import Coroutine, Sequence
from contextlib import AsyncExitStack, suppress
from importlib.metadata import version
from itertools import count
from typing import Any, TypeVar

from staghunt.agents.own.program import Program, ProgramFailed, ProgramLost, ToolProxy
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.messages import ToolCall
from staghunt.core.model import ModelUnavailable, Reply, Request, TransientError
from staghunt.models.providers import Connection
from staghunt.models.settings import ModelSettings
from staghunt.runner.cluster.bundles import Bundle
from staghunt.runner.cluster.connection import WorkerLost, Workers
from staghunt.runner.cluster.worker import Forgotten, Opened

T = TypeVar("T")

_RESTARTS = 3


class Cluster:
    def __init__(self, workers: Workers, stack: AsyncExitStack) -> None:
        self._workers = workers
        self._numbers = count()
        self._proxies: list[ToolProxy] = []
        stack.push_async_callback(self._close)

    def connect(self, settings: ModelSettings) -> Connection:
        lodger = _Lodger(self._workers, next(self._numbers), settings)
        opened = lodger.opened
        return Connection(_RemoteModel(lodger), opened.address, opened.weights, opened.card)

    def launch(self, settings: ModelSettings) -> Program:
        lodger = _Lodger(self._workers, next(self._numbers), settings)
        return _RemoteProgram(lodger, self._proxies)

    async def _close(self) -> None:
        workers = self._workers
        with suppress(OSError):
            closing = workers.everywhere(lambda worker: workers.quietly(worker, "close"))
            for late in await asyncio.wrap_future(workers.there(closing)):
                for job in late or ():
                    await self._proxies[job].call("", {})


class _Lodger:
    """One agent on every worker. A worker that joins later gets it when it is first asked."""

    def __init__(self, workers: Workers, number: int, settings: ModelSettings) -> None:
        self.workers = workers
        self._number = number
        self._parcel = Bundle.of(settings)
        self._opening = asyncio.Lock()
        self._weights: set[str | None] = set()
        try:
            self.opened = workers.there(workers.everywhere(self._open)).result()[0]
        except WorkerLost as error:
            raise InputError(f"{error}. Check the cluster.") from None

    async def await_there(self, work: Coroutine[None, None, T]) -> T:
        return await asyncio.wrap_future(self.workers.there(work))

    async def ask(self, worker: str, errand: str, *arguments: Any) -> Any:
        with suppress(Forgotten):
            return await self.workers.ask(worker, errand, self._number, *arguments)
        async with self._opening:
            await self._open(worker)
        return await self.workers.ask(worker, errand, self._number, *arguments)

    async def _open(self, worker: str) -> Opened:
        try:
            opened: Opened = await self.workers.ask(worker, "open", self._number, self._parcel)
        except InputError as error:
            raise InputError(f"on {worker}: {error}") from None
        self._weights.add(opened.weights)
        if opened.version != version("staghunt") or len(self._weights) > 1:
            raise InputError(f"{worker} has another staghunt, or other weights. Make them alike.")
        return opened


class _RemoteModel:
    def __init__(self, lodger: _Lodger) -> None:
        self._lodger = lodger

    async def complete(self, request: Request) -> Reply:
        lodger = self._lodger
        try:
            with lodger.workers.least_busy() as worker:
                reply: Reply = await lodger.await_there(lodger.ask(worker, "complete", request))
        except WorkerLost as error:
            raise TransientError(str(error), retry_after=error.wait) from None
        except InputError as error:
            raise ModelUnavailable(str(error)) from None
        return reply


class _RemoteProgram:
    def __init__(self, lodger: _Lodger, proxies: list[ToolProxy]) -> None:
        self._lodger = lodger
        self._proxies = proxies

    async def run(self, messages: Sequence[Json], proxy: ToolProxy) -> str:
        """With tools, it is the episode that must start again, since they keep a state."""
        for _ in range(0 if proxy.tools else _RESTARTS):
            with suppress(ProgramLost):
                return await self._run(messages, proxy)
        return await self._run(messages, proxy)

    async def _run(self, messages: Sequence[Json], proxy: ToolProxy) -> str:
        job = len(self._proxies)
        self._proxies.append(proxy)
        try:
            with self._lodger.workers.least_busy() as worker:
                return await self._converse(worker, job, messages, proxy)
        except (WorkerLost, Forgotten) as error:
            await asyncio.sleep(getattr(error, "wait", 0))
            raise ProgramLost(str(error) or "its worker started anew") from None
        except InputError as error:
            raise ProgramFailed(str(error)) from None

    async def _converse(
        self, worker: str, job: int, messages: Sequence[Json], proxy: ToolProxy
    ) -> str:
        lodger, workers = self._lodger, self._lodger.workers
        try:
            step = await lodger.await_there(lodger.ask(worker, "begin", job, messages, proxy.tools))
            while isinstance(step, ToolCall):
                result = await proxy.call(step.name, json.loads(step.arguments))
                step = await lodger.await_there(workers.ask(worker, "resume", job, result))
        except asyncio.CancelledError:
            await lodger.await_there(workers.quietly(worker, "cancel", job))
            raise
        return str(step)

    async def aclose(self) -> None: ...
