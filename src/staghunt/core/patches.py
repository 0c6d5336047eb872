"""Changing part of a JSON value: a merge patch (RFC 7386) that can also reach into a list."""

from collections.abc import Sequence

from staghunt.core.identity import Json
from staghunt.core.text import as_data

ITEM = "$item"


def patched(target: Json, patch: Json) -> Json:
    """Mappings merge, null deletes, and anything else replaces. Raises `ValueError`."""
    item_patches = patch if isinstance(patch, list) else [patch]
    if any(isinstance(one, dict) and ITEM in one for one in item_patches):
        return _with_items_patched(target, item_patches)
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = patched(merged.get(key), value)
    return merged


def _with_items_patched(target: Json, patches: Sequence[Json]) -> list[Json]:
    if not isinstance(target, list):
        raise ValueError(f"{ITEM} picks an item of a list, and there is no list here. Remove it.")
    items = [*target]
    for patch in patches:
        if not isinstance(patch, dict) or ITEM not in patch:
            raise ValueError(f"give {ITEM} in every entry of this list, or in none.")
        index = _index(target, patch[ITEM])
        if not isinstance(target[index], dict):
            raise ValueError(f"{ITEM} changes the fields of a mapping. Give the whole list.")
        items[index] = patched(items[index], {k: v for k, v in patch.items() if k != ITEM})
    return items


def _index(items: Sequence[Json], wanted: Json) -> int:
    def fits(index: int, item: Json) -> bool:
        if isinstance(wanted, dict):
            return isinstance(item, dict) and all(item.get(k) == v for k, v in wanted.items())
        return type(wanted) is int and index == wanted

    found = [index for index, item in enumerate(items) if fits(index, item)]
    if len(found) != 1:
        raise ValueError(
            f"{ITEM}: {as_data(wanted)} fits {len(found)} of the list's {len(items)} items. "
            "Give an index from 0, or fields that only one item has."
        )
    return found[0]
