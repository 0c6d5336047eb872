"""What the formats have in common."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolCall
from staghunt.core.model import Reply, Request, Usage


@dataclass(frozen=True)
class Wire:
    sdk: Literal["openai", "anthropic"]
    path: str
    parameters: Mapping[str, str]
    """The API's field for each of our settings. In `a.b`, `b` is a field of the object `a`."""
    encode: Callable[[Request], dict[str, Json]]
    decode: Callable[[Json], Reply]
    """This raises `ValueError` for a body that is not a reply."""
    required: Mapping[str, Json] = field(default_factory=dict)
    """Settings that the format cannot go without."""
    headers: Mapping[str, str] = field(default_factory=dict)
    variant: str = ""
    """What tells it from another format with the same path."""

    @property
    def name(self) -> str:
        """Run files keep this, with the calls that are in a batch."""
        return f"{self.path} {self.variant}".strip()


def _or_unknown(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    try:
        return validate(value)
    except ValidationError:
        return None


OrUnknown = WrapValidator(_or_unknown)
"""An invalid token count or cost becomes None, so that the reply itself is not lost."""
Tokens = Annotated[int, Field(ge=0, le=10**9)]
Dollars = Annotated[float, Field(ge=0, le=10**6, allow_inf_nan=False)]

_ENDS = {"stop", "end_turn", "stop_sequence", "eos", "eos_token", "end", "complete", "completed"}
_CALLING = ("tool", "function")


def is_lost(reason: str | None, message: Message) -> bool:
    """Whether a reply that was neither cut off nor blocked lacks some of what the model did."""
    reason = (reason or "").lower()
    if "malformed" in reason:
        return True
    if message.calls or reason in _ENDS:
        return False
    return any(word in reason for word in _CALLING) or not message.text.strip()


def arguments_of(call: ToolCall) -> str:
    """Many servers parse past calls, and would refuse the whole conversation over a broken one."""
    try:
        if isinstance(json.loads(call.arguments), dict):
            return call.arguments
    except (ValueError, RecursionError):
        pass
    return json.dumps({"unparsed": call.arguments} if call.arguments.strip() else {})


def replayed(message: Message, call_type: str, naming: Callable[[ToolCall], Json]) -> list[Json]:
    """Return the vendor's own blocks, to be sent back in a later request.

    Only the calls that were run are kept, with ids and names that the vendor accepts.
    """
    calls = iter(message.calls)
    kept = []
    for block in message.vendor:
        if block.get("type") != call_type:
            kept.append(block)
        elif call := next(calls, None):
            kept.append(block | naming(call))
    return kept


def tier_of(named: object) -> str | None:
    """Return a service tier or a speed that a reply names, unless it is the usual one."""
    return (
        named if isinstance(named, str) and named not in {"default", "standard", "auto"} else None
    )


class TokenDetails(BaseModel):
    cached_tokens: Tokens | None = None
    cache_write_tokens: Tokens | None = None
    reasoning_tokens: Tokens | None = None


def split_usage(
    read: int, written: int, of_read: TokenDetails | None, of_written: TokenDetails | None
) -> Usage:
    """Split totals that include their cached and reasoning tokens, as OpenAI's totals do."""
    of_read, of_written = of_read or TokenDetails(), of_written or TokenDetails()
    cached, cache_write = of_read.cached_tokens or 0, of_read.cache_write_tokens or 0
    reasoning = of_written.reasoning_tokens or 0
    return Usage(
        max(read - cached - cache_write, 0),
        cached,
        max(written - reasoning, 0),
        reasoning,
        cache_write,
    )
