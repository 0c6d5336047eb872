"""What a command would cost, found without making a call or writing a file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path

from staghunt.core.identity import Json
from staghunt.core.scenario import Booking
from staghunt.core.setup import Entrant
from staghunt.core.suite import Preparation
from staghunt.models.prices import tariff_of
from staghunt.models.settings import ModelSettings
from staghunt.runner import conflicts
from staghunt.runner.estimates import Span, guessed, observed, prompt_bytes
from staghunt.runner.order import Order, check_size
from staghunt.runner.recruits import entrant_of
from staghunt.store.database import vacant
from staghunt.store.reader import RunReader, read_run
from staghunt.suites import SUITES

_SAMPLE = 8
_OBSERVED = 1000
_JUDGE_BYTES = 2500
"""What a judge's instructions and a short transcript add to the case."""


@dataclass
class Work:
    """Calls are counted before any asking again."""

    episodes: int = 0
    calls: Span = field(default_factory=Span)
    dollars: Span | None = field(default_factory=Span)
    """None where a price is unknown."""

    def add(self, calls: Span, dollars: Span | None) -> None:
        self.calls += calls
        self.dollars = self.dollars and dollars and self.dollars + dollars


@dataclass(frozen=True)
class Preview:
    parts: Mapping[tuple[str, str], Work]
    """What is still to play, by suite and group."""
    agents: Mapping[str, Work]


@dataclass
class _Due:
    """One group's."""

    episodes: int = 0
    verdicts: int = 0
    calls: dict[str, Span] = field(default_factory=lambda: defaultdict(Span))
    seated: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    sample: list[Booking] = field(default_factory=list)


def preview(order: Order, path: Path) -> Preview:
    parts, agents = defaultdict[tuple[str, str], Work](Work), defaultdict[str, Work](Work)
    with ExitStack() as stack:
        store = None if vacant(path) else stack.enter_context(read_run(path))
        entrants = list(_entrants(order, store))
        if store:
            conflicts.check_setups(path, store, (one.setup for one in order.preparations))
            conflicts.check_entrants(path, store, (e for e in entrants if not e.own))
        for preparation in order.preparations:
            suite = preparation.setup.suite
            for group, due in _due(preparation, entrants, store).items():
                parts[suite, group].episodes = due.episodes
                for name, episodes, calls, dollars in _bills(order, preparation, due, store):
                    agents[name].episodes += episodes
                    agents[name].add(calls, dollars)
                    parts[suite, group if name in order.agents else "judging"].add(calls, dollars)
    return Preview(dict(parts), dict(agents))


def _entrants(order: Order, store: RunReader | None) -> Iterator[Entrant]:
    stored = store.entrants() if store else {}
    for name, settings in order.agents.items():
        entrant = entrant_of(name, settings, order.templates.get(name, {}))
        if old := stored.get(name):
            # Local weights are taken to be unchanged, so that nothing is downloaded.
            entrant = replace(entrant, weights=old.weights).continuing(old)
        yield entrant


def _due(
    preparation: Preparation, entrants: Iterable[Entrant], store: RunReader | None
) -> dict[str, _Due]:
    scripts = {f"scripted/{script}" for script in SUITES[preparation.setup.suite].scripts}
    able = [entrant for entrant in entrants if not entrant.scripted or entrant.model in scripts]
    paying = {entrant.name for entrant in able if not entrant.scripted}
    check_size((plan := preparation.plan(able)).size)
    groups = defaultdict[str, _Due](_Due)
    bookings = chain.from_iterable(plan.lanes())
    for booking in store.due(bookings) if store else bookings:
        due = groups[booking.group]
        due.episodes += 1
        due.verdicts += booking.verdicts
        for agent in paying.intersection(booking.slot.agents):
            due.seated[agent] += 1
            due.calls[agent] += Span(*booking.calls) * booking.slot.agents.count(agent)
        if len(due.sample) < _SAMPLE:
            due.sample.append(booking)
    return groups


def _bills(
    order: Order, preparation: Preparation, due: _Due, store: RunReader | None
) -> Iterator[tuple[str, int, Span, Span | None]]:
    """Each payer's name, episodes, calls and dollars."""
    suite = preparation.setup.suite
    size = prompt_bytes(due.sample) if due.calls or due.verdicts else 0

    def each(name: str, settings: ModelSettings, under: str, more: int, paper: Json) -> Span | None:
        if (tariff := tariff_of(settings)) is None:
            return None
        seen = store.usages(under, name, _OBSERVED) if store else []
        limit = settings.max_tokens or paper.get("max_tokens")
        return observed(seen, tariff) if len(seen) > 1 else guessed(size + more, limit, tariff)

    for name, calls in due.calls.items():
        price = each(name, order.agents[name], suite, 0, preparation.preferred)
        yield name, due.seated[name], calls, price and price * calls
    for judge in (judge for judge in order.judges if judge.suite == suite and due.verdicts):
        price = each(judge.name, judge.settings, judge.stored_under, _JUDGE_BYTES, {})
        calls = Span(due.verdicts, due.verdicts)
        yield judge.name, due.verdicts, calls, price and price * calls
