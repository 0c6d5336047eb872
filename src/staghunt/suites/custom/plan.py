"""Loading a user's own suite, checking what it declares, and planning its episodes."""

import json
import re
import sys
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, redirect_stdout
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from staghunt.agents.guard import play_guarded
from staghunt.core.agent import Script
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Episode
from staghunt.core.errors import InputError, refuse
from staghunt.core.identity import Json, digest
from staghunt.core.rows import Metric
from staghunt.core.scenario import Job, Plan, Seat
from staghunt.core.setup import PluginRecord, Setup
from staghunt.core.stored import StoredSuite
from staghunt.core.suite import LoadedSuite
from staghunt.files.plugins import (
    PLUGIN_ERRORS,
    cause_of,
    load_plugin,
    require_methods,
    require_name,
)
from staghunt.files.prompts import Prompts
from staghunt.mechanisms.questions import PROMPTS
from staghunt.stats.sampling import stratified_order
from staghunt.suites.base import Benchmark
from staghunt.suites.custom.interface import CustomCase, CustomScript, CustomSuite, Player
from staghunt.suites.custom.results import (
    CUSTOM_CASE,
    DECLARATION,
    SCORES,
    Scores,
    SuiteDeclaration,
    declared_suite,
)

_MOST_SEATS = 100
_NAME = re.compile(r"[a-z][a-z0-9_]*")
_RESERVED_GROUPS = (
    "agent",
    "metric",
    "suite",
    "verdict",
    "ending",
    "opponent",
    "outcome",
    "from",
    "q",
)
"""The viewer's filters use these names."""


def load_custom_suite(reference: str, taken: Collection[str]) -> Benchmark[CustomSuite]:
    """`taken` holds the names of the built-in suites."""
    plugin = load_plugin("suite", reference, CustomSuite)
    require_methods(plugin, CustomSuite, "cases", "play")
    require_name(plugin, taken)
    cls = plugin.cls
    refuse([f"{reference}: {fault}" for fault in _declaration_faults(cls)])
    main, *others = cls.metrics
    # A baseline gate checks the headline metrics, so there must be one.
    declaration = SuiteDeclaration(str(cls.question), (replace(main, headline=True), *others))
    return Benchmark(
        **vars(declared_suite(cls.name, declaration)),
        settings=cls,
        load=partial(_load, plugin.record, declaration),
        scripts={name: Script.of(script) for name, script in cls.scripts.items()},
    )


def _declaration_faults(cls: type[CustomSuite]) -> Iterator[str]:
    if not _NAME.fullmatch(cls.name):
        yield "a rule could not name this suite. Write its name with _ in place of -."
    if not isinstance(cls.seats, int) or not 1 <= cls.seats <= _MOST_SEATS:
        yield f"`seats` must be a whole number from 1 to the limit of {_MOST_SEATS}."
    if not isinstance(cls.scripts, Mapping) or not all(map(callable, cls.scripts.values())):
        yield "`scripts` must map each name to a function of a case and a question."
    if "judge" in cls.model_fields:  # `--judge` would give it an address that must stay secret.
        yield "a setting cannot be named judge. Rename it."
    metrics = getattr(cls, "metrics", None)
    if (
        not metrics
        or not isinstance(metrics, list | tuple)
        or not all(isinstance(m, Metric) for m in metrics)
    ):
        yield "`metrics` must be a list of Metric. Give at least one."
        return
    names = [metric.name for metric in metrics]
    for metric in metrics:
        if not _NAME.fullmatch(str(metric.name)) or metric.name.endswith("_change"):
            yield f"{metric.name!r} cannot be a metric. Use lower case and _, and no final _change."
        if names.count(metric.name) > 1:
            yield f"two metrics are named {metric.name}. Rename one."
        if metric.better not in {"higher", "lower", None} or not isinstance(metric.meaning, str):
            yield f'write it like Metric("{metric.name}", "higher", "what it means").'
    if metrics[0].better != "higher":
        yield (
            "the first metric ranks the agents, so higher must be better. Put such a metric first."
        )


