"""Playing the episodes that a run file still lacks."""

import asyncio
import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

from staghunt.core.agent import Agent, Script
from staghunt.core.episode import Ending, Episode, Unanswered
from staghunt.core.model import Deferred
from staghunt.core.scenario import Job, Plan
from staghunt.runner.dispatch import Dispatcher
from staghunt.runner.first_calls import FirstCalls
from staghunt.runner.progress import Progress
from staghunt.runner.seats import AgentStopped, EpisodeContext, RunnerSeat
from staghunt.store.writer import RunWriter

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SuitePlan:
    """One suite's plan, with the players that its jobs name."""

    suite: str
    plan: Plan
    players: Mapping[str, Agent | Script]


class Runner:
    def __init__(self, store: RunWriter, progress: Progress, concurrency: int) -> None:
        self._store = store
        self._progress = progress
        self._concurrency = concurrency
        self.stopped: set[str] = set()
        self._failed: set[str] = set()
        self._first_calls: dict[str, FirstCalls] = {}
        self._episode_locks = WeakValueDictionary[str, asyncio.Lock]()
        self.setup_errors: list[str] = []
        """Why agents never answered. The first such error stops the run, for the user to fix."""

    async def play(self, plans: Sequence[SuitePlan]) -> None:
        players = {
            name for suite_plan in plans if suite_plan.plan.size for name in suite_plan.players
        }
        self._first_calls = {
            name: FirstCalls() for name in players if not self._store.has_replies(name)
        }
        try:
            async with asyncio.TaskGroup() as tasks:
                dispatcher = Dispatcher(tasks, self._concurrency)
                for suite_plan in plans:
                    for lane in map(self._due, suite_plan.plan.lanes()):
                        tasks.create_task(
                            dispatcher.feed(lane, partial(self._play_unless_stopped, suite_plan))
                        )
        except ExceptionGroup as failures:  # One cause, such as a full disk, fails many tasks.
            raise failures.exceptions[0] from None
        # A short run can end before an agent has made enough calls to raise its set-up error.
        for name, first_calls in self._first_calls.items():
            if setup_error := first_calls.setup_error:
                self.stop(AgentStopped(name, setup_error))

    def _due(self, lane: Iterable[Job]) -> Iterator[Job]:
        """Yield the jobs to play. Retries go last, so cases that always fail delay no others."""
        errors = []
        for job in lane:
            if self.setup_errors:
                return
            episode = self._store.episode(job.key)
            if episode.ending is None:
                yield job
            elif episode.due:
                errors.append(job)
        yield from errors

    async def _play_unless_stopped(self, suite_plan: SuitePlan, job: Job) -> None:
        await asyncio.sleep(0)  # Scripts never wait, and would keep calls and Ctrl-C waiting.
        if not self.setup_errors and self.stopped.isdisjoint(job.key.agents):
            try:
                await self._play_once(suite_plan, job)
            except AgentStopped as stop:
                self.stop(stop)
            except Deferred:
                pass  # It stays due.

    async def _play_once(self, suite_plan: SuitePlan, job: Job) -> Episode:
        """Play an episode at most once, however many others need it."""
        key = job.key
        async with self._episode_locks.setdefault(key.id, asyncio.Lock()):
            episode = self._store.episode(key)
            if episode.due and key.id not in self._failed:
                episode = await self._play(suite_plan, job)
            if episode.ending is Ending.ERROR:
                self._failed.add(key.id)
            return episode

    async def _play(self, suite_plan: SuitePlan, job: Job, restarts: int = 3) -> Episode:
        key = job.key
        inputs = [await self._play_once(suite_plan, needed) for needed in job.inputs]
        context = EpisodeContext(
            suite_plan.suite, key.id, self._store, self._progress, self._first_calls
        )
        seats = [
            RunnerSeat(context, index, name, suite_plan.players[name])
            for index, name in enumerate(key.agents)
        ]
        try:
            episode = Episode(key, Ending.COMPLETED, await job.scenario.play(seats, inputs))
        except Unanswered as failure:
            if failure.again and restarts and not failure.final:
                return await self._play(suite_plan, job, restarts - 1)
            episode = Episode(key, failure.ending, failure.outcome, str(failure), failure.final)
        if context.lasting_errors:
            episode = Episode(
                key, Ending.ERROR, episode.outcome, context.lasting_errors[0], final=True
            )
        async with self._store.group_commit():
            self._store.finish(episode, context.events)
        self._progress.finished(episode)
        return episode

    def stop(self, stop: AgentStopped) -> None:
        if stop.agent in self.stopped:
            return
        self.stopped.add(stop.agent)
        if stop.misconfigured and not self._progress.calls[stop.agent]:
            self.setup_errors.append(str(stop))
        else:
            log.warning("Stopped %s", stop)
