"""Running a plug-in's part of an episode, so that its faults cost only that episode."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from staghunt.core.agent import Assignment, Observation
from staghunt.core.episode import Ending, Unanswered, failure_rank
from staghunt.core.scenario import Scripted, Seat
from staghunt.files.plugins import PLUGIN_ERRORS, cause_of

T = TypeVar("T")
S = TypeVar("S")


@dataclass
class _GuardedSeat(Generic[S]):
    """A seat that remembers its failures, in case the plug-in catches them."""

    seat: Seat[S]
    failures: list[Exception]
    one_at_a_time: asyncio.Lock = field(default_factory=asyncio.Lock)
    """A seat's replies are journalled by their order, so its questions must not overlap."""

    @property
    def held_to_schema(self) -> bool:
        return self.seat.held_to_schema

    @property
    def reasons(self) -> bool:
        return self.seat.reasons

    async def ask(self, observation: Observation[T], scripted: Scripted[S, T] | None = None) -> T:
        try:
            async with self.one_at_a_time:
                return await self.seat.ask(observation, scripted)
        except Exception as failure:
            self.failures.append(failure)
            raise

    async def work(self, assignment: Assignment, scripted: object) -> bool:
        raise NotImplementedError("a plug-in has no tools to offer")


async def play_guarded(
    source: str, seats: Sequence[Seat[S]], play: Callable[[Sequence[Seat[S]]], Awaitable[T]]
) -> T:
    """An exception in `play` ends the episode as an error.

    A seat that gives no answer always ends the episode too, so a plug-in cannot invent its move.
    """
    failures: list[Exception] = []
    try:
        outcome = await play([_GuardedSeat(seat, failures) for seat in seats])
    except PLUGIN_ERRORS as error:
        if not failures:
            raise Unanswered(Ending.ERROR, f"{source} failed: {cause_of(error)}") from None
    if failures:
        raise min(failures, key=failure_rank)
    return outcome
