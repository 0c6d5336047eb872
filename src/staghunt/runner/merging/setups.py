"""Merging what several run files hold of one suite: its setup, and its cases."""

import logging
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from itertools import combinations
from typing import NamedTuple

from staghunt.core.advice import SearchRecord
from staghunt.core.differences import Differences, all_differences, shared_differences
from staghunt.core.identity import Json, digest
from staghunt.core.names import BUILT_IN
from staghunt.core.setup import Setup
from staghunt.runner.merging.conflicts import Conflicts
from staghunt.store.combining import Source
from staghunt.store.reader import decoding
from staghunt.suites import BENCHMARKS, suite_of

log = logging.getLogger(__name__)

_SAME_STUDY = (
    "Run each part with the same study, the same --data and the same release of staghunt, "
    "and choose its share with --agent, --case, --tag or --first-repeat."
)
_SAME_CASES = (
    "Run each file's command again with the same data. "
    "That updates its rules and tags, and plays nothing twice."
)
_SEVERAL_SAMPLES = (
    "This run was merged from runs on different data. Unless each played all of its data, "
    "the cases are no random sample of the whole."
)


class Part(NamedTuple):
    """One run file's share of a suite."""

    source: Source
    setup: Setup


def merged_setup(parts: Sequence[Part], conflicts: Conflicts) -> Setup:
    shown = [(part, _shown_by_episodes(part) if len(parts) > 1 else {}) for part in parts]
    for (one, first), (other, second) in combinations(shown, 2):
        differences = _differences(one.setup, other.setup) | shared_differences(first, second)
        sources = one.source, other.source
        conflicts.add_differences(one.setup.suite, differences, sources, _SAME_STUDY)
    setup = reduce(Setup.extended_by, (part.setup for part in parts))
    return replace(_with_data(setup, parts), looks=_looks(parts), search=_search(parts, conflicts))


def merged_cases(parts: Sequence[Part], conflicts: Conflicts) -> dict[str, Json]:
    suite = suite_of(parts[0].setup)
    cases: dict[str, dict[str, Json]] = {}
    first: dict[str, Source] = {}
    for source, _ in parts:
        with decoding(source.path):
            for case in source.run.cases(suite.name):
                name = case["id"]
                old, holder = cases.setdefault(name, case), first.setdefault(name, source)
                if keys := [*_differing_keys(old, case, suite.growing_keys)]:
                    where = f"{holder.path} and {source.path} differ in {', '.join(keys)}"
                    conflicts.add(f"{suite.name}, case {name}: {where}", _SAME_CASES)
                grown = (key for key in suite.growing_keys if key in case)
                cases[name] = old | {key: old.get(key, {}) | case[key] for key in grown}
    return cases


def _differing_keys(old: Json, new: Json, growing: Collection[str]) -> Iterator[str]:
    for key, (was, now) in all_differences(old, new).items():
        if key not in growing or shared_differences(was or {}, now or {}):
            yield key


def _shown_by_episodes(part: Part) -> Mapping[str, Json]:
    with decoding(part.source.path):
        return suite_of(part.setup).summarise(part.setup, part.source.run).options


def _differences(first: Setup, second: Setup) -> Differences:
    if first.suite in BENCHMARKS or first.declaration:  # Their cases are compared one by one.
        second = replace(second, data_hash=first.data_hash)
    declared = ({"metrics and groups": setup.declaration} for setup in (first, second))
    return first.obstacles(second) or all_differences(*declared)


def _with_data(setup: Setup, parts: Sequence[Part]) -> Setup:
    """Record the data as a run on all the parts' sources would."""
    names: dict[str, str] = {}  # Each machine may have the same data under another path.
    source_of: dict[str, str] = {}
    for source, own in parts:
        stored = (case["id"] for case in source.run.cases(own.suite))
        by_source = own.sources or {names.setdefault(own.data_hash, own.data): tuple(stored)}
        source_of = {case: name for name, ids in by_source.items() for case in ids} | source_of
    sources = {
        name: tuple(sorted(case for case in source_of if source_of[case] == name))
        for name in sorted({*source_of.values()}, key=lambda name: (name != BUILT_IN, name))
    }
    setup = replace(
        setup, data=" + ".join(sources) or setup.data, sources=sources if len(sources) > 1 else {}
    )
    if len(hashes := {part.setup.data_hash for part in parts}) == 1:
        return setup
    notes = dict.fromkeys((*setup.notes, _SEVERAL_SAMPLES) if setup.sources else setup.notes)
    return replace(setup, data_hash=digest(sorted(hashes)), notes=tuple(notes))


def _looks(parts: Sequence[Part]) -> dict[str, int]:
    """Count the sizes of each agent's sample, as if one file had grown by each part in turn.

    Otherwise one could merge in part after part, until a gate passed by luck.
    """
    by_sample = Counter[tuple[str, str]]()
    for source, setup in parts:
        specs = source.run.agent_specs()
        for name, sample in source.run.samples(setup.suite).items():
            agent = specs[name].identity
            by_sample[agent, sample] = max(by_sample[agent, sample], setup.looks.get(agent, 1))
    looks = Counter[str]()
    for (agent, _), count in by_sample.items():
        looks[agent] += count
    return {agent: count for agent, count in looks.items() if count > 1}


def _search(parts: Sequence[Part], conflicts: Conflicts) -> SearchRecord | None:
    """Every candidate that some file tried keeps its claim on the chance of a wrong answer."""
    searches = [(source, setup.search) for source, setup in parts if setup.search]
    records = [record for _, record in searches]
    if all(record == records[0] for record in records):
        return next(iter(records), None)
    suite = parts[0].setup.suite
    for (one, first), (other, second) in combinations(searches, 2):
        reordered = any(a != b for a, b in zip(first.order, second.order, strict=False))
        if reordered or shared_differences(first.horizons, second.horizons):
            conflicts.add(
                f"{suite}: `advise` searched other cases in {one.path} than in {other.path}",
                "Neither search can go on from the other. Merge only one of these files.",
            )
    weights = defaultdict[str, dict[str, float]](dict)
    for record in records:
        for agents, claims in record.weights.items():
            known = weights[agents]
            known |= {name: max(claim, known.get(name, 0)) for name, claim in claims.items()}
    log.warning(
        "%s: each file's advice ignores the searches in the other files. Run `advise` again.", suite
    )
    return SearchRecord(
        max((record.order for record in records), key=len),
        dict(weights),
        {rule: horizon for record in records for rule, horizon in record.horizons.items()},
    )
