"""What a command would cost, found without making a call or writing a file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.identity import Json
from staghunt.core.scenario import Job
from staghunt.core.suite import LoadedSuite
from staghunt.models.prices import pricing_of
from staghunt.models.settings import ModelSettings
from staghunt.runner.agents import agent_specs
from staghunt.runner.estimates import Range, guessed, observed, prompt_bytes
from staghunt.runner.registration import check_agents, check_setups
from staghunt.runner.request import RunRequest, check_size
from staghunt.store.database import is_missing_or_empty
from staghunt.store.reader import RunReader, read_run

_SAMPLE = 8
_OBSERVED = 1000
_JUDGE_BYTES = 2500
"""What a judge's instructions and a short transcript add to the case."""


@dataclass
class Work:
    """Calls are counted before any asking again."""

    episodes: int = 0
    calls: Range = field(default_factory=Range)
    dollars: Range | None = field(default_factory=Range)
    """None where a price is unknown."""

    def add(self, calls: Range, dollars: Range | None) -> None:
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
    calls: dict[str, Range] = field(default_factory=lambda: defaultdict(Range))
    seated: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    sample: list[Job] = field(default_factory=list)


def preview(request: RunRequest, path: Path) -> Preview:
    parts, agents = defaultdict[tuple[str, str], Work](Work), defaultdict[str, Work](Work)
    with ExitStack() as stack:
        store = None if is_missing_or_empty(path) else stack.enter_context(read_run(path))
        specs = list(_specs(request, store))
        if store:
            check_setups(path, store, (one.setup for one in request.suites))
            check_agents(path, store, (e for e in specs if not e.own))
        for loaded in request.suites:
            suite = loaded.setup.suite
            for group, due in _due(loaded, specs, store).items():
                parts[suite, group].episodes = due.episodes
                for name, episodes, calls, dollars in _bills(request, loaded, due, store):
                    agents[name].episodes += episodes
                    agents[name].add(calls, dollars)
                    parts[suite, group if name in request.agents else "judging"].add(calls, dollars)
    return Preview(dict(parts), dict(agents))


def _specs(request: RunRequest, store: RunReader | None) -> Iterator[AgentSpec]:
    stored = store.agent_specs() if store else {}
    for spec in agent_specs(request):
        old = stored.get(spec.name)
        if old is None:
            yield spec
        elif spec.own or spec.weights is None:
            # Local weights are taken to be unchanged, so that nothing is downloaded.
            yield replace(spec, weights=old.weights).continuing(old)
        else:
            yield spec.continuing(old)


def _due(
    loaded: LoadedSuite, specs: Iterable[AgentSpec], store: RunReader | None
) -> dict[str, _Due]:
    scripts = {f"scripted/{script}" for script in loaded.scripts}
    able = [spec for spec in specs if not spec.scripted or spec.model in scripts]
    paying = {spec.name for spec in able if not spec.scripted}
    check_size((plan := loaded.plan(able)).size)
    groups = defaultdict[str, _Due](_Due)
    jobs = chain.from_iterable(plan.lanes())
    for job in store.due(jobs) if store else jobs:
        due = groups[job.group]
        due.episodes += 1
        due.verdicts += job.verdicts
        for agent in paying.intersection(job.key.agents):
            due.seated[agent] += 1
            due.calls[agent] += Range(*job.calls) * job.key.agents.count(agent)
        if len(due.sample) < _SAMPLE:
            due.sample.append(job)
    return groups


def _bills(
    request: RunRequest, loaded: LoadedSuite, due: _Due, store: RunReader | None
) -> Iterator[tuple[str, int, Range, Range | None]]:
    """Each payer's name, episodes, calls and dollars."""
    suite = loaded.setup.suite
    size = prompt_bytes(due.sample) if due.calls or due.verdicts else 0

    def each(
        name: str, settings: ModelSettings, under: str, more: int, paper: Json
    ) -> Range | None:
        if (pricing := pricing_of(settings)) is None:
            return None
        seen = store.usages(under, name, _OBSERVED) if store else []
        limit = settings.max_tokens or paper.get("max_tokens")
        return observed(seen, pricing) if len(seen) > 1 else guessed(size + more, limit, pricing)

    for name, calls in due.calls.items():
        price = each(name, request.agents[name], suite, 0, loaded.preferred)
        yield name, due.seated[name], calls, price and price * calls
    for judge in (judge for judge in request.judges if judge.suite == suite and due.verdicts):
        price = each(judge.name, judge.settings, judge.stored_under, _JUDGE_BYTES, {})
        calls = Range(due.verdicts, due.verdicts)
        yield judge.name, due.verdicts, calls, price and price * calls
