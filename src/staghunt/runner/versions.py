"""We cannot see every change inside a user's own agent, so its old episodes need a version."""

import logging
from collections.abc import Iterable
from pathlib import Path

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.errors import InputError
from staghunt.store.writer import RunWriter

log = logging.getLogger(__name__)


def settle_versions(path: Path, store: RunWriter, specs: Iterable[AgentSpec]) -> None:
    """A new version takes over the agent's name. The old one stays, as NAME@VERSION."""
    stored = store.agent_specs()
    for spec in specs:
        if not spec.own or (old := stored.get(spec.name)) is None or not old.own:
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
