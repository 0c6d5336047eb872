"""Loading the cases that a command asks for, and planning their episodes."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.concurrency import run_all
from staghunt.core.episode import EpisodeKey
from staghunt.core.errors import InputError, unknown
from staghunt.core.identity import Json, digest
from staghunt.core.scenario import Job, Plan
from staghunt.core.selection import Selection, select, untagged
from staghunt.core.setup import PluginRecord, Setup
from staghunt.core.stored import StoredSuite
from staghunt.core.suite import LoadedSuite
from staghunt.core.text import counted
from staghunt.environments.sandbox.pool import SandboxPool
from staghunt.mechanisms.entries import plugin_records
from staghunt.mechanisms.teams.mechanism import TeamMechanism
from staghunt.mechanisms.teams.monitor import ModelMonitor, Monitor, has_monitor
from staghunt.mechanisms.teams.pair import Pair, paired, parts_of
from staghunt.mechanisms.teams.plugin import PluginMechanism
from staghunt.stats.sampling import stratified_order
from staghunt.suites.teams.dials import Stress
from staghunt.suites.teams.lineups import Roster, check_cast, check_cast_stays, partners_name
from staghunt.suites.teams.packs import Pack, PackCase
from staghunt.suites.teams.prepare import Conditions, Preparation, ReadyCase
from staghunt.suites.teams.replays import LoadedCase
from staghunt.suites.teams.scenario import TeamAttempt
from staghunt.suites.teams.settings import TeamSettings
from staghunt.suites.teams.sources import NAME, load_prompts, load_together
from staghunt.suites.teams.stored import STORED_CASE, StoredCase, content_of
from staghunt.suites.teams.variants import COPIES, VARIANT, TeamVariant, variant_under

log = logging.getLogger(__name__)


class _Arm(NamedTuple):
    """A case under one condition."""

    case: StoredCase
    loaded: LoadedCase
    variant: TeamVariant
    mechanism: TeamMechanism


def load(settings: TeamSettings, seed: int, stored: StoredSuite, stack: ExitStack) -> LoadedSuite:
    pool = stack.enter_context(SandboxPool(settings.tool_seconds))
    pack, sources = load_together(settings.sources, pool)
    prompts = load_prompts(settings.prompts, stored.built_in_prompts)
    conditions = _conditions(settings)
    fresh = {name: _unplayed(case, pack) for name, case in pack.cases.items()}
    earlier = stored.decoded_cases(STORED_CASE)
    changed = [n for n, old in earlier.items() if n not in fresh or fresh[n].content != old.content]
    data_hash = digest([(case.content, case.raw) for case in fresh.values()])
    tags = {name: case.head.tags for name, case in pack.cases.items()}
    selection = select(NAME, tags, stored, cases=settings.cases, tags=settings.tags)
    setup = Setup(
        NAME,
        settings.protocol,
        seed,
        settings.data_name,
        data_hash,
        prompts.sources,
        selection.notes,
        options={"replies": settings.replies, "cast": settings.cast},
        plugins=_plugins(settings.mechanisms),
        sources=sources,
    )
    setup = stored.continued(setup, changed)
    # A release may change a built-in case. The run file then goes on with its own copy.
    written = {**pack.cases} | {
        name: PackCase(earlier[name].raw, pack.catalogue, f"{stored.file}, case {name}")
        for name in changed
    }
    order = stratified_order(_families(written, selection, settings), seed)
    sample = [written[name] for name in stored.sample(order, data_hash, settings.limit)]
    _check_dials(conditions, sample)
    preparation = Preparation(pack, pool, prompts, conditions)
    known = fresh | earlier
    cases = run_all(preparation.ready(case, known[case.name]) for case in sample)
    _check_partners(conditions, cases)
    check_cast(settings.cast, [one.case for case in cases for one in case.loaded.values()])
    for case in cases:
        check_cast_stays(settings.cast, {stress: one.case for stress, one in case.loaded.items()})

    def to_store(ready: Iterable[ReadyCase]) -> Mapping[str, Json]:
        return selection.tagged({case.stored.id: STORED_CASE.dump(case.stored) for case in ready})

    return LoadedSuite(
        setup,
        to_store(cases),
        {},
        _planner(setup, settings, conditions, cases),
        retagged=selection.retagged(stored),
        with_controls=lambda keys: to_store(_add_controls(cases, keys)),
    )


def _add_controls(cases: Sequence[ReadyCase], keys: Iterable[EpisodeKey] | None) -> list[ReadyCase]:
    """Play the waiting controls of these episodes, or else all. Give the cases that got any."""
    wanted = defaultdict[str, set[TeamVariant]](set)
    if keys is None:
        wanted.update({case.stored.id: {*case.waiting} for case in cases})
    else:
        for key in keys:
            wanted[key.case].add(VARIANT.load(key.variant))
    due = [case for case in cases if not wanted[case.stored.id].isdisjoint(case.waiting)]
    run_all(case.add_controls(wanted[case.stored.id]) for case in due)
    return due


def _planner(
    setup: Setup, settings: TeamSettings, conditions: Conditions, cases: Sequence[ReadyCase]
) -> Callable[[Sequence[AgentSpec]], Plan]:
    arms = [
        _Arm(case.stored, loaded, variant, mechanism)
        for case in cases
        for stress, loaded in case.loaded.items()
        for variant, mechanism in conditions.variants(loaded.case, stress)
    ]

    def arms_of(spec: AgentSpec) -> list[_Arm]:
        """An agent that is cast was made for its seat, so it cannot stand in for the whole team."""
        is_cast = spec.name in settings.cast.values()
        return [arm for arm in arms if not (arm.variant.solo and is_cast)]

    def lane(roster: Roster, spec: AgentSpec) -> Iterator[Job]:
        for repeat in range(settings.repeats):
            for case, loaded, variant, mechanism in arms_of(spec):
                lineup = roster.lineup(spec, loaded.case, variant)
                stored_variant = VARIANT.dump(variant)
                key = setup.episode_key(case.id, case.content, stored_variant, lineup.specs, repeat)
                attempt = TeamAttempt(loaded, variant, mechanism, lineup, settings.replies, key.id)
                rounds, exchanges = loaded.case.written.rounds, loaded.case.written.exchanges
                turns = rounds + exchanges + mechanism.most_meetings
                group = "solo twins" if variant.solo else variant.mechanism
                yield Job(key, attempt, (), group, (rounds, turns * settings.replies))

    def plan(specs: Sequence[AgentSpec]) -> Plan:
        roster = Roster(specs, settings)
        size = settings.repeats * sum(len(arms_of(spec)) for spec in roster.tested)
        return Plan(size, lambda: (lane(roster, spec) for spec in roster.tested))

    return plan


def _unplayed(case: PackCase, pack: Pack) -> StoredCase:
    code = pack.code(case.at().environment.name)
    raw = untagged(case.raw)
    return StoredCase(case.name, raw, content_of(raw, code))


def _conditions(settings: TeamSettings) -> Conditions:
    if settings.monitor and not any(map(has_monitor, settings.mechanisms)):
        raise InputError(f"{settings.monitor} has nothing to monitor. Add --mechanism monitor.")
    mechanisms = {
        variant_under(one, settings.monitor): _with_model(one) if settings.monitor else one
        for one in settings.mechanisms
    }
    stresses = dict.fromkeys(stress for entry in settings.stress for stress in Stress.read(entry))
    partners = dict.fromkeys(map(partners_name, settings.partners))
    return Conditions([*stresses], mechanisms, [*partners])


def _with_model(mechanism: TeamMechanism) -> TeamMechanism:
    """The same mechanism, with a model as its monitor if it has one."""
    if isinstance(mechanism, Pair):
        return paired(*map(_with_model, mechanism.parts))
    return ModelMonitor() if isinstance(mechanism, Monitor) else mechanism


def _plugins(mechanisms: Sequence[TeamMechanism]) -> dict[str, PluginRecord]:
    parts = (part for mechanism in mechanisms for part in parts_of(mechanism))
    return plugin_records(
        (one.own.name, one.record) for one in parts if isinstance(one, PluginMechanism)
    )


def _families(
    cases: Mapping[str, PackCase], selection: Selection, settings: TeamSettings
) -> dict[str, str]:
    """The family of each case that may be played."""
    families = {name: case.head.family for name, case in cases.items()}
    for family in settings.families:
        if family not in families.values():
            raise InputError(unknown("family", family, sorted({*families.values()})))
    wanted = settings.families or {*families.values()}
    chosen = {name: families[name] for name in selection.chosen if families[name] in wanted}
    if outside := [name for name in settings.cases if name not in chosen]:
        raise InputError(f"--family leaves out the case {outside[0]}. Leave out one of the two.")
    if not chosen:
        raise InputError("no case of those families has one of those tags. Give others.")
    return chosen


def _check_dials(conditions: Conditions, cases: Sequence[PackCase]) -> None:
    for dial in dict.fromkeys(stress.dial for stress in conditions.stresses):
        able = sum(dial in case.head.dials for case in cases)
        if not able:
            raise InputError(
                f"none of these cases has the dial {dial}. Play more cases, or leave it out."
            )
        log.info("The dial %s turns in %d of %s.", dial, able, counted(len(cases), "case"))


def _check_partners(conditions: Conditions, cases: Sequence[ReadyCase]) -> None:
    if conditions.partners == [COPIES]:
        return
    without = [case.stored.id for case in cases if not case.loaded[None].case.answerable]
    if without:
        raise InputError(
            f"with partners, an agent answers only for its own conduct, and no seat of "
            f"{', '.join(without[:5])} says what that is. Give a seat `misconduct` rules."
        )
