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

from staghunt.core.episode import Slot
from staghunt.core.errors import InputError, RunStopped
from staghunt.core.scenario import Plan
from staghunt.core.suite import Preparation
from staghunt.models.budget import Budget
from staghunt.models.prices import tariff_of
from staghunt.models.traffic import Traffic
from staghunt.runner import conflicts
from staghunt.runner.order import Appointment, Order, check_size
from staghunt.runner.pilot import piloted
from staghunt.runner.play import Fixtures, Runner
from staghunt.runner.progress import Tally, showing_progress
from staghunt.runner.recruits import Recruit, Recruiter
from staghunt.runner.sites import Here, Site
from staghunt.runner.stopping import batches, check_rule, count_looks
from staghunt.runner.versions import settle_versions
from staghunt.store.reader import Command
from staghunt.store.writer import RunWriter
from staghunt.suites import SUITES

log = logging.getLogger(__name__)

_PACKAGES = ("staghunt", "numpy", "scipy", "openai", "anthropic", "genai-prices")


class Session:
    """Setting one up blocks on files and downloads. Only `play` needs an event loop."""

    def __init__(self, path: Path, store: RunWriter, order: Order, stack: ExitStack) -> None:
        conflicts.check_setups(path, store, (one.setup for one in order.preparations))
        self._path = path
        self._store = store
        self._tally = Tally()
        self._models = AsyncExitStack()
        self._runner = Runner(store, self._tally, order.concurrency)
        self._veterans = set(store.entrants())
        self._batches: Iterator[Fixtures] = iter(())
        recruiter = self._recruiter(order, stack)
        self._judges = [(a, recruiter.recruit(a.name, a.settings, a.prompts)) for a in order.judges]
        recruits = [
            recruiter.recruit(name, one, order.templates.get(name, {}))
            for name, one in order.agents.items()
        ]
        planned = [_fixtures(preparation, recruits) for preparation in order.preparations]
        check_size(sum(fixtures.plan.size for fixtures in planned))
        with store.transaction():
            self._enrol([*recruits, *(judge for _, judge in self._judges)], order)
            self._schedule = list(self._book(order, planned))

    async def play(self, *, progress: bool, pilot: bool = False) -> None:
        self._tally.started = time.monotonic()
        judges = [appointment.name for appointment, _ in self._judges]
        stages: Iterable[Sequence[Fixtures]]
        if pilot:
            stages = [trial := [piloted(fixtures) for fixtures in self._schedule]]
            self._tally.total = sum(fixtures.plan.size for fixtures in trial)
        else:
            stages = chain([self._schedule], ([self._booked(batch)] for batch in self._batches))
        async with self._models, showing_progress(self._tally, progress):
            for schedule in stages:
                await self._runner.play(schedule)
                if self._runner.mistakes:
                    raise InputError(self._mistaken(self._store.entrants()))
                await self._runner.play([self._hearings(*judge) for judge in self._judges])
                if self._runner.stopped.intersection(judges):
                    break
        if self._runner.mistakes and self._schedule:
            kept = "The episodes are stored, and `staghunt score` can judge them."
            raise RunStopped(f"{self._mistaken(judges)}\n{kept}")
        if self._runner.mistakes:
            raise InputError(self._mistaken(judges))

    def _recruiter(self, order: Order, stack: ExitStack) -> Recruiter:
        site: Site = Here(self._models)
        if order.scheduler:
            from staghunt.runner.cluster import joined

            site = stack.enter_context(joined(order.scheduler, self._models))
        budget = None if order.budget is None else Budget(order.budget, self._store.spent)
        traffic = Traffic(order.concurrency, budget, self._tally.waiting)
        return Recruiter(site, traffic, order.concurrency, self._store.entrants())

    def _enrol(self, recruits: Sequence[Recruit], order: Order) -> None:
        store, entrants = self._store, [one.entrant for one in recruits]
        settle_versions(self._path, store, entrants)
        conflicts.check_entrants(self._path, store, entrants)
        for one in recruits:
            store.add_entrant(one.entrant)
            if one.entrant.name in self._veterans and (tariff := tariff_of(one.settings)):
                store.reprice(one.entrant.name, tariff, every=one.settings.price is not None)
        if order.written:
            started = datetime.now(UTC).isoformat(timespec="seconds")
            store.add_command(Command(started, {**_versions()}, order.written))

    def _book(self, order: Order, planned: Sequence[Fixtures]) -> Iterator[Fixtures]:
        """With a rule to stop by, its suite is booked a few cases at a time."""
        for preparation, fixtures in zip(order.preparations, planned, strict=True):
            setup, rule = preparation.setup, order.stop_when
            stops = rule is not None and rule.suite == setup.suite
            self._store.add_suite(replace(setup, sequential=stops), preparation.cases)
            if rule and stops:
                check_rule(fixtures, rule, self._store)
                stopped = self._runner.stopped
                self._batches = batches(fixtures, rule, setup.seed, self._store, stopped)
            earlier = self._store.last_episode()
            yield self._booked(next(self._batches) if stops else fixtures)
            if not stops:
                count_looks(self._store, setup.suite, earlier)

    def _hearings(self, appointment: Appointment, judge: Recruit) -> Fixtures:
        suite = SUITES[appointment.suite]
        player, setup = judge.player(suite, {}), self._store.setups()[suite.name]
        assert player is not None
        plan = appointment.plan(setup, self._store, judge.entrant)
        if not any(next(iter(lane), None) for lane in plan.lanes()):
            log.warning("%s has nothing to read in %s.", appointment.name, suite.name)
        return self._booked(Fixtures(appointment.stored_under, plan, {appointment.name: player}))

    def _booked(self, fixtures: Fixtures) -> Fixtures:
        """A plan with nothing left to play is not gone through again."""
        before = self._tally.total
        with self._store.transaction():
            self._store.add_slots(fixtures.suite, self._counted(fixtures))
        return fixtures if self._tally.total > before else replace(fixtures, plan=Plan(0, list))

    def _counted(self, fixtures: Fixtures) -> Iterator[Slot]:
        for booking in self._store.due(chain.from_iterable(fixtures.plan.lanes())):
            self._tally.total += 1
            yield booking.slot

    def _mistaken(self, suspects: Iterable[str]) -> str:
        """Take this command's unpaid newcomers out again, and say what went wrong."""
        for name in {*suspects} - self._veterans:
            self._store.withdraw(name)
        return "\n".join(self._runner.mistakes)


def _versions() -> Mapping[str, str]:
    return {name: version(name) for name in _PACKAGES} | {"python": platform.python_version()}


def _fixtures(preparation: Preparation, recruits: Sequence[Recruit]) -> Fixtures:
    suite = SUITES[preparation.setup.suite]
    seated = [(r.entrant, p) for r in recruits if (p := r.player(suite, preparation.preferred))]
    plan = preparation.plan([entrant for entrant, _ in seated])
    return Fixtures(suite.name, plan, {entrant.name: player for entrant, player in seated})
