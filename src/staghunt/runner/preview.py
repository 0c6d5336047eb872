"""What a command would cost, found without making a call or writing a file."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from staghunt.core.setup import Entrant
from staghunt.runner import conflicts
from staghunt.runner.session import check_size
from staghunt.store.reader import RunReader, read_run
from staghunt.study import Study
from staghunt.suites import SUITES


@dataclass
class Work:
    """Calls are counted before any asking again, and without a judge's."""

    episodes: int = 0
    fewest_calls: int = 0
    most_calls: int = 0


def preview(study: Study, path: Path) -> dict[tuple[str, str], Work]:
    """What is still to play, by suite and group."""
    work = defaultdict[tuple[str, str], Work](Work)
    with ExitStack() as stack:
        store = (
            stack.enter_context(read_run(path)) if path.exists() and path.stat().st_size else None
        )
        entrants = {entrant.name: entrant for entrant in _entrants(study, store)}
        for name, settings in study.suites.chosen().items():
            suite = SUITES[name]
            preparation = suite.prepare(settings, study.seed, stack)
            if store:
                conflicts.check_setups(path, store, [preparation.setup])
                conflicts.check_entrants(path, store, (e for e in entrants.values() if not e.own))
            able = [
                e
                for e in entrants.values()
                if not e.scripted or study.agents[e.name].rest in suite.scripts
            ]
            check_size((plan := preparation.plan(able)).size)
            for booking in chain.from_iterable(plan.lanes()):
                due = work[name, booking.group]
                if not store or store.due(booking.slot.id):
                    paying = sum(not entrants[agent].scripted for agent in booking.slot.agents)
                    due.episodes += 1
                    due.fewest_calls += paying * booking.calls[0]
                    due.most_calls += paying * booking.calls[1]
    return dict(work)


def _entrants(study: Study, store: RunReader | None) -> Iterator[Entrant]:
    stored = store.entrants() if store else {}
    for name, settings in study.agents.items():
        entrant = Entrant(name, settings.model, settings.behaviour)
        # Local weights are taken to be unchanged, so that nothing is downloaded.
        yield replace(entrant, weights=stored[name].weights) if name in stored else entrant
