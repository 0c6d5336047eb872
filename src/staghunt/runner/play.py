"""Playing the episodes that a run file still lacks."""

import asyncio
import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

from staghunt.core.agent import Agent, Script
from staghunt.core.episode import Ending, Episode, Unanswered
from staghunt.core.scenario import Booking, Plan
from staghunt.runner.dispatch import Dispatcher
from staghunt.runner.first_calls import FirstCalls
from staghunt.runner.progress import Tally
from staghunt.runner.seats import AgentStopped, FilledSeat, Table
from staghunt.runner.turnstile import Turnstile
from staghunt.store.writer import RunWriter

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Fixtures:
    """One suite's plan, with the players that its bookings name."""

    suite: str
    plan: Plan
    players: Mapping[str, Agent | Script]


class Runner:
    def __init__(self, store: RunWriter, tally: Tally, concurrency: int) -> None:
        self._store = store
        self._tally = tally
        self._concurrency = concurrency
        self._turnstile = Turnstile()
        self.stopped: set[str] = set()
        self._failed: set[str] = set()
        self._first_calls: dict[str, FirstCalls] = {}
        self._turns = WeakValueDictionary[str, asyncio.Lock]()
        self.mistakes: list[str] = []
        """Why agents never answered at all. The first halts the run, for the user to correct."""

    async def play(self, schedule: Sequence[Fixtures]) -> None:
        players = {name for fixtures in schedule if fixtures.plan.size for name in fixtures.players}
        self._first_calls = {
            name: FirstCalls() for name in players if not self._store.has_replies(name)
        }
        try:
            async with asyncio.TaskGroup() as tasks:
                dispatcher = Dispatcher(tasks, self._concurrency)
                for fixtures in schedule:
                    for lane in map(self._due, fixtures.plan.lanes()):
                        tasks.create_task(dispatcher.feed(lane, partial(self._try, fixtures)))
        except ExceptionGroup as failures:  # One cause, such as a full disk, fells many workers.
            raise failures.exceptions[0] from None
        for name, first in self._first_calls.items():  # A short run ends before enough are made.
            if mistake := first.mistake:
                self._stop(AgentStopped(name, mistake))

    def _due(self, lane: Iterable[Booking]) -> Iterator[Booking]:
        """Earlier errors go last, so that cases which always fail cannot hold up the rest."""
        errors = []
        for booking in lane:
            if self.mistakes:
                return
            if (episode := self._store.episode(booking.slot)).ending is None:
                yield booking
            elif episode.due:
                errors.append(booking)
        yield from errors

    async def _try(self, fixtures: Fixtures, booking: Booking) -> None:
        await self._turnstile.wait()
        if not self.mistakes and self.stopped.isdisjoint(booking.slot.agents):
            try:
                await self._settled(fixtures, booking)
            except AgentStopped as stop:
                self._stop(stop)

    async def _settled(self, fixtures: Fixtures, booking: Booking) -> Episode:
        """Play an episode at most once, however many others need it."""
        slot = booking.slot
        async with self._turns.setdefault(slot.id, asyncio.Lock()):
            episode = self._store.episode(slot)
            if episode.due and slot.id not in self._failed:
                episode = await self._play(fixtures, booking)
            if episode.ending is Ending.ERROR:
                self._failed.add(slot.id)
            return episode

    async def _play(self, fixtures: Fixtures, booking: Booking, restarts: int = 3) -> Episode:
        slot = booking.slot
        inputs = [await self._settled(fixtures, needed) for needed in booking.inputs]
        table = Table(
            fixtures.suite, slot.id, self._store, self._tally, self._turnstile, self._first_calls
        )
        seats = [FilledSeat(table, i, a, fixtures.players[a]) for i, a in enumerate(slot.agents)]
        try:
            episode = Episode(slot, Ending.COMPLETED, await booking.scenario.play(seats, inputs))
        except Unanswered as failure:
            if failure.again and restarts and not failure.final:
                return await self._play(fixtures, booking, restarts - 1)
            episode = Episode(slot, failure.ending, failure.outcome, str(failure), failure.final)
        if table.spoilt:
            episode = Episode(slot, Ending.ERROR, episode.outcome, table.spoilt[0], final=True)
        async with self._store.group_commit():
            self._store.finish(episode, table.events)
        self._tally.finished(episode)
        return episode

    def _stop(self, stop: AgentStopped) -> None:
        if stop.agent in self.stopped:
            return
        self.stopped.add(stop.agent)
        if stop.misconfigured and not self._tally.calls[stop.agent]:
            self.mistakes.append(str(stop))
        else:
            log.warning("Stopped %s", stop)
