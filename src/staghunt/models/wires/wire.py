"""What the formats have in common."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel

from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolCall
from staghunt.core.model import Reply, Request, Usage


@dataclass(frozen=True)
class Wire:
    sdk: Literal["openai", "anthropic"]
    path: str
    parameters: Mapping[str, str]
    """The field for each of our settings. A dot goes inside an object."""
    encode: Callable[[Request], dict[str, Json]]
    decode: Callable[[Json], Reply]
    """Raises `ValueError` for a body that is no reply."""
    required: Mapping[str, Json] = field(default_factory=dict)
    """Settings that the format cannot go without."""


def arguments_of(call: ToolCall) -> str:
    """Many servers parse past calls, and would refuse the whole conversation over a broken one."""
    try:
        if isinstance(json.loads(call.arguments), dict):
            return call.arguments
    except (ValueError, RecursionError):
        pass
    return json.dumps({"unparsed": call.arguments} if call.arguments.strip() else {})


def replayed(message: Message, blocks: Sequence[Json], call_type: str) -> list[Json]:
    """The vendor's own blocks, with only the calls that were run, under names that it accepts."""
    calls, kept = iter(message.calls), []
    for block in blocks:
        if block.get("type") != call_type:
            kept.append(block)
        elif call := next(calls, None):
            kept.append({**block, "name": call.name})
    return kept


class TokenDetails(BaseModel):
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None
    reasoning_tokens: int | None = None


def split_usage(
    read: int, written: int, of_read: TokenDetails | None, of_written: TokenDetails | None
) -> Usage:
    """From totals that include their details, as OpenAI's do."""
    of_read, of_written = of_read or TokenDetails(), of_written or TokenDetails()
    cached, stored = of_read.cached_tokens or 0, of_read.cache_write_tokens or 0
    reasoning = of_written.reasoning_tokens or 0
    return Usage(
        max(read - cached - stored, 0), cached, max(written - reasoning, 0), reasoning, stored
    )
