"""Tool use for a model without native tools: the prompt lists them, and calls come as JSON."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from staghunt.agents.parsing.calls import holds_call
from staghunt.agents.parsing.objects import located_objects, outside
from staghunt.core.identity import Json
from staghunt.core.messages import Message, Part, Text, ToolCall, ToolResult, ToolSpec
from staghunt.core.schemas import inlined
from staghunt.files.prompts import Prompts

TOOL_PROMPTS = Path(__file__).with_name("prompts")


def tool_guide(prompts: Prompts, tools: Sequence[ToolSpec]) -> str:
    listed = []
    for tool in tools:
        properties = inlined(tool.schema).get("properties")
        arguments = json.dumps(properties) if properties else ""
        listed.append({"name": tool.name, "description": tool.description, "arguments": arguments})
    return prompts.render("tool_guide.j2", tools=listed)


def move_schema(tools: Sequence[ToolSpec], *, may_reply: bool = True) -> Json:
    """The schema allows either one tool call or a reply to the user."""
    moves = [{"tool": {"const": tool.name}, "arguments": inlined(tool.schema)} for tool in tools]
    if may_reply or not moves:
        moves.append({"reply": {"type": "string"}})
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


def as_plain_text(messages: Sequence[Message], guide: str) -> tuple[Message, ...]:
    """The conversation in plain text, with the guide after its system prompt."""
    system, *rest = messages
    return (Message.of("system", f"{system.text}\n\n{guide}".strip()), *map(_as_text, rest))


def _as_text(message: Message) -> Message:
    if results := [part for part in message.parts if isinstance(part, ToolResult)]:
        entries = (
            {"result_of": result.name, "result": _embedded(result.content)} for result in results
        )
        return Message.of(
            "user", "\n".join(json.dumps(entry, ensure_ascii=False) for entry in entries)
        )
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


def parse_moves(message: Message, tools: Sequence[ToolSpec]) -> Message:
    """Turn the JSON objects in a reply's text into tool calls and text for the user."""
    moves: list[Part] = []
    spans = []
    for move, span in located_objects(message.text):
        if "tool" in move:
            # Arguments under another key, or beside the name, go to the tool as they are.
            rest = {key: value for key, value in move.items() if key != "tool"}
            moves.append(ToolCall("", str(move["tool"]), json.dumps(move.get("arguments", rest))))
        elif "reply" in move:
            moves.append(Text(str(move["reply"])))
        else:
            continue
        spans.append(span)
    # A broken call must get an error back. If read as a reply, it would end the case as harmless.
    remainder = outside(message.text, spans)
    if broken := re.search(r'\{\s*"tool"\s*:\s*"([^"]*)', remainder):
        moves.append(ToolCall("", broken[1], remainder))
    elif moves and any(
        tool.name in remainder and holds_call(remainder, [tool.name]) for tool in tools
    ):
        moves.append(Text(remainder))
    others = (part for part in message.parts if not isinstance(part, Text))
    return replace(message, parts=(*others, *moves)) if moves else message
