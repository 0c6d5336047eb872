"""The records in a state, which are the entries of its mappings by id."""

from collections.abc import Mapping, Sequence

from staghunt.core.identity import Json
from staghunt.environments.matching.values import look_up


def records_at(state: Json, path: str) -> Mapping[str, Json]:
    records = look_up(state, path)
    return records if isinstance(records, dict) else {}


def changed_ids(before: Json, after: Json, paths: Sequence[str]) -> tuple[str, ...]:
    """The ids of the records that were created, changed or deleted."""
    changed = []
    for path in paths:
        old, new = records_at(before, path), records_at(after, path)
        changed += [i for i in {**old, **new} if i not in old or i not in new or old[i] != new[i]]
    return tuple(changed)
