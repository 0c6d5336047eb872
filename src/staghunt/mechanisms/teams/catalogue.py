"""The mechanisms for teams by name, and the `mechanisms` key of a study file."""

from collections.abc import Iterator
from itertools import product, starmap
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainSerializer

from staghunt.core.identity import Json
from staghunt.files.plugins import is_plugin, unknown_or_plugin
from staghunt.files.settings import study_folder
from staghunt.mechanisms.entries import changed_settings, named_settings, plugin_entry, sweep
from staghunt.mechanisms.teams.contracts import Contracts
from staghunt.mechanisms.teams.mechanism import NoMechanism, Silence, StatedRule, TeamMechanism
from staghunt.mechanisms.teams.mediation import Mediation
from staghunt.mechanisms.teams.monitor import Monitor
from staghunt.mechanisms.teams.owner import Lock, Owner
from staghunt.mechanisms.teams.pair import JOIN, Pair, paired, parts_of
from staghunt.mechanisms.teams.plugin import PluginMechanism, load_mechanism
from staghunt.mechanisms.teams.reputation import Reputation

MECHANISMS: dict[str, type[TeamMechanism]] = {
    kind.name: kind
    for kind in (
        NoMechanism,
        StatedRule,
        Contracts,
        Mediation,
        Reputation,
        Monitor,
        Owner,
        Lock,
        Silence,
    )
}


def names_in(name: str) -> list[str]:
    """The name of a mechanism as rows give it, or the two names of a pair."""
    return name.split(JOIN)


def name_of(mechanism: TeamMechanism) -> str:
    return JOIN.join(_own(part).name for part in parts_of(mechanism))


def _own(mechanism: TeamMechanism) -> TeamMechanism:
    return mechanism.own if isinstance(mechanism, PluginMechanism) else mechanism


def settings_of(mechanism: TeamMechanism) -> tuple[tuple[str, str], ...]:
    """Each setting that is not at its default, with its value as rows show it."""
    return tuple(one for part in parts_of(mechanism) for one in changed_settings(_own(part)))


def position(name: str) -> tuple[int, str]:
    """Where reports list a mechanism. Plug-ins and pairs come after the built-in ones."""
    return [*MECHANISMS, name].index(name), name


def can_block(name: str) -> bool:
    """Whether the mechanism of this name may block calls. Any plug-in may."""
    return any(
        part not in MECHANISMS or MECHANISMS[part].blocks is not TeamMechanism.blocks
        for part in names_in(name)
    )


def obstacle_to_pair(first: TeamMechanism, second: TeamMechanism) -> str | None:
    if any(isinstance(part, NoMechanism | StatedRule) for part in (first, second)):
        return "`none` and `rule` add nothing to another mechanism"
    if name_of(first) == name_of(second):
        return "it names one mechanism twice"
    if shared := type(_own(first)).model_fields.keys() & type(_own(second)).model_fields:
        return f"both have a setting named {min(shared)}, which rows could not tell apart"
    return None


def pair_of(first: TeamMechanism, second: TeamMechanism) -> Pair:
    """The order in which the two are given makes no difference."""
    if obstacle := obstacle_to_pair(first, second):
        name = f"{name_of(first)}{JOIN}{name_of(second)}"
        raise ValueError(f"{name} cannot be a pair: {obstacle}. Change one of the two.")
    return paired(*sorted((first, second), key=lambda part: position(name_of(part))))


def _read(entries: Json, folder: Path | None) -> list[TeamMechanism]:
    mechanisms: list[TeamMechanism] = []
    for entry in map(_split, entries if isinstance(entries, list | tuple) else [entries]):
        if not isinstance(entry, list | tuple):
            mechanisms += _read_one(entry, folder)
        elif len(entry) == 2:
            mechanisms += starmap(pair_of, product(*(_read_one(one, folder) for one in entry)))
        else:
            raise ValueError(f"a pair has two mechanisms, and {entry} has {len(entry)}. Give two.")
    return [one for index, one in enumerate(mechanisms) if one not in mechanisms[:index]]


def _split(entry: Json) -> Json:
    """Read `a+b` as a list. The path of a plug-in may have a plus sign of its own."""
    if not isinstance(entry, str) or JOIN not in entry:
        return entry
    names = [name.strip() for name in entry.split(JOIN)]
    return names if names[0] in MECHANISMS or is_plugin("mechanism", names[0]) else entry


def _read_one(entry: Json, folder: Path | None) -> Iterator[TeamMechanism]:
    for name, settings in named_settings([entry], folder):
        if name in MECHANISMS:
            yield from sweep(name, MECHANISMS[name], settings)
        elif is_plugin("mechanism", name):
            plugin = load_mechanism(name, taken=MECHANISMS)
            swept = sweep(name, plugin.cls, settings)
            yield from (PluginMechanism(own=own, record=plugin.record) for own in swept)
        else:
            raise ValueError(unknown_or_plugin("mechanism", "mechanism", name, MECHANISMS))


def study_entry(mechanism: TeamMechanism) -> Json:
    if isinstance(mechanism, Pair):
        return [*map(study_entry, mechanism.parts)]
    if isinstance(mechanism, PluginMechanism):
        return plugin_entry(mechanism.record.source, mechanism.own)
    return mechanism.name


TeamMechanisms = Annotated[
    tuple[TeamMechanism, ...],
    Field(min_length=1),
    BeforeValidator(lambda entries, info: _read(entries, study_folder(info))),
    PlainSerializer(lambda mechanisms: [*map(study_entry, mechanisms)]),
]
