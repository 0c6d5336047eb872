"""Running calls on the workers of a Dask cluster.

The calls are not Dask tasks: a task would hold a thread, and Dask could run it twice.
"""

import asyncio
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any, TypeVar, cast

from distributed import Client

from staghunt.core.errors import InputError
from staghunt.runner.cluster.worker import StateLost, WorkerState, serve, start

T = TypeVar("T")
WorkerCall = Callable[[WorkerState], Awaitable[T]]
"""A call is pickled and sent to a worker, so it must not refer to objects of this process."""

_CONNECT_SECONDS = 10
_POLL_SECONDS = 2


class WorkerLost(Exception):
    def __init__(self, reason: str, wait: float = 0) -> None:
        super().__init__(reason)
        self.wait = wait
        """Seconds until another worker is worth asking."""


class Cluster:
    """A cluster's coroutines must run on the Dask client's own event loop. Use `submit`."""

    def __init__(self, client: Client) -> None:
        self._client: Any = client
        self._run = secrets.token_hex()
        self._alive: list[str] = []
        self._load = Counter[str]()
        self._pending: dict[asyncio.Future[Any], str] = {}

    def submit(self, work: Coroutine[None, None, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._client.loop.asyncio_loop)

    async def live_workers(self) -> list[str]:
        self._alive = sorted(await self._client.nthreads())
        for call, worker in self._pending.items():
            if worker not in self._alive:  # A lost machine does not close its connection.
                call.cancel()
        return self._alive

    async def renew_leases(self) -> None:
        async with asyncio.TaskGroup() as renewals:
            while True:
                await asyncio.sleep(_POLL_SECONDS)
                with suppress(OSError):
                    for worker in await self.live_workers():
                        renewals.create_task(self.try_to_ask(worker, WorkerState.renew))

    @contextmanager
    def least_busy(self, rank: Callable[[str], tuple[int, ...]] = lambda _: ()) -> Iterator[str]:
        """Choose the least busy of the workers with the lowest `rank`."""
        if not self._alive:
            raise WorkerLost("the cluster has no worker", _POLL_SECONDS)
        worker = min(self._alive, key=lambda name: (rank(name), self._load[name]))
        self._load[worker] += 1
        try:
            yield worker
        finally:
            self._load[worker] -= 1

    async def start_on(self, worker: str) -> None:
        await self._run_on(worker, start, self._run)

    async def ask(self, worker: str, call: WorkerCall[T]) -> T:
        """Run `call` on a worker, with the state that the worker keeps for this run."""
        return cast(T, await self._run_on(worker, serve, self._run, call))

    async def _run_on(
        self, worker: str, function: Callable[..., object], *arguments: object
    ) -> object:
        sent = self._client.run(function, *arguments, workers=[worker], on_error="return")
        pending = asyncio.ensure_future(sent)
        self._pending[pending] = worker
        try:
            await asyncio.wait([pending])
        finally:
            del self._pending[pending]
        answer = _answer_of(pending, worker)
        if isinstance(answer, OSError):
            self._alive = [other for other in self._alive if other != worker]
            raise WorkerLost(f"the worker {worker} was lost")
        if isinstance(answer, ImportError):
            raise InputError(f"the worker {worker} lacks a package ({answer}). Install it there.")
        if isinstance(answer, BaseException):
            raise answer
        return answer

    async def try_to_ask(self, worker: str, call: WorkerCall[T]) -> T | None:
        with suppress(WorkerLost, StateLost):
            return await self.ask(worker, call)
        return None

    async def everywhere(self, call: Callable[[str], Awaitable[T]]) -> list[T]:
        return list(await asyncio.gather(*map(call, await self.live_workers())))


def _answer_of(call: asyncio.Future[Any], worker: str) -> object:
    """What a finished call returned or raised. A worker that never answered gives an `OSError`."""
    if call.cancelled():
        return OSError()
    if error := call.exception():
        return error
    return call.result().get(worker, OSError())


@contextmanager
def connected(address: str) -> Iterator[Cluster]:
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"no Dask scheduler answers at {address} ({error}). Write it like tcp://HOST:8786."
        ) from None
    with client:
        cluster = Cluster(client)
        if not cluster.submit(cluster.live_workers()).result():
            raise InputError(f"the cluster at {address} has no worker. Start one.")
        renewing = cluster.submit(cluster.renew_leases())
        try:
            yield cluster
        finally:
            renewing.cancel()
