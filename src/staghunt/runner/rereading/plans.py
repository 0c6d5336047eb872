"""Planning a run file's episodes again, from the commands that it records or a named study."""

import json
import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import BaseModel

from staghunt.core.agent import Script
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.names import BUILT_IN, OWN_DATA
from staghunt.core.scenario import Plan
from staghunt.core.stored import StoredSuite
from staghunt.files.plugins import refusing_plugins
from staghunt.files.schema import checked
from staghunt.files.settings import listed
from staghunt.files.sources import hides_a_data_set
from staghunt.mechanisms.strategies import load_strategy
from staghunt.runner.registration import check_setups
from staghunt.store.reader import RunReader
from staghunt.suites import BENCHMARKS, benchmark_named
from staghunt.suites.base import Benchmark


@dataclass(frozen=True)
class StoredPlan:
    """A plan that may also hold episodes which the run file never had."""

    suite: str
    plan: Plan
    scripts: Mapping[str, Script] = field(default_factory=dict)
    preferred: Mapping[str, Json] = field(default_factory=dict)


class Planner:
    def __init__(self, path: Path, store: RunReader, stack: ExitStack) -> None:
        self._path = path
        self._store = store
        self._stack = stack
        self._specs = store.agent_specs()
        self._studies = [command.study for command in store.commands()]

    def plans(self, study: Json) -> list[StoredPlan]:
        """`study` holds the keys of a study that the user named, or is None."""
        named = {name: benchmark_named(name) for name in study["suites"]} if study else {}
        setups = self._store.setups()
        held = {name: one for name, one in named.items() if one.name in setups}
        if study and not held:
            raise InputError(
                f"{self._path} has none of the study's suites. "
                "Name the study that made this run file."
            )
        plans: list[StoredPlan] = []
        for name, benchmark in held.items():
            plans += self._named(benchmark, study["suites"][name], study["agents"])
        for name in filter(BENCHMARKS.__contains__, setups):
            data = study["suites"][name].get("data") if name in held else None
            plans += self._recorded(BENCHMARKS[name], data)
        return plans

    def _named(self, benchmark: Benchmark[Any], keys: Json, agents: Json) -> Iterator[StoredPlan]:
        """The user named these settings, so their data and plug-ins are loaded."""
        settings = checked(benchmark.settings, _with_addresses(keys))
        stored = self._store.stored_suite(benchmark.name, self._path)
        rosters = [agents, *(study["agents"] for study in self._studies)]
        scripts = {**benchmark.scripts, **self._strategies(benchmark, agents)}
        yield from self._plans(benchmark, settings, stored, rosters, scripts)

    def _recorded(self, benchmark: Benchmark[Any], data: Json) -> list[StoredPlan]:
        """Plan the run file's commands, with no code but that of any `data` that the user named."""
        rosters = defaultdict[str, list[Json]](list)
        for study in self._studies:
            if benchmark.name in study["suites"]:
                rosters[json.dumps(study["suites"][benchmark.name])].append(study["agents"])
        plans: list[StoredPlan] = []
        for keys, agents in rosters.items():
            # The summary counts the episodes that no plan has.
            with suppress(InputError), refusing_plugins():
                settings, stored = self._from_file(benchmark, json.loads(keys), data)
                plans += self._plans(benchmark, settings, stored, agents, benchmark.scripts)
        return plans

    def _plans(
        self,
        benchmark: Benchmark[Any],
        settings: BaseModel,
        stored: StoredSuite,
        rosters: Iterable[Iterable[str]],
        scripts: Mapping[str, Script],
    ) -> Iterator[StoredPlan]:
        """Plan each command's agents by themselves, since a match can depend on who else plays."""
        assert stored.setup is not None
        with _quiet():
            loaded = benchmark.load(settings, stored.setup.seed, stored, self._stack)
        check_setups(self._path, self._store, [loaded.setup])
        supporting = benchmark.supporting_models(settings)
        for names in dict.fromkeys((*roster, *supporting) for roster in rosters):
            specs = [
                spec
                for spec in map(self._specs.get, names)
                if spec and (not spec.scripted or benchmark.accepts(_script(spec.model)))
            ]
            with suppress(InputError):  # These agents may have played under other settings.
                yield StoredPlan(benchmark.name, loaded.plan(specs), scripts, loaded.preferred)

    def _strategies(self, benchmark: Benchmark[Any], agents: Json) -> dict[str, Script]:
        """Load the study's own strategies. One whose code has changed is another player."""
        scripts = {}
        for name in agents.keys() & self._specs.keys():
            spec, script = self._specs[name], _script(agents[name]["model"])
            if spec.scripted and script not in benchmark.scripts and benchmark.accepts(script):
                plugin = load_strategy(script)
                if plugin.record.code == spec.weights:
                    scripts[_script(spec.model)] = Script(plugin.cls)
        return scripts

    def _from_file(
        self, benchmark: Benchmark[Any], keys: Json, data: Json
    ) -> tuple[BaseModel, StoredSuite]:
        """Put what the run file holds in place of the files that a command named."""
        stored = self._store.stored_suite(benchmark.name, self._path)
        assert stored.setup is not None
        keys = _with_addresses(keys) | {"prompts": None}
        keys = self._with_stored_conditions(keys, stored.setup.conditions)
        stored = replace(stored, built_in_prompts=stored.setup.prompts)
        if "mechanisms" in keys:
            keys["mechanisms"] = [one for one in keys["mechanisms"] if _built_in(benchmark, one)]
        if data:
            keys["data"] = data
        elif "data" in keys:
            keys, stored = _with_stored_cases(benchmark, keys, stored)
        return checked(benchmark.settings, keys), stored

    def _with_stored_conditions(self, keys: Json, conditions: Mapping[str, str]) -> Json:
        """A user's own condition is named after its file, and the run file has its text."""
        folder = Path(self._stack.enter_context(TemporaryDirectory()))

        def restored(item: Json) -> Json:
            if not isinstance(item, str) or item in conditions or Path(item).stem not in conditions:
                return item
            copy = folder / Path(item).name
            copy.write_text(conditions[copy.stem], encoding="utf-8")
            return str(copy)

        lists = {key for key, value in keys.items() if isinstance(value, list)}
        return keys | {
            key: [*map(restored, keys[key])] for key in lists - {"data", "cases", "tags"}
        }


