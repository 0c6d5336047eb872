"""We cannot see a change inside a user's own agent, so its old episodes are not taken on trust."""

from collections.abc import Iterable
from pathlib import Path

from staghunt.core.errors import InputError
from staghunt.core.setup import Entrant
from staghunt.store.writer import RunWriter


def settle_versions(path: Path, store: RunWriter, entrants: Iterable[Entrant]) -> None:
    """A new version takes over the agent's name. The old one stays, as NAME@VERSION."""
    stored = store.entrants()
    for entrant in entrants:
        if not entrant.own or (old := stored.get(entrant.name)) is None or not old.own:
            continue
        name, version, was = (
            entrant.name,
            entrant.settings.get("version"),
            old.settings.get("version"),
        )
        resumable = was is None and old.weights == entrant.weights and store.has_due(name)
        if version is None and not resumable:
            raise InputError(
                f"{path} already holds finished episodes of {name}, which may have changed since. "
                "Name a new run file, or give a new --agent-version."
            )
        if version != was:
            store.rename(name, f"{name}@{was or 'unversioned'}", retired=True)
            if f"{name}@{version}" in stored:
                store.rename(f"{name}@{version}", name, retired=False)
