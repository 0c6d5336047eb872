"""One command's work on a run file: record the plan, play it, and have it judged."""

import logging
import platform
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, ExitStack
from dataclasses import replace
from datetime import UTC, datetime
from importlib.metadata import version
from itertools import chain
from pathlib import Path

from staghunt.core.episode import EpisodeKey
from staghunt.core.errors import InputError, RunStopped
from staghunt.core.scenario import Plan
from staghunt.core.suite import LoadedSuite
from staghunt.models.budget import Budget
from staghunt.models.prices import pricing_of
from staghunt.models.traffic import Traffic
from staghunt.runner import conflicts
from staghunt.runner.agents import AgentLoader, LoadedAgent
from staghunt.runner.backends import Backend, LocalBackend
from staghunt.runner.pilot import piloted
from staghunt.runner.play import Runner, SuitePlan
from staghunt.runner.progress import Progress, showing_progress
from staghunt.runner.request import JudgeJob, RunRequest, check_size
from staghunt.runner.stopping import batches, check_rule, count_looks
from staghunt.runner.versions import settle_versions
from staghunt.store.reader import Command
from staghunt.store.writer import RunWriter
from staghunt.suites import SUITES

log = logging.getLogger(__name__)

_PACKAGES = ("staghunt", "numpy", "scipy", "openai", "anthropic", "genai-prices")


class Run:
    """Setting one up blocks on files and downloads. Only `play` needs an event loop."""

    def __init__(self, path: Path, store: RunWriter, request: RunRequest, stack: ExitStack) -> None:
        conflicts.check_setups(path, store, (one.setup for one in request.suites))
        self._path = path
        self._store = store
        self._progress = Progress()
        self._models = AsyncExitStack()
        self._runner = Runner(store, self._progress, request.concurrency)
        self._veterans = set(store.agent_specs())
        self._batches: Iterator[SuitePlan] = iter(())
        recruiter = self._recruiter(request, stack)
        self._judges = [
            (a, recruiter.recruit(a.name, a.settings, a.prompts)) for a in request.judges
        ]
        recruits = [
            recruiter.recruit(name, one, request.templates.get(name, {}))
            for name, one in request.agents.items()
        ]
        planned = [_fixtures(loaded, recruits) for loaded in request.suites]
        check_size(sum(suite_plan.plan.size for suite_plan in planned))
        with store.transaction():
            self._enrol([*recruits, *(judge for _, judge in self._judges)], request)
            self._schedule = list(self._book(request, planned))

    async def play(self, *, progress: bool, pilot: bool = False) -> None:
        self._progress.started = time.monotonic()
        judges = [appointment.name for appointment, _ in self._judges]
        stages: Iterable[Sequence[SuitePlan]]
        if pilot:
            stages = [trial := [piloted(suite_plan) for suite_plan in self._schedule]]
            self._progress.total = sum(suite_plan.plan.size for suite_plan in trial)
        else:
            stages = chain([self._schedule], ([self._booked(batch)] for batch in self._batches))
        async with self._models, showing_progress(self._progress, progress):
            for schedule in stages:
                await self._runner.play(schedule)
                if self._runner.mistakes:
                    raise InputError(self._mistaken(self._store.agent_specs()))
                await self._runner.play([self._hearings(*judge) for judge in self._judges])
                if self._runner.stopped.intersection(judges):
                    break
        if self._runner.mistakes and self._schedule:
            kept = "The episodes are stored, and `staghunt score` can judge them."
            raise RunStopped(f"{self._mistaken(judges)}\n{kept}")
        if self._runner.mistakes:
            raise InputError(self._mistaken(judges))

    def _recruiter(self, request: RunRequest, stack: ExitStack) -> AgentLoader:
        backend: Backend = LocalBackend(self._models)
        if request.scheduler:
            from staghunt.runner.cluster import joined

            backend = stack.enter_context(joined(request.scheduler, self._models))
        budget = None if request.budget is None else Budget(request.budget, self._store.spent)
        traffic = Traffic(request.concurrency, budget, self._progress.waiting)
        return AgentLoader(backend, traffic, request.concurrency, self._store.agent_specs())

    def _enrol(self, recruits: Sequence[LoadedAgent], request: RunRequest) -> None:
        store, specs = self._store, [one.spec for one in recruits]
        settle_versions(self._path, store, specs)
        conflicts.check_agents(self._path, store, specs)
        for one in recruits:
            store.add_agent(one.spec)
            if one.spec.name in self._veterans and (pricing := pricing_of(one.settings)):
                store.reprice(one.spec.name, pricing, every=one.settings.price is not None)
        if request.written:
            started = datetime.now(UTC).isoformat(timespec="seconds")
            store.add_command(Command(started, {**_versions()}, request.written))

    def _book(self, request: RunRequest, planned: Sequence[SuitePlan]) -> Iterator[SuitePlan]:
        """With a rule to stop by, its suite is booked a few cases at a time."""
        for loaded, suite_plan in zip(request.suites, planned, strict=True):
            setup, rule = loaded.setup, request.stop_when
            stops = rule is not None and rule.suite == setup.suite
            self._store.add_suite(replace(setup, sequential=stops), loaded.cases)
            if rule and stops:
                check_rule(suite_plan, rule, self._store)
                stopped = self._runner.stopped
                self._batches = batches(suite_plan, rule, setup.seed, self._store, stopped)
            earlier = self._store.last_episode()
            yield self._booked(next(self._batches) if stops else suite_plan)
            if not stops:
                count_looks(self._store, setup.suite, earlier)

    def _hearings(self, appointment: JudgeJob, judge: LoadedAgent) -> SuitePlan:
        suite = SUITES[appointment.suite]
        player, setup = judge.player(suite, {}), self._store.setups()[suite.name]
        assert player is not None
        plan = appointment.plan(setup, self._store, judge.spec)
        if not any(next(iter(lane), None) for lane in plan.lanes()):
            log.warning("%s has nothing to read in %s.", appointment.name, suite.name)
        return self._booked(SuitePlan(appointment.stored_under, plan, {appointment.name: player}))

    def _booked(self, suite_plan: SuitePlan) -> SuitePlan:
        """A plan with nothing left to play is not gone through again."""
        before = self._progress.total
        with self._store.transaction():
            self._store.add_episodes(suite_plan.suite, self._counted(suite_plan))
        return (
            suite_plan if self._progress.total > before else replace(suite_plan, plan=Plan(0, list))
        )

    def _counted(self, suite_plan: SuitePlan) -> Iterator[EpisodeKey]:
        for job in self._store.due(chain.from_iterable(suite_plan.plan.lanes())):
            self._progress.total += 1
            yield job.key

    def _mistaken(self, suspects: Iterable[str]) -> str:
        """Take this command's unpaid newcomers out again, and say what went wrong."""
        for name in {*suspects} - self._veterans:
            self._store.withdraw(name)
        return "\n".join(self._runner.mistakes)


def _versions() -> Mapping[str, str]:
    return {name: version(name) for name in _PACKAGES} | {"python": platform.python_version()}


def _fixtures(loaded: LoadedSuite, recruits: Sequence[LoadedAgent]) -> SuitePlan:
    suite = SUITES[loaded.setup.suite]
    seated = [(r.spec, p) for r in recruits if (p := r.player(suite, loaded.preferred))]
    plan = loaded.plan([spec for spec, _ in seated])
    return SuitePlan(suite.name, plan, {spec.name: player for spec, player in seated})
