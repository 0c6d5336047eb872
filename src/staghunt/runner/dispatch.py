"""Deciding which episodes are in play."""

import asyncio
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from staghunt.core.scenario import Job

_LOOKAHEAD = 2000

_Job = Callable[[], Awaitable[None]]


class Dispatcher:
    """Each line-up plays as many episodes as would fill its endpoints, so none waits on another."""

    def __init__(self, tasks: asyncio.TaskGroup, concurrency: int) -> None:
        self._tasks = tasks
        self._concurrency = concurrency
        self._working = Counter[frozenset[str]]()
        self._queues = defaultdict[frozenset[str], deque[tuple[_Job, asyncio.Semaphore]]](deque)

    async def feed(self, lane: Iterable[Job], play: Callable[[Job], Awaitable[None]]) -> None:
        """It reads only so far ahead, so that a plan of any size streams."""
        room = asyncio.Semaphore(_LOOKAHEAD)
        for job in lane:
            await room.acquire()
            lineup = frozenset(job.key.agents)
            self._queues[lineup].append((partial(play, job), room))
            if self._working[lineup] * len(lineup) < self._concurrency:
                self._working[lineup] += 1
                self._tasks.create_task(self._work(lineup))

    async def _work(self, lineup: frozenset[str]) -> None:
        while queue := self._queues[lineup]:
            job, room = queue.popleft()
            room.release()
            await job()
        self._working[lineup] -= 1
