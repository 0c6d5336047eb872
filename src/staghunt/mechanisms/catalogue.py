"""The mechanisms by name, as study files write them and as run files store them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainSerializer, PlainValidator

from staghunt.core.identity import Json
from staghunt.core.setup import PluginRecord
from staghunt.files.plugins import is_plugin, unknown_or_plugin
from staghunt.files.settings import study_folder
from staghunt.mechanisms.contracts import Contracts
from staghunt.mechanisms.entries import named_settings, plugin_entry, plugin_records, sweep
from staghunt.mechanisms.mechanism import Mechanism, NoMechanism
from staghunt.mechanisms.mediation import Mediation
from staghunt.mechanisms.plugin import PluginMechanism, RecordedMechanism, load_mechanism
from staghunt.mechanisms.repetition import Repetition
from staghunt.mechanisms.reputation import FirstOrderReputation, Reputation

MECHANISMS: dict[str, type[Mechanism]] = {
    kind.name: kind
    for kind in (NoMechanism, Repetition, Reputation, FirstOrderReputation, Mediation, Contracts)
}


_STORED: dict[str, type[Mechanism]] = {**MECHANISMS, RecordedMechanism.name: RecordedMechanism}


def position(name: str) -> int:
    """Where reports list a mechanism. Plug-ins come after the built-in ones."""
    return [*MECHANISMS, name].index(name)


def where(mechanism: Mechanism) -> dict[str, str]:
    """A mechanism's dimensions in a row: its name, and each setting that is not at its default."""
    if isinstance(mechanism, RecordedMechanism):
        return {"mechanism": mechanism.plugin_name, **dict(mechanism.settings)}
    changed = mechanism.model_dump(exclude_defaults=True)
    return {"mechanism": mechanism.name, **{key: setting_text(mechanism, key) for key in changed}}


def setting_text(mechanism: Mechanism, setting: str) -> str:
    """A setting's value as rows show it. A run file does not hold a plug-in's defaults."""
    if isinstance(mechanism, RecordedMechanism):
        return dict(mechanism.settings).get(setting, "default")
    value = getattr(mechanism, setting)
    return str(value).lower() if isinstance(value, bool) else f"{value:g}"


def uses_points(mechanism: Mechanism) -> bool:
    return (mechanism.own if isinstance(mechanism, PluginMechanism) else mechanism).uses_points


def plugins_of(mechanisms: Iterable[Mechanism]) -> dict[str, PluginRecord]:
    """The plug-ins among these, as `Setup` records them."""
    return plugin_records(
        (one.plugin_name, one.record) for one in mechanisms if isinstance(one, PluginMechanism)
    )


def _to_stored(mechanism: Mechanism) -> Json:
    """A setting at its default is left out, so that adding a setting changes no episode's id."""
    fields = {*_STORED[mechanism.name].model_fields}
    always = mechanism.model_dump(mode="json", include={*mechanism.always_stored})
    changed = mechanism.model_dump(mode="json", include=fields, exclude_defaults=True)
    return {mechanism.name: always | changed}


def _from_stored(stored: Json) -> Mechanism:
    ((name, settings),) = stored.items()
    if name not in _STORED:
        raise ValueError(f"unknown mechanism {name!r}")
    return _STORED[name].model_validate(settings)


StoredMechanism = Annotated[Mechanism, PlainValidator(_from_stored), PlainSerializer(_to_stored)]
"""A mechanism in an episode's variant. Reading one never imports a plug-in."""


def read_mechanisms(entries: Json, folder: Path | None = None) -> list[Mechanism]:
    mechanisms: list[Mechanism] = []
    for name, settings in named_settings(entries, folder):
        mechanisms += _read_one(name, settings)
    return list(dict.fromkeys(mechanisms))


def _read_one(name: str, settings: Json) -> list[Mechanism]:
    if name in MECHANISMS:
        return sweep(name, MECHANISMS[name], settings)
    if not is_plugin("mechanism", name):
        raise ValueError(unknown_or_plugin("mechanism", "mechanism", name, MECHANISMS))
    plugin = load_mechanism(name, taken=MECHANISMS)
    return [PluginMechanism.of(own, plugin.record) for own in sweep(name, plugin.cls, settings)]


def study_entry(mechanism: Mechanism) -> Json:
    if not isinstance(mechanism, PluginMechanism):
        return _to_stored(mechanism)
    return plugin_entry(mechanism.record.source, mechanism.own)


Mechanisms = Annotated[
    tuple[Mechanism, ...],
    Field(min_length=1),
    BeforeValidator(lambda entries, info: read_mechanisms(entries, study_folder(info))),
    PlainSerializer(lambda mechanisms: [*map(study_entry, mechanisms)]),
]
"""The `mechanisms` key of a study file."""
