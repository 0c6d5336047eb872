"""One command's work on a run file: check everything, record the plan, then play it."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from staghunt.agents.llm import LLMAgent
from staghunt.core import limits
from staghunt.core.agent import Agent, Script
from staghunt.core.episode import Ending, Slot
from staghunt.core.errors import InputError, refuse
from staghunt.core.setup import Entrant
from staghunt.core.suite import Preparation
from staghunt.models.providers import Connection, Providers
from staghunt.models.settings import ModelSettings
from staghunt.runner import conflicts
from staghunt.runner.play import Fixtures, Runner
from staghunt.runner.progress import Tally, show_progress
from staghunt.store.writer import RunWriter, write_run
from staghunt.study import Study
from staghunt.suites import SUITES


@dataclass(frozen=True)
class _Recruit:
    entrant: Entrant
    settings: ModelSettings
    connection: Connection | None
    """None for a scripted agent."""

    def player(self, preparation: Preparation) -> Agent | Script | None:
        """None where it is another suite's script."""
        if self.connection is None:
            return SUITES[preparation.setup.suite].scripts.get(self.settings.rest)
        return LLMAgent(
            self.connection.model,
            self.settings.sampling,
            preparation.preferred,
            self.connection.held_to_schema,
        )


class Session:
    """Building one blocks on files and downloads. Only `play` needs an event loop."""

    def __init__(
        self, study: Study, preparations: Sequence[Preparation], path: Path, store: RunWriter
    ) -> None:
        self._store = store
        self._tally = Tally()
        self._models = AsyncExitStack()
        self._runner = Runner(store, self._tally, study.concurrency)

        conflicts.check_setups(path, store, (preparation.setup for preparation in preparations))
        providers = Providers(self._models, study.concurrency, self._tally.waiting)
        recruits = {name: _recruit(name, agent, providers) for name, agent in study.agents.items()}
        conflicts.check_entrants(path, store, (recruit.entrant for recruit in recruits.values()))
        self._newcomers = recruits.keys() - store.entrants().keys()
        self._schedule = [_fixtures(preparation, recruits) for preparation in preparations]
        if (size := sum(fixtures.plan.size for fixtures in self._schedule)) > limits.EPISODES:
            raise InputError(
                f"the plan has {size:,} episodes, over the limit of {limits.EPISODES:,}. "
                "Use fewer repeats or agents, or a limit."
            )
        with store.transaction():
            for recruit in recruits.values():
                store.add_entrant(recruit.entrant)
            for preparation, fixtures in zip(preparations, self._schedule, strict=True):
                store.add_plan(preparation.setup, preparation.cases, self._counted(fixtures))

    def _counted(self, fixtures: Fixtures) -> Iterator[Slot]:
        for booking in chain.from_iterable(fixtures.plan.lanes()):
            self._tally.total += self._store.ending(booking.slot.id) in {None, Ending.ERROR}
            yield booking.slot

    async def play(self, *, progress: bool) -> None:
        async with self._models:
            if progress and self._tally.total:
                self._models.push_async_callback(
                    _cancel, asyncio.create_task(show_progress(self._tally))
                )
            await self._runner.play(self._schedule)
        if self._runner.mistakes:
            for agent in self._newcomers:
                self._store.withdraw(agent)
            refuse(self._runner.mistakes)


@contextmanager
def open_session(study: Study, path: Path) -> Iterator[Session]:
    chosen = study.suites.chosen().items()
    preparations = [SUITES[name].prepare(settings, study.seed) for name, settings in chosen]
    with write_run(path) as store:
        yield Session(study, preparations, path, store)


def _recruit(name: str, settings: ModelSettings, providers: Providers) -> _Recruit:
    if settings.provider == "scripted":
        return _Recruit(Entrant(name, settings.model, {}), settings, None)
    try:
        link = providers.connect(settings)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    entrant = Entrant(name, settings.model, settings.behaviour, link.held_to_schema, link.weights)
    return _Recruit(entrant, settings, link)


def _fixtures(preparation: Preparation, recruits: Mapping[str, _Recruit]) -> Fixtures:
    players = {name: player for name, r in recruits.items() if (player := r.player(preparation))}
    plan = preparation.plan([recruits[name].entrant for name in players])
    return Fixtures(preparation.setup.suite, plan, players)


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])