def _with_stored_cases(
    benchmark: Benchmark[Any], keys: Json, stored: StoredSuite
) -> tuple[Json, StoredSuite]:
    """Load only staghunt's own data. A suite then takes other cases from the run file."""
    sources = listed(keys["data"])
    ours = [name for name in OWN_DATA if name in sources and not hides_a_data_set(name, Path())]
    if len(ours) == len(sources):
        return keys, stored
    if not benchmark.plays_stored_cases:
        raise InputError("its cases need their data")
    assert stored.setup is not None
    # A suite keeps a run file's copy of a case that has left staghunt's own data.
    setup = replace(stored.setup, data=BUILT_IN, sources=dict.fromkeys(OWN_DATA, (*stored.cases,)))
    chosen = {"data": [BUILT_IN, *ours], "cases": [*stored.cases], "tags": [], "limit": None}
    return keys | chosen, replace(stored, setup=setup)


def _built_in(benchmark: Benchmark[Any], mechanism: Json) -> bool:
    try:
        with refusing_plugins():
            checked(benchmark.settings, {"mechanisms": [mechanism]})
    except InputError:
        return False
    return True


def _with_addresses(keys: Json) -> Json:
    """A run file keeps no address, and a model's settings may need one. It is never called."""
    needy = (
        key
        for key, value in keys.items()
        if isinstance(value, dict) and str(value.get("model")).startswith("openai-compatible/")
    )
    return keys | {key: keys[key] | {"base_url": "http://unused.invalid"} for key in needy}


def _script(model: str) -> str:
    return model.removeprefix("scripted/")


@contextmanager
def _quiet() -> Iterator[None]:
    """A suite's warnings are about the run that it expects to follow."""
    log = logging.getLogger("staghunt.suites")
    level = log.level
    log.setLevel(logging.ERROR)
    try:
        yield
    finally:
        log.setLevel(level)
