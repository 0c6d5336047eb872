"""Deciding how many episodes are played at the same time, and which."""

import asyncio
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from staghunt.core.scenario import Job

_LOOKAHEAD = 2000

_Play = Callable[[], Awaitable[None]]


class Dispatcher:
    """The dispatcher keeps a queue for each line-up of agents, so that none waits for another.

    Each line-up plays as many episodes at once as would keep its endpoints busy.
    """

    def __init__(self, tasks: asyncio.TaskGroup, concurrency: int) -> None:
        self._tasks = tasks
        self._concurrency = concurrency
        self._working = Counter[frozenset[str]]()
        self._queues = defaultdict[frozenset[str], deque[tuple[_Play, asyncio.Semaphore]]](deque)

    async def feed(self, lane: Iterable[Job], play: Callable[[Job], Awaitable[None]]) -> None:
        """Queue a lane's jobs. The read-ahead is limited, so that a plan need not fit in memory."""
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
            play, room = queue.popleft()
            room.release()
            await play()
        self._working[lineup] -= 1
