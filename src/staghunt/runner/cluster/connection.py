"""Running errands on a cluster's workers.

They are not Dask tasks: those would each hold a thread, and be run again unasked.
"""

import asyncio
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from distributed import Client

from staghunt.core.errors import InputError
from staghunt.runner.cluster.worker import Forgotten, serve

T = TypeVar("T")

_CONNECT_SECONDS = 10
_ROLL_CALL_SECONDS = 2


class WorkerLost(Exception):
    def __init__(self, reason: str, wait: float = 0) -> None:
        super().__init__(reason)
        self.wait = wait
        """Seconds until another worker is worth asking."""


class Workers:
    """Its coroutines run on the Dask client's own event loop: see `there`."""

    def __init__(self, client: Client) -> None:
        self._client: Any = client
        self._run = secrets.token_hex()
        self._alive: list[str] = []
        self._load = Counter[str]()
        self._errands: dict[asyncio.Future[Any], str] = {}

    def there(self, work: Coroutine[None, None, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._client.loop.asyncio_loop)

    async def roll_call(self) -> list[str]:
        self._alive = sorted(await self._client.nthreads())
        for errand, worker in self._errands.items():
            if worker not in self._alive:  # A machine that has gone does not hang up.
                errand.cancel()
        return self._alive

    async def keep_in_touch(self) -> None:
        async with asyncio.TaskGroup() as renewals:
            while True:
                await asyncio.sleep(_ROLL_CALL_SECONDS)
                with suppress(OSError):
                    for worker in await self.roll_call():
                        renewals.create_task(self.quietly(worker, "renew"))

    @contextmanager
    def least_busy(self) -> Iterator[str]:
        if not self._alive:
            raise WorkerLost("the cluster has no worker", _ROLL_CALL_SECONDS)
        self._load[worker := min(self._alive, key=self._load.__getitem__)] += 1
        try:
            yield worker
        finally:
            self._load[worker] -= 1

    async def ask(self, worker: str, *errand: Any) -> Any:
        sent = self._client.run(serve, self._run, *errand, workers=[worker], on_error="return")
        self._errands[pending := asyncio.ensure_future(sent)] = worker
        try:
            await asyncio.wait([pending])
        finally:
            del self._errands[pending]
        answer = OSError() if pending.cancel() or pending.cancelled() else None
        answer = answer or pending.exception() or pending.result().get(worker, OSError())
        if isinstance(answer, OSError):
            self._alive = [other for other in self._alive if other != worker]
            raise WorkerLost(f"the worker {worker} was lost")
        if isinstance(answer, ImportError):
            raise InputError(f"the worker {worker} lacks a package ({answer}). Install it there.")
        if isinstance(answer, BaseException):
            raise answer
        return answer

    async def quietly(self, worker: str, *errand: Any) -> Any:
        with suppress(WorkerLost, Forgotten):
            return await self.ask(worker, *errand)

    async def everywhere(self, errand: Callable[[str], Awaitable[T]]) -> list[T]:
        return list(await asyncio.gather(*map(errand, await self.roll_call())))


@contextmanager
def connected(address: str) -> Iterator[Workers]:
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"no Dask scheduler answers at {address} ({error}). Write it like tcp://HOST:8786."
        ) from None
    with client:
        workers = Workers(client)
        if not workers.there(workers.roll_call()).result():
            raise InputError(f"the cluster at {address} has no worker. Start one.")
        touch = workers.there(workers.keep_in_touch())
        try:
            yield workers
        finally:
            touch.cancel()
