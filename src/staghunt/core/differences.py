"""Comparing what a run file holds with what a later command asks for."""

from collections.abc import Mapping

from staghunt.core.identity import Json, digest

Differences = dict[str, tuple[Json, Json]]
"""Each thing that differs, with its earlier value and its later one."""


def all_differences(old: Mapping[str, Json], new: Mapping[str, Json]) -> Differences:
    pairs = {key: (old.get(key), new.get(key)) for key in {**old, **new}}
    return {key: (was, now) for key, (was, now) in pairs.items() if was != now}


def shared_differences(old: Mapping[str, Json], new: Mapping[str, Json]) -> Differences:
    """Compare only the keys that both have, since a later release may add a template or option."""
    return {
        key: pair for key, pair in all_differences(old, new).items() if key in old and key in new
    }


def hashed(kind: str, texts: Mapping[str, str]) -> dict[str, Json]:
    return {f"{kind} {name}": digest(text) for name, text in texts.items()}
