"""Keeping all the tasks of a conversation in one process, so that an agent's memory lasts."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from staghunt.agents.own.conversation import Conversation


@dataclass
class _Lane:
    number: int
    next_up: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Later turns queue here first, so that a queue does not use up the gate's places."""
    running: asyncio.Lock = field(default_factory=asyncio.Lock)
    last_used: float = 0


class Lanes:
    """A lane runs one task at a time, and a program keeps one process for each lane.

    A lane is added only while all are running, so there are no more than the gate has places.
    It is held for a task and not for a conversation, or a team larger than that would deadlock.
    """

    def __init__(self) -> None:
        self._lanes: list[_Lane] = []

    @asynccontextmanager
    async def enter(
        self, conversation: Conversation, gate: asyncio.Semaphore
    ) -> AsyncIterator[None]:
        """Wait for the conversation's lane, and for a place at the gate."""
        if conversation.lane is None:
            async with gate, (lane := self._free_lane()).running:
                conversation.lane = lane.number
                yield
        else:
            lane = self._lanes[conversation.lane]
            async with lane.next_up, gate, lane.running:
                yield
        lane.last_used = time.monotonic()

    def _free_lane(self) -> _Lane:
        """The lane that has been idle longest is the least likely to be between two turns."""
        if free := [lane for lane in self._lanes if not lane.running.locked()]:
            return min(free, key=lambda lane: (lane.next_up.locked(), lane.last_used))
        self._lanes.append(_Lane(len(self._lanes)))
        return self._lanes[-1]
