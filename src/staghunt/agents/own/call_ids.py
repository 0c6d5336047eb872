"""The ids of an own agent's tool calls, which come back to its model in later turns."""

import re
from collections.abc import Iterable
from dataclasses import replace

from staghunt.core.messages import Message, Part, ToolCall, ToolResult


def call_id(number: int) -> str:
    return f"call{number}"


def with_long_ids(messages: Iterable[Message]) -> tuple[Message, ...]:
    """Some servers take only ids of nine letters and digits.

    The short ids are part of the journal's keys, so use this only after a key is made.
    """
    return tuple(replace(one, parts=tuple(map(_with_long_id, one.parts))) for one in messages)


def _with_long_id(part: Part) -> Part:
    if isinstance(part, ToolCall):
        return replace(part, id=_padded(part.id))
    if isinstance(part, ToolResult):
        return replace(part, call_id=_padded(part.call_id))
    return part


def _padded(name: str) -> str:
    short = re.fullmatch(r"call([1-9][0-9]{0,3})", name)
    return f"call{short[1].zfill(5)}" if short else name
