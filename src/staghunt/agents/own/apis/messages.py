"""Anthropic's Messages API."""

import json
from collections.abc import Iterator

from staghunt.agents.own.apis.api import (
    Api,
    Asked,
    ignored_in,
    joined,
    only_functions,
    sampling,
    text_of,
    tool_of,
)
from staghunt.core.identity import Json
from staghunt.core.messages import Message, MessageRole, ToolCall, ToolResult
from staghunt.core.model import Reply, Request, ToolChoice, Usage
from staghunt.models.wires.wire import arguments_of

_READ = {
    *("messages", "system", "tools", "tool_choice", "stop_sequences"),
    *("temperature", "max_tokens", "output_config"),
}
_ROLES: dict[str, MessageRole] = {"system": "system", "user": "user", "assistant": "assistant"}


def _read(body: Json) -> Asked:
    system = [Message.of("system", text_of(body["system"]))] if body.get("system") else []
    turns = [message for turn in body["messages"] for message in _messages(turn)]
    output, choice = body.get("output_config") or {}, body.get("tool_choice") or {"type": "auto"}
    tools = only_functions(body.get("tools"), {None, "custom"})
    request = Request(
        joined([*system, *turns]),
        preferred=sampling(
            temperature=body.get("temperature"),
            max_tokens=body.get("max_tokens"),
            effort=output.get("effort"),
        ),
        schema=(output.get("format") or {}).get("schema"),
        tools=tuple(tool_of(tool, "input_schema") for tool in tools),
        tool_choice=ToolChoice.of(
            {"any": "required", "tool": choice}.get(choice["type"], choice["type"])
        ),
    )
    return Asked(request, [*map(str, body.get("stop_sequences") or ())], ignored_in(body, _READ))


def _messages(turn: Json) -> Iterator[Message]:
    role, content = _ROLES[turn["role"]], turn["content"]
    for block in [{"type": "text", "text": content}] if isinstance(content, str) else content:
        if block["type"] == "tool_use":
            arguments = json.dumps(block["input"], ensure_ascii=False)
            yield Message("assistant", (ToolCall(str(block["id"]), str(block["name"]), arguments),))
        elif block["type"] == "tool_result":
            text, failed = text_of(block.get("content")), bool(block.get("is_error"))
            yield Message("tool", (ToolResult(str(block["tool_use_id"]), "", text, failed),))
        elif block["type"] not in {"thinking", "redacted_thinking"}:
            yield Message.of(role, text_of([block]))


def _write(reply: Reply, reply_id: str, model: str) -> Json:
    message = reply.message
    content: list[Json] = [{"type": "text", "text": message.text}] if message.text else []
    content += (
        {"type": "tool_use", "id": c.id, "name": c.name, "input": json.loads(arguments_of(c))}
        for c in message.calls
    )
    finished = "tool_use" if message.calls else "end_turn"
    usage = reply.usage or Usage()
    return {
        "id": f"msg_{reply_id}",
        "type": "message",
        "role": "assistant",
        "model": model,
        "content": content,
        "stop_reason": {"truncated": "max_tokens", "blocked": "refusal"}.get(reply.stop, finished),
        "stop_sequence": None,
        "usage": {
            "input_tokens": usage.input,
            "cache_read_input_tokens": usage.cached,
            "cache_creation_input_tokens": usage.cache_write,
            "output_tokens": usage.output + usage.reasoning,
        },
    }


def _events(response: Json) -> Iterator[Json]:
    usage = response["usage"]
    begun = {"content": [], "stop_reason": None, "usage": usage | {"output_tokens": 0}}
    yield {"type": "message_start", "message": response | begun}
    for index, block in enumerate(response["content"]):
        if block["type"] == "text":
            empty, delta = block | {"text": ""}, {"type": "text_delta", "text": block["text"]}
        else:
            empty = block | {"input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        yield {"type": "content_block_start", "index": index, "content_block": empty}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    ending = {"stop_reason": response["stop_reason"], "stop_sequence": None}
    yield {"type": "message_delta", "delta": ending, "usage": usage}
    yield {"type": "message_stop"}


MESSAGES = Api(_read, _write, _events, named_events=True)
