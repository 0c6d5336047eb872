"""Adding a command and its agents to a run file, unless that would mix unlike results."""

import logging
import platform
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import partial
from importlib import metadata
from pathlib import Path

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.differences import Differences
from staghunt.core.errors import InputError, conflict
from staghunt.core.identity import Json
from staghunt.core.setup import Setup
from staghunt.models.prices import pricing_of, saving
from staghunt.runner.agents import LoadedAgent
from staghunt.store.reader import Command, RunReader
from staghunt.store.writer import RunWriter

log = logging.getLogger(__name__)

IMPORTED = "imported/"
"""What the model of an imported agent starts with."""

_PACKAGES = ("staghunt", "numpy", "scipy", "openai", "anthropic", "genai-prices")


def register(path: Path, store: RunWriter, agents: Sequence[LoadedAgent], study: Json) -> None:
    """Record the agents, and the study if the command has one."""
    known = set(store.agent_specs())
    specs = [agent.spec for agent in agents]
    _settle_versions(path, store, specs)
    check_agents(path, store, specs)
    for agent in agents:
        store.add_agent(agent.spec)
        if agent.spec.name in known and (pricing := pricing_of(agent.settings)):
            every = agent.settings.price is not None
            store.reprice(agent.spec.name, pricing, partial(saving, pricing), every=every)
    if study:
        versions = {name: metadata.version(name) for name in _PACKAGES}
        versions["python"] = platform.python_version()
        started = datetime.now(UTC).isoformat(timespec="seconds")
        store.add_command(Command(started, versions, study))


def check_setups(path: Path, store: RunReader, setups: Iterable[Setup]) -> None:
    stored = store.setups()
    for setup in setups:
        if old := stored.get(setup.suite):
            differences = old.obstacles(setup)
            _refuse(path, f"{setup.suite} run another way", differences, "name a new run file")


def check_agents(path: Path, store: RunReader, specs: Iterable[AgentSpec]) -> None:
    stored = store.agent_specs()
    for spec in specs:
        if old := stored.get(spec.name):
            how = "--agent NAME" if spec.model.startswith(IMPORTED) else f"NAME={spec.model}"
            cure = f"give this agent a new name ({how})"
            _refuse(path, f"another agent named {spec.name}", old.differences(spec), cure)


def _refuse(path: Path, what: str, differences: Differences, cure: str) -> None:
    lines = []
    for key, values in differences.items():
        was, now = ("not set" if value is None else value for value in values)
        label = "weights or code" if key == "weights" else key
        lines.append(f"{label}: {was} in the file, {now} now")
    if lines:
        raise conflict(path, what, lines, cure)


def _settle_versions(path: Path, store: RunWriter, specs: Iterable[AgentSpec]) -> None:
    """A new version of a user's agent takes over the name, and the old one stays as NAME@VERSION.

    Not every change inside a user's agent can be seen, so reusing its episodes needs a version.
    """
    stored = store.agent_specs()
    for spec in specs:
        old = stored.get(spec.name)
        if not spec.own or old is None or not old.own:
            continue
        name, version = spec.name, spec.version
        resumable = old.version is None and old.weights == spec.weights and store.has_due(name)
        if version is None and not resumable:
            raise InputError(
                f"{path} already holds finished episodes of {name}, which may have changed since. "
                "Name a new run file, or give a new --agent-version."
            )
        reused = old if version == old.version else stored.get(f"{name}@{version}")
        if reused is not old:
            store.rename(name, name + old.retired_suffix, retired=True)
            if reused:
                store.rename(reused.name, name, retired=False)
        if reused and reused.weights != spec.weights:
            log.warning(
                "%s's file has changed, but the episodes of version %s are reused. "
                "To measure the change, give a new --agent-version.",
                name,
                version,
            )
