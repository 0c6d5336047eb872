"""Writing planned episodes to the run file, and finding which of them are still to be played."""

import logging
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import chain

from staghunt.core.episode import EpisodeKey
from staghunt.core.scenario import Plan
from staghunt.core.suite import LoadedSuite
from staghunt.runner.agents import LoadedAgent
from staghunt.runner.play import SuitePlan
from staghunt.runner.progress import Progress
from staghunt.runner.request import JudgeJob
from staghunt.runner.sampler import Sampler
from staghunt.store.writer import RunWriter

log = logging.getLogger(__name__)


def plan_for(loaded: LoadedSuite, agents: Sequence[LoadedAgent]) -> SuitePlan:
    """Plan a suite for those of the agents that can play it."""
    specs, players = [], {}
    for agent in agents:
        if player := agent.player(loaded.scripts, loaded.preferred):
            specs.append(agent.spec)
            players[agent.spec.name] = player
    return SuitePlan(loaded.setup.suite, loaded.plan(specs), players)


class Scheduler:
    def __init__(self, store: RunWriter, progress: Progress, stopped: Set[str]) -> None:
        self._store = store
        self._progress = progress
        self._stopped = stopped
        self._batches: Iterator[SuitePlan] = iter(())

    def add_suite(self, loaded: LoadedSuite, plan: SuitePlan, sampler: Sampler | None) -> SuitePlan:
        """Store a suite and return what to play first: with a sampler, only its first batch."""
        setup, cases = loaded.setup, {**loaded.retagged, **loaded.cases}
        if sampler is not None and sampler.suite == setup.suite:
            self._store.add_suite(replace(setup, sequential=True), cases)
            batches = sampler.batches(plan.plan, self._store, self._stopped)
            self._batches = (replace(plan, plan=batch) for batch in batches)
            return self._scheduled(next(self._batches))
        self._store.add_suite(setup, cases)
        earlier = self._store.last_episode()
        scheduled = self._scheduled(plan)
        _record_sample_growth(self._store, setup.suite, earlier)
        return scheduled

    def later_batches(self) -> Iterator[SuitePlan]:
        """Yield the further batches that a sampler wants. Play each before the next."""
        return map(self._scheduled, self._batches)

    def add_judge_calls(self, job: JudgeJob, judge: LoadedAgent) -> SuitePlan:
        player = judge.player({}, {})
        assert player is not None
        plan = job.plan(self._store.setups()[job.suite], self._store, judge.spec)
        if not any(next(iter(lane), None) for lane in plan.lanes()):
            log.warning("%s has nothing to read in %s.", job.name, job.suite)
        return self._scheduled(SuitePlan(job.stored_under, plan, {job.name: player}))

    def _scheduled(self, plan: SuitePlan) -> SuitePlan:
        """Store a plan's episodes. A plan with none left to play comes back empty, to save time."""
        before = self._progress.total
        with self._store.transaction():
            self._store.add_episodes(plan.suite, self._due_keys(plan))
        return plan if self._progress.total > before else replace(plan, plan=Plan(0, list))

    def _due_keys(self, plan: SuitePlan) -> Iterator[EpisodeKey]:
        for job in self._store.due(chain.from_iterable(plan.plan.lanes())):
            self._progress.total += 1
            yield job.key


def _record_sample_growth(store: RunWriter, suite: str, earlier: int) -> None:
    """Record which agents' samples have grown since row `earlier`, so gates can allow for it."""
    if not earlier or (last := store.last_episode()) == earlier:
        return
    before, after = (store.sample_sizes(suite, episode) for episode in (earlier, last))
    setup = store.setups()[suite]
    specs = store.agent_specs()
    grown = [specs[agent].identity for agent in before if before[agent] != after[agent]]
    looks = {identity: setup.looks.get(identity, 1) + 1 for identity in grown}
    store.add_suite(replace(setup, looks=looks), {})
