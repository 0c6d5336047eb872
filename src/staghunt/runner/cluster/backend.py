"""Models and users' programs that run on a cluster's workers."""

import asyncio
import json
from collections import Counter
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager, suppress
from importlib.metadata import version
from itertools import count
from typing import TypeVar

from staghunt.agents.own.conversation import Conversation
from staghunt.agents.own.launch import Launcher
from staghunt.agents.own.program import Program, ProgramFailed, ProgramLost
from staghunt.agents.own.proxy import TaskProxy
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.messages import ToolCall
from staghunt.core.model import ModelUnavailable, Reply, Request, TransientError
from staghunt.models.providers import Connection
from staghunt.models.settings import ModelSettings
from staghunt.runner.cluster.bundles import Bundle
from staghunt.runner.cluster.connection import Cluster, WorkerCall, WorkerLost
from staghunt.runner.cluster.worker import OpenedAgent, ProgramStep, StateLost, WorkerState

T = TypeVar("T")

_RESTARTS = 3


class ClusterBackend:
    def __init__(self, cluster: Cluster, stack: AsyncExitStack) -> None:
        self._cluster = cluster
        self._here = Launcher(stack)
        self._numbers = count()
        self._proxies: list[TaskProxy] = []
        stack.push_async_callback(self._close)

    def connect(self, settings: ModelSettings) -> Connection:
        agent = _RemoteAgent(self._cluster, next(self._numbers), settings)
        opened = agent.opened
        return Connection(_RemoteModel(agent), opened.address, opened.weights, opened.card)

    def launch(self, settings: ModelSettings) -> Program:
        # A service runs elsewhere already, and a model's calls must pass through this journal.
        if settings.deployed or settings.agent_model or settings.listen:
            return self._here.launch(settings)
        agent = _RemoteAgent(self._cluster, next(self._numbers), settings)
        return _RemoteProgram(agent, self._proxies)

    async def _close(self) -> None:
        cluster = self._cluster
        with suppress(OSError):
            closing = cluster.everywhere(lambda name: cluster.try_to_ask(name, WorkerState.close))
            for late_tasks in await asyncio.wrap_future(cluster.submit(closing)):
                for task_id in late_tasks or ():
                    await self._proxies[task_id].call("", {})  # This records the late call.


class _RemoteAgent:
    """One agent, loaded on every worker. A worker that joins later loads it when first asked."""

    def __init__(self, cluster: Cluster, number: int, settings: ModelSettings) -> None:
        self.cluster = cluster
        self.number = number
        self._bundle = Bundle.of(settings)
        self._opening = asyncio.Lock()
        self._weights: set[str | None] = set()
        try:
            self.opened = cluster.submit(cluster.everywhere(self._open)).result()[0]
        except WorkerLost as error:
            raise InputError(f"{error}. Check the cluster.") from None

    async def ask(self, worker: str, call: WorkerCall[T]) -> T:
        """Run a call, and load the agent first if the worker lacks it."""
        return await self.wait_for(self._ask(worker, call))

    async def wait_for(self, work: Coroutine[None, None, T]) -> T:
        return await asyncio.wrap_future(self.cluster.submit(work))

    async def _ask(self, worker: str, call: WorkerCall[T]) -> T:
        with suppress(StateLost):
            return await self.cluster.ask(worker, call)
        async with self._opening:
            await self._open(worker)
        return await self.cluster.ask(worker, call)

    async def _open(self, worker: str) -> OpenedAgent:
        number, bundle = self.number, self._bundle
        try:
            await self.cluster.start_on(worker)
            opened = await self.cluster.ask(worker, lambda state: state.open(number, bundle))
        except InputError as error:
            raise InputError(f"on {worker}: {error}") from None
        self._weights.add(opened.weights)
        if opened.version != version("staghunt") or len(self._weights) > 1:
            raise InputError(
                f"{worker} has another version of staghunt, or other weights. "
                "Use the same on every machine."
            )
        return opened


class _RemoteModel:
    def __init__(self, agent: _RemoteAgent) -> None:
        self._agent = agent

    async def complete(self, request: Request) -> Reply:
        number = self._agent.number
        try:
            with self._agent.cluster.least_busy() as worker:
                return await self._agent.ask(worker, lambda state: state.complete(number, request))
        except WorkerLost as error:
            raise TransientError(str(error), retry_after=error.wait) from None
        except InputError as error:
            raise ModelUnavailable(str(error)) from None


class _RemoteProgram:
    uses_lanes = True

    def __init__(self, agent: _RemoteAgent, proxies: list[TaskProxy]) -> None:
        self._agent = agent
        self._proxies = proxies
        self._workers: dict[int | None, str] = {}
        """By lane, the worker that its newest conversation went to."""

    async def run(self, messages: Sequence[Json], proxy: TaskProxy) -> str:
        """Tools keep a state, so a lost task that has tools needs its whole episode restarted."""
        restarts = 0 if proxy.tools else _RESTARTS
        for _ in range(restarts):
            with suppress(ProgramLost):
                return await self._run(messages, proxy)
        return await self._run(messages, proxy)

    async def _run(self, messages: Sequence[Json], proxy: TaskProxy) -> str:
        task_id = len(self._proxies)
        self._proxies.append(proxy)
        try:
            with self._worker_for(proxy.conversation) as worker:
                return await self._serve_calls(worker, task_id, messages, proxy)
        except WorkerLost as error:
            await asyncio.sleep(error.wait)
            raise ProgramLost(str(error)) from None
        except StateLost:
            raise ProgramLost("its worker started anew") from None
        except InputError as error:
            raise ProgramFailed(str(error)) from None

    @contextmanager
    def _worker_for(self, conversation: Conversation) -> Iterator[str]:
        """A conversation stays on its worker while that lives.

        A lane moves only to even out the workers, since each move starts another process.
        """
        lane = conversation.lane
        lanes = Counter(worker for other, worker in self._workers.items() if other != lane)

        def rank(worker: str) -> tuple[int, ...]:
            return worker != conversation.worker, lanes[worker], worker != self._workers.get(lane)

        with self._agent.cluster.least_busy(rank) as worker:
            if worker != conversation.worker:
                conversation.worker = self._workers[lane] = worker
            yield worker

    async def _serve_calls(
        self, worker: str, task_id: int, messages: Sequence[Json], proxy: TaskProxy
    ) -> str:
        agent = self._agent
        cluster = agent.cluster
        number = agent.number
        tools = proxy.tools
        ours = proxy.conversation
        conversation = Conversation(ours.id, ours.begun, ours.lane)  # A worker needs only these.

        async def resume(result: tuple[str, bool]) -> ProgramStep:
            return await agent.wait_for(
                cluster.ask(worker, lambda state: state.resume(task_id, result))
            )

        try:
            step = await agent.ask(
                worker, lambda state: state.begin(number, task_id, messages, tools, conversation)
            )
            while isinstance(result := _recorded(step, proxy), ToolCall):
                step = await resume(await proxy.call(result.name, json.loads(result.arguments)))
        except asyncio.CancelledError:
            await agent.wait_for(cluster.try_to_ask(worker, lambda state: state.cancel(task_id)))
            raise
        return result

    async def aclose(self) -> None: ...


def _recorded(step: ProgramStep, proxy: TaskProxy) -> ToolCall | str:
    for name, text in step.notes:
        proxy.note(name, text)
    if isinstance(step.result, ProgramFailed):
        raise step.result
    return step.result
