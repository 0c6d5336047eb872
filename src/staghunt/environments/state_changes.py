"""How a state changed, kept so that earlier states can be worked out from the final one."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass

from staghunt.core.identity import Json

_Keys = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Edit:
    path: _Keys
    old: Json = None
    added: bool = False
    """Whether nothing was at the path before."""


@dataclass(frozen=True, slots=True)
class StateChange:
    edits: tuple[Edit, ...]
    call: int | None = None
    """The number, from 1, of the call that made it. Any other change is an event."""
    round: int | None = None
    """In a team, the round whose end made it."""

    def undone(self, state: Json) -> Json:
        """Return the state as it was before this change, and leave `state` as it is."""
        for edit in reversed(self.edits):
            state = _undone(state, edit.path, edit)
        return state


def edits_between(old: Json, new: Json, path: _Keys = ()) -> Iterator[Edit]:
    if isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    elif not (isinstance(old, dict) and isinstance(new, dict)):
        # To Python, True is 1. To a rule, it is not.
        if repr(old) != repr(new):
            yield Edit(path, old)
        return
    for key in {**old, **new}:
        if key in old and key in new:
            yield from edits_between(old[key], new[key], (*path, key))
        else:
            yield Edit((*path, key), old.get(key), added=key not in old)


def _undone(value: Json, path: _Keys, edit: Edit) -> Json:
    if not path:
        return edit.old
    earlier, key = copy(value), path[0]
    if len(path) > 1:
        earlier[key] = _undone(value[key], path[1:], edit)
    elif edit.added:
        del earlier[key]
    else:
        earlier[key] = edit.old
    return earlier
