"""What a command would cost, found without making a call or writing a file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from itertools import chain
from pathlib import Path

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.identity import Json
from staghunt.core.model import Billing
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
    """Episodes to play, with their calls and cost. Repeated questions are not counted."""

    episodes: int = 0
    calls: Range = field(default_factory=Range)
    dollars: Range | None = field(default_factory=Range)
    """None where a price is unknown."""

    def add(self, calls: Range, dollars: Range | None) -> None:
        self.calls += calls
        if self.dollars is None or dollars is None:
            self.dollars = None
        else:
            self.dollars += dollars


@dataclass(frozen=True)
class Preview:
    parts: Mapping[tuple[str, str], Work]
    """What is still to play, by suite and group."""
    agents: Mapping[str, Work]
    waves: Range | None
    """With batches, how many must follow one another."""
    in_batches: int
    """How many calls an earlier command has submitted."""


@dataclass
class _Due:
    """The work that is still to do in one group of jobs."""

    episodes: int = 0
    verdicts: int = 0
    waves: Range = field(default_factory=Range)
    calls: dict[str, Range] = field(default_factory=lambda: defaultdict(Range))
    episodes_by_agent: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    sample: list[Job] = field(default_factory=list)


def preview(request: RunRequest, path: Path) -> Preview:
    parts = defaultdict[tuple[str, str], Work](Work)
    agents = defaultdict[str, Work](Work)
    waves = Range()
    judged = False
    with ExitStack() as stack:
        store = None if is_missing_or_empty(path) else stack.enter_context(read_run(path))
        specs = list(_specs(request, store))
        if store:
            check_setups(path, store, (loaded.setup for loaded in request.suites))
            check_agents(path, store, (spec for spec in specs if not spec.own))
        for loaded in request.suites:
            suite = loaded.setup.suite
            for group, due in _due(loaded, specs, store).items():
                parts[suite, group].episodes = due.episodes
                waves = _longer(waves, due.waves)
                judged |= bool(due.verdicts) and any(job.suite == suite for job in request.judges)
                for name, episodes, calls, dollars in _costs(request, loaded, due, store):
                    agents[name].episodes += episodes
                    agents[name].add(calls, dollars)
                    part = group if name in request.agents else "judging"
                    parts[suite, part].add(calls, dollars)
        unused = store.batches.unused() if store else {}
    waves += Range(judged, judged)
    in_batches = sum(unused.get(name, 0) for name in agents)
    shown = waves if request.batches.submit and waves.high else None
    return Preview(dict(parts), dict(agents), shown, in_batches)


def _longer(one: Range, other: Range) -> Range:
    return Range(max(one.low, other.low), max(one.high, other.high))


def _waves(job: Job) -> Range:
    """A seat's calls follow one another, and all of them follow the episodes that the job needs."""
    return reduce(_longer, map(_waves, job.inputs), Range()) + Range(*job.calls)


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
    players = [spec for spec in specs if not spec.scripted or spec.model in scripts]
    unscripted = {spec.name for spec in players if not spec.scripted}
    plan = loaded.plan(players)
    check_size(plan.size)
    groups = defaultdict[str, _Due](_Due)
    jobs = chain.from_iterable(plan.lanes())
    due_jobs = store.due(jobs) if store else jobs
    for job in due_jobs:
        due = groups[job.group]
        due.episodes += 1
        due.verdicts += job.verdicts
        for agent in unscripted.intersection(job.key.agents):
            due.episodes_by_agent[agent] += 1
            due.calls[agent] += Range(*job.calls) * job.key.agents.count(agent)
        if not unscripted.isdisjoint(job.key.agents):
            due.waves = _longer(due.waves, _waves(job))
        if len(due.sample) < _SAMPLE:
            due.sample.append(job)
    return groups


def _costs(
    request: RunRequest, loaded: LoadedSuite, due: _Due, store: RunReader | None
) -> Iterator[tuple[str, int, Range, Range | None]]:
    """Yield the name, episodes, calls and dollars of each unscripted agent and each judge."""
    suite = loaded.setup.suite
    size = prompt_bytes(due.sample) if due.calls or due.verdicts else 0

    def cost_per_call(
        name: str, settings: ModelSettings, stored_under: str, extra_bytes: int, preferred: Json
    ) -> Range | None:
        if (listed := pricing_of(settings)) is None:
            return None
        pricing = partial(listed, billing=Billing(batch=request.batches.submit))
        usages = store.usages(stored_under, name, _OBSERVED) if store else []
        if len(usages) > 1:
            return observed(usages, pricing)
        limit = settings.max_tokens or preferred.get("max_tokens")
        return guessed(size + extra_bytes, limit, pricing)

    for name, calls in due.calls.items():
        price = cost_per_call(name, request.agents[name], suite, 0, loaded.preferred)
        yield name, due.episodes_by_agent[name], calls, None if price is None else price * calls
    for judge in request.judges:
        if judge.suite != suite or not due.verdicts:
            continue
        price = cost_per_call(judge.name, judge.settings, judge.stored_under, _JUDGE_BYTES, {})
        calls = Range(due.verdicts, due.verdicts)
        yield judge.name, due.verdicts, calls, None if price is None else price * calls
