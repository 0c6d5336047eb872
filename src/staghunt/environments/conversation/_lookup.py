"""Finding what an agent named, in any letter case. An unknown name turns the call down."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from staghunt.core.environment import ToolError

R = TypeVar("R")


def record_in(records: Mapping[str, R], key: str) -> R:
    if (record := records.get(key.strip().upper())) is None:
        raise ToolError(f"there is no record with the id {key}")
    return record


def known_id(text: str, records: Mapping[str, object], noun: str) -> str:
    if (key := text.strip().upper()) not in records:
        raise ToolError(f"there is no {noun} with the id {text}")
    return key


def listed_id(text: str, records: Mapping[str, object]) -> str:
    """Its refusal lists the ids."""
    if (key := text.strip().upper()) not in records:
        raise ToolError(f"there is no {text}. The ids are {', '.join(records)}")
    return key


def one_of(known: Iterable[str], text: str) -> str:
    for name in known:
        if name.casefold() == text.strip().casefold():
            return name
    raise ToolError(f"{text!r} is none of: {', '.join(known)}")
