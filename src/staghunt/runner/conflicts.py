"""Refusing a command that would mix unlike results in one run file."""

from collections.abc import Iterable
from pathlib import Path

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.differences import Differences
from staghunt.core.errors import conflict
from staghunt.core.setup import Setup
from staghunt.store.reader import RunReader


def check_setups(path: Path, store: RunReader, setups: Iterable[Setup]) -> None:
    stored = store.setups()
    for setup in setups:
        if old := stored.get(setup.suite):
            # With other ids, every episode would be played and paid for again.
            ids = {"episode ids": (old.identity, setup.identity)}
            differences = old.differences(setup) or (ids if old.identity != setup.identity else {})
            _refuse(path, f"{setup.suite} run another way", differences, "name a new run file")


def check_agents(path: Path, store: RunReader, specs: Iterable[AgentSpec]) -> None:
    stored = store.agent_specs()
    for spec in specs:
        if old := stored.get(spec.name):
            cure = f"give this agent a new name (NAME={spec.model})"
            _refuse(path, f"another agent named {spec.name}", old.differences(spec), cure)


def _refuse(path: Path, what: str, differences: Differences, cure: str) -> None:
    lines = []
    for key, values in differences.items():
        was, now = ("not set" if value is None else value for value in values)
        lines.append(f"{key}: {was} in the file, {now} now")
    if lines:
        raise conflict(path, what, lines, cure)
