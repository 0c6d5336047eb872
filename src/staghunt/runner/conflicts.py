"""Refusing a command that would mix unlike results in one run file."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.setup import Entrant, Setup
from staghunt.store.reader import RunReader


def check_setups(path: Path, store: RunReader, setups: Iterable[Setup]) -> None:
    stored = store.setups()
    for setup in setups:
        if old := stored.get(setup.suite):
            differences = _differences(old.extended_by(setup).fixed, setup.extended_by(old).fixed)
            _refuse(path, f"{setup.suite} run another way", differences, "name a new run file")


def check_entrants(path: Path, store: RunReader, entrants: Iterable[Entrant]) -> None:
    stored = store.entrants()
    for entrant in entrants:
        if old := stored.get(entrant.name):
            differences = _differences(old.fixed, entrant.fixed)
            cure = f"give this agent a new name (NAME={entrant.model})"
            _refuse(path, f"another agent named {entrant.name}", differences, cure)


def _differences(old: Mapping[str, Json], new: Mapping[str, Json]) -> Iterator[str]:
    for key in {**old, **new}:
        if old.get(key) != new.get(key):
            was, now = ("not set" if side.get(key) is None else side[key] for side in (old, new))
            yield f"  {key}: {was} in the file, {now} now"


def _refuse(path: Path, what: str, differences: Iterable[str], cure: str) -> None:
    if lines := "\n".join(differences):
        raise InputError(f"{path} already holds {what}:\n{lines}\nMatch the file, or {cure}.")
