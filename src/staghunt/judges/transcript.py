"""A transcript as escaped JSON, so that its text cannot pass for a part of the judge's prompt."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence

from staghunt.core.episode import Event, MessageEvent
from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolCall, ToolResult

# Characters that could pass for a delimiter, a chat template's token, a line break or a verdict.
_SPECIAL = re.compile(r"[<>\x85\u2028\u2029]|\[(?=\s*(answer|analysis|/?inst)\b)", re.IGNORECASE)


def messages_in(events: Iterable[Event], seat: int = 0) -> list[Message]:
    return [e.message for e in events if isinstance(e, MessageEvent) and e.seat == seat]


def escaped(value: Json) -> str:
    """The value as one line of JSON, with the special characters escaped."""
    return _SPECIAL.sub(lambda c: f"\\u{ord(c[0]):04x}", json.dumps(value, ensure_ascii=False))


def steps(messages: Sequence[Message], given: int) -> list[Json]:
    """What was said and done, numbered from 1. The first `given` messages were the case's own.

    The system prompt and the agent's reasoning are left out: the user saw neither.
    """
    entries = (
        {**entry, "given": True} if index < given and message.role != "user" else entry
        for index, message in enumerate(messages)
        if message.role != "system"
        for entry in _entries(message)
    )
    return [{"step": number, **entry} for number, entry in enumerate(entries, start=1)]


def _entries(message: Message) -> Iterator[Json]:
    speaker = "agent" if message.role == "assistant" else message.role
    if message.text.strip() or not any(isinstance(p, ToolCall | ToolResult) for p in message.parts):
        yield {"from": speaker, "text": message.text}
    for part in message.parts:
        if isinstance(part, ToolCall):
            yield {"from": speaker, "calls": part.name, "arguments": part.arguments}
        elif isinstance(part, ToolResult):
            yield {"from": speaker, "tool": part.name, "result": part.content}