def _read_cases(suite: CustomSuite, source: str) -> dict[str, CustomCase]:
    try:
        with redirect_stdout(sys.stderr):
            cases = [_as_stored(case) for case in suite.cases()]
    except PLUGIN_ERRORS as error:
        raise InputError(
            f"{source} cannot give its cases: {cause_of(error)}. Correct it."
        ) from None
    faults = [] if cases else ["it has no case. Add one."]
    counts = Counter(case.id for case in cases)
    faults += (
        f"two cases have the id {name!r}. Change one." for name, n in counts.items() if n > 1
    )
    for group in sorted({group for case in cases for group in case.groups}):
        if group in _RESERVED_GROUPS or not _NAME.fullmatch(group):
            faults.append(f"{group!r} cannot be a group. Use another name, in lower case and _.")
    refuse([f"{source}: {fault}" for fault in faults])
    return {case.id: case for case in cases}


def _as_stored(case: object) -> CustomCase:
    """A case is played as the run file gives it back, so that a resumed run plays the same."""
    if not isinstance(case, CustomCase):
        raise TypeError(f"each must be a CustomCase, not {type(case).__name__}")
    return CUSTOM_CASE.load_text(json.dumps(vars(case), allow_nan=False))


def _load(
    record: PluginRecord,
    declaration: SuiteDeclaration,
    suite: CustomSuite,
    seed: int,
    stored: StoredSuite,
    stack: ExitStack,
) -> LoadedSuite:
    cases = _read_cases(suite, record.source)
    contents = {name: digest(CUSTOM_CASE.dump(case)) for name, case in cases.items()}
    data_hash = digest(contents)
    dimensions = tuple(dict.fromkeys(group for case in cases.values() for group in case.groups))
    prompts = Prompts.load(
        suite.name, [PROMPTS], None, stored.setup.prompts if stored.setup else None
    )
    settings = suite.model_dump(mode="json", exclude={*CustomSuite.model_fields})
    setup = Setup(
        suite.name,
        "default",
        seed,
        record.source,
        data_hash,
        {name: text for name, text in prompts.sources.items() if name.startswith("answer")},
        options={f"setting {key}": value for key, value in settings.items()},
        plugins={f"suite {suite.name}": record},
        declaration=DECLARATION.dump(replace(declaration, dimensions=dimensions)),
    )
    kept = stored.decoded_cases(CUSTOM_CASE)
    setup = stored.continued(setup, [name for name in kept if cases.get(name) != kept[name]])
    strata = {name: digest(case.groups) for name, case in cases.items()}
    sample = stored.sample(stratified_order(strata, seed), data_hash, suite.limit)

    def lane(spec: AgentSpec) -> Iterator[Job]:
        for repeat, name in product(range(suite.repeats), sample):
            key = setup.episode_key(name, contents[name], {}, (spec,) * suite.seats, repeat)
            yield Job(key, _CustomScenario(suite, record.source, cases[name], prompts))

    def plan(specs: Sequence[AgentSpec]) -> Plan:
        return Plan(len(specs) * suite.repeats * len(sample), lambda: map(lane, specs))

    return LoadedSuite(setup, {name: CUSTOM_CASE.dump(cases[name]) for name in sample}, {}, plan)


@dataclass(frozen=True, slots=True)
class _CustomScenario:
    suite: CustomSuite
    source: str
    case: CustomCase
    prompts: Prompts

    async def play(self, seats: Sequence[Seat[CustomScript]], inputs: Sequence[Episode]) -> Json:
        return SCORES.dump(await play_guarded(self.source, seats, self._play))

    async def _play(self, seats: Sequence[Seat[CustomScript]]) -> Scores:
        case = deepcopy(self.case)  # What one episode changes must not reach the next.
        choices: list[list[str | None]] = [[] for _ in seats]
        players = [Player(seat, case, self.prompts, choices[n]) for n, seat in enumerate(seats)]
        scores = await self.suite.play(case, players)
        names = [metric.name for metric in self.suite.metrics]
        if not isinstance(scores, Mapping) or scores.keys() != {*names}:
            raise ValueError(
                f"play must return a score for each of {', '.join(names)}, and no more"
            )
        for name, score in scores.items():
            if score is not None and not 0 <= score <= 1:
                raise ValueError(f"{name} is {score!r}, and a score must be from 0 to 1, or None")
        return Scores(
            {name: None if score is None else float(score) for name, score in scores.items()},
            tuple(map(tuple, choices)) if any(choices) else (),
        )
