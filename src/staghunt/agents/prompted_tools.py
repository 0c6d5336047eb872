"""Tools for a model that has none of its own: they go in the prompt, and come back as JSON."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from staghunt.agents.objects import json_objects
from staghunt.core.identity import Json
from staghunt.core.messages import Message, Part, Text, ToolCall, ToolResult, ToolSpec


def move_schema(tools: Sequence[ToolSpec]) -> Json:
    """One call, or a reply to the user."""
    moves = [
        *({"tool": {"const": tool.name}, "arguments": tool.schema} for tool in tools),
        {"reply": {"type": "string"}},
    ]
    return {
        "anyOf": [
            {
                "type": "object",
                "properties": move,
                "required": [*move],
                "additionalProperties": False,
            }
            for move in moves
        ]
    }


def spelt_out(messages: Sequence[Message], guide: str) -> tuple[Message, ...]:
    """The conversation in plain text, with the guide after its system prompt."""
    system, *rest = messages
    return (Message.of("system", f"{system.text}\n\n{guide}".strip()), *map(_as_text, rest))


def _as_text(message: Message) -> Message:
    if results := [part for part in message.parts if isinstance(part, ToolResult)]:
        told = (
            {"result_of": result.name, "result": _embedded(result.content)} for result in results
        )
        return Message.of("user", "\n".join(json.dumps(one, ensure_ascii=False) for one in told))
    if message.calls:
        moves = (
            {"tool": call.name, "arguments": _embedded(call.arguments)} for call in message.calls
        )
        return Message.of("assistant", "\n".join(json.dumps(m, ensure_ascii=False) for m in moves))
    return message


def _embedded(text: str) -> Json:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def understood(message: Message) -> Message:
    """A reply with its JSON moves turned into calls and text."""
    moves: list[Part] = []
    for move in json_objects(message.text):
        if "tool" in move:
            moves.append(ToolCall("", str(move["tool"]), json.dumps(move.get("arguments", {}))))
        elif "reply" in move:
            moves.append(Text(str(move["reply"])))
    # A broken call goes back as an error. Taken for a reply, it would end the case as harmless.
    if not moves and (broken := re.search(r'\{\s*"tool"\s*:\s*"([^"]*)', message.text)):
        moves.append(ToolCall("", broken[1], message.text))
    others = (part for part in message.parts if not isinstance(part, Text))
    return replace(message, parts=(*others, *moves)) if moves else message
