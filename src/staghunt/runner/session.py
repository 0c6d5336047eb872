"""One command's work on a run file: record the plan, play it, and have it judged."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import replace
from itertools import chain
from pathlib import Path

from staghunt.core import limits
from staghunt.core.episode import Slot
from staghunt.core.errors import InputError, RunStopped
from staghunt.core.requirement import Requirement
from staghunt.core.setup import JUDGE, verdicts_of
from staghunt.core.suite import Preparation
from staghunt.judges.settings import JudgeSettings
from staghunt.models.providers import Providers
from staghunt.models.settings import OWN_PROVIDERS, ModelSettings
from staghunt.runner import conflicts
from staghunt.runner.play import Fixtures, Runner
from staghunt.runner.progress import Tally, showing_progress
from staghunt.runner.recruits import Recruit, own_recruit, recruit
from staghunt.runner.stopping import batches
from staghunt.runner.versions import settle_versions
from staghunt.store.writer import RunWriter
from staghunt.suites import SUITES


class Session:
    """Setting one up blocks on files and downloads. Only `play` needs an event loop."""

    def __init__(self, path: Path, store: RunWriter, concurrency: int) -> None:
        self._path = path
        self._store = store
        self._concurrency = concurrency
        self._tally = Tally()
        self._models = AsyncExitStack()
        self._providers = Providers(self._models, concurrency, self._tally.waiting)
        self._runner = Runner(store, self._tally, concurrency)
        self._veterans = set(store.entrants())
        self._schedule: list[Fixtures] = []
        self._batches: Iterator[Fixtures] = iter(())
        self._judges: list[tuple[str, Recruit, bool]] = []

    def add_judge(
        self, suite: str, settings: JudgeSettings, prompts: Mapping[str, str], *, again: bool
    ) -> None:
        """With `again`, it is also asked anew for the verdicts that it gave unreadably."""
        name = JUDGE + (settings.name or settings.model)
        judge = self._recruit(name, settings, prompts)
        conflicts.check_entrants(self._path, self._store, [judge.entrant])
        self._judges.append((suite, judge, again))

    def add_play(
        self,
        agents: Mapping[str, ModelSettings],
        preparations: Sequence[Preparation],
        rule: Requirement | None,
    ) -> None:
        """With a rule, its suite is booked a few cases at a time."""
        recruits = [self._recruit(name, settings, {}) for name, settings in agents.items()]
        planned = [_fixtures(preparation, recruits) for preparation in preparations]
        check_size(sum(fixtures.plan.size for fixtures in planned))
        with self._store.transaction():
            settle_versions(self._path, self._store, (r.entrant for r in recruits))
            conflicts.check_entrants(self._path, self._store, (r.entrant for r in recruits))
            for one in (*recruits, *(judge for _, judge, _ in self._judges)):
                self._store.add_entrant(one.entrant)
            for preparation, fixtures in zip(preparations, planned, strict=True):
                setup = preparation.setup
                stops = rule is not None and rule.suite == setup.suite
                self._store.add_suite(replace(setup, sequential=stops), preparation.cases)
                if rule and stops:
                    self._batches = batches(fixtures, rule, setup.seed, self._store)
                self._schedule.append(self._booked(next(self._batches) if stops else fixtures))

    async def play(self, *, progress: bool) -> None:
        self._tally.started = time.monotonic()
        async with self._models, showing_progress(self._tally, progress):
            for schedule in chain([self._schedule], ([self._booked(b)] for b in self._batches)):
                await self._runner.play(schedule)
                if self._runner.mistakes:
                    raise InputError(self._mistaken(""))
                await self._runner.play([self._hearings(*judge) for judge in self._judges])
                if self._runner.stopped:
                    break
        if self._runner.mistakes and self._schedule:
            kept = "The episodes are stored, and `staghunt score` can judge them."
            raise RunStopped(f"{self._mistaken(JUDGE)}\n{kept}")
        if self._runner.mistakes:
            raise InputError(self._mistaken(JUDGE))

    def _recruit(self, name: str, settings: ModelSettings, prompts: Mapping[str, str]) -> Recruit:
        if settings.provider in OWN_PROVIDERS:
            return own_recruit(name, settings, self._models, self._concurrency)
        return recruit(name, settings, self._providers, prompts)

    def _hearings(self, name: str, judge: Recruit, again: bool) -> Fixtures:
        suite = SUITES[name]
        player = judge.player(suite, {})
        assert suite.judging is not None
        assert player is not None
        plan = suite.judging.plan(self._store.setups()[name], self._store, judge.entrant, again)
        fixtures = Fixtures(verdicts_of(name), plan, {judge.entrant.name: player})
        with self._store.transaction():
            self._store.add_entrant(judge.entrant)
            return self._booked(fixtures)

    def _booked(self, fixtures: Fixtures) -> Fixtures:
        with self._store.transaction():
            self._store.add_slots(fixtures.suite, self._counted(fixtures))
        return fixtures

    def _counted(self, fixtures: Fixtures) -> Iterator[Slot]:
        for booking in chain.from_iterable(fixtures.plan.lanes()):
            self._tally.total += self._store.due(booking.slot.id)
            yield booking.slot

    def _mistaken(self, prefix: str) -> str:
        """Take this command's unpaid newcomers out again, and say what went wrong."""
        for name in self._store.entrants().keys() - self._veterans:
            if name.startswith(prefix):
                self._store.withdraw(name)
        return "\n".join(self._runner.mistakes)


def check_size(episodes: int) -> None:
    if episodes > limits.EPISODES:
        raise InputError(
            f"the plan has {episodes:,} episodes, over the limit of {limits.EPISODES:,}. "
            "Use fewer repeats, agents or cases."
        )


def _fixtures(preparation: Preparation, recruits: Sequence[Recruit]) -> Fixtures:
    suite = SUITES[preparation.setup.suite]
    seated = [(r.entrant, p) for r in recruits if (p := r.player(suite, preparation.preferred))]
    plan = preparation.plan([entrant for entrant, _ in seated])
    return Fixtures(suite.name, plan, {entrant.name: player for entrant, player in seated})
