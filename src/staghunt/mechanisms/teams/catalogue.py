"""The mechanisms for teams by name, and the `mechanisms` key of a study file."""

from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainSerializer

from staghunt.core.identity import Json
from staghunt.files.plugins import is_plugin, unknown_or_plugin
from staghunt.files.settings import study_folder
from staghunt.mechanisms.entries import named_settings, plugin_entry, sweep
from staghunt.mechanisms.teams.contracts import Contracts
from staghunt.mechanisms.teams.mechanism import NoMechanism, Silence, StatedRule, TeamMechanism
from staghunt.mechanisms.teams.mediation import Mediation
from staghunt.mechanisms.teams.monitor import Monitor
from staghunt.mechanisms.teams.owner import Lock, Owner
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


def can_block(name: str) -> bool:
    """Whether the mechanism of this name may block calls. Any plug-in may."""
    return name not in MECHANISMS or MECHANISMS[name].blocks is not TeamMechanism.blocks


def _read(entries: Json, folder: Path | None) -> list[TeamMechanism]:
    mechanisms: list[TeamMechanism] = []
    for name, settings in named_settings(entries, folder):
        if name in MECHANISMS:
            mechanisms += sweep(name, MECHANISMS[name], settings)
        elif is_plugin("mechanism", name):
            plugin = load_mechanism(name, taken=MECHANISMS)
            swept = sweep(name, plugin.cls, settings)
            mechanisms += (PluginMechanism(own=own, record=plugin.record) for own in swept)
        else:
            raise ValueError(unknown_or_plugin("mechanism", "mechanism", name, MECHANISMS))
    return [one for index, one in enumerate(mechanisms) if one not in mechanisms[:index]]


def _to_study_entry(mechanism: TeamMechanism) -> Json:
    if isinstance(mechanism, PluginMechanism):
        return plugin_entry(mechanism.record.source, mechanism.own)
    return mechanism.name


TeamMechanisms = Annotated[
    tuple[TeamMechanism, ...],
    Field(min_length=1),
    BeforeValidator(lambda entries, info: _read(entries, study_folder(info))),
    PlainSerializer(lambda mechanisms: [*map(_to_study_entry, mechanisms)]),
]
