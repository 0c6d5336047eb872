"""The entries under `mechanisms` in a study file, for either kind of mechanism."""

import json
from collections.abc import Collection, Iterable, Iterator
from itertools import product
from math import prod
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from staghunt.core import limits
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.setup import PluginRecord
from staghunt.files.plugins import from_folder
from staghunt.files.schema import complaints

M = TypeVar("M", bound=BaseModel)


def named_settings(entries: Json, folder: Path | None) -> Iterator[tuple[str, Json]]:
    """Each entry is a name, or `{name: {setting: value}}`."""
    for entry in entries if isinstance(entries, list | tuple) else [entries]:
        named = entry if isinstance(entry, dict) else {str(entry): None}
        for name, settings in named.items():
            yield from_folder(folder, name) if folder else name, settings or {}


def sweep(name: str, kind: type[M], settings: Json) -> list[M]:
    """A list of values for a setting gives a mechanism for each."""
    if not isinstance(settings, dict):
        raise ValueError(f"write its settings like {{{name}: {{rounds: 10}}}}.")
    choices = {k: v if isinstance(v, list) and v else [v] for k, v in settings.items()}
    if prod(map(len, choices.values())) > limits.SWEEP:
        raise ValueError(
            f"{name}: its sweep is over the limit of {limits.SWEEP:,} combinations. List fewer "
            "values."
        )
    steps = (dict(zip(choices, values, strict=True)) for values in product(*choices.values()))
    try:
        return [kind.model_validate(step) for step in steps]
    except ValidationError as error:
        raise ValueError(f"{name}: {next(complaints(error))[1]}") from None


def plugin_entry(source: str, own: BaseModel) -> Json:
    changed = own.model_dump(mode="json", exclude_defaults=True)
    # A bare list would be read back as a sweep.
    return {source: {k: [v] if isinstance(v, list) else v for k, v in changed.items()}}


def plugin_records(named: Iterable[tuple[str, PluginRecord]]) -> dict[str, PluginRecord]:
    records: dict[str, PluginRecord] = {}
    for name, record in named:
        if (first := records.setdefault(f"mechanism {name}", record)) != record:
            raise InputError(
                f"{first.source} and {record.source} are both named {name}. Rename one."
            )
    return records


def changed_settings(own: BaseModel) -> tuple[tuple[str, str], ...]:
    """Each setting that is not at its default, with its value as rows show it."""
    changed = own.model_dump(mode="json", exclude_defaults=True)
    return tuple((key, _as_text(value)) for key, value in changed.items())


def check_setting_names(source: str, kind: type[BaseModel], reserved: Collection[str]) -> None:
    for setting in kind.model_fields:
        if setting in reserved:
            raise InputError(f"{source}: rows use the name {setting!r}. Rename that setting.")


def _as_text(value: Json) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    return value if isinstance(value, str) else json.dumps(value, sort_keys=True)
