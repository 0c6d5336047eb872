"""OpenAI's Responses API."""

import time
from collections.abc import Iterator

from staghunt.agents.own.apis.api import (
    Api,
    Asked,
    Unsupported,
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

_READ = {
    *("input", "instructions", "tools", "tool_choice", "text"),
    *("temperature", "max_output_tokens", "reasoning"),
}
_ROLES: dict[str, MessageRole] = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "assistant": "assistant",
}


def _read(body: Json) -> Asked:
    for key in ("previous_response_id", "conversation", "prompt", "background"):
        if body.get(key):
            raise Unsupported(f"`{key}`, which needs a server that keeps conversations")
    items = body["input"]
    if isinstance(items, str):
        items = [{"role": "user", "content": items}]
    if body.get("instructions"):
        items = [{"role": "system", "content": body["instructions"]}, *items]
    tools = only_functions(body.get("tools"), {"function"})
    request = Request(
        joined([_message(item) for item in items if item.get("type") != "reasoning"]),
        preferred=sampling(
            temperature=body.get("temperature"),
            max_tokens=body.get("max_output_tokens"),
            effort=(body.get("reasoning") or {}).get("effort"),
        ),
        schema=((body.get("text") or {}).get("format") or {}).get("schema"),
        tools=tuple(tool_of(tool, "parameters") for tool in tools),
        tool_choice=ToolChoice.of(body.get("tool_choice")),
    )
    return Asked(request, (), ignored_in(body, _READ))


def _message(item: Json) -> Message:
    match item.get("type") or "message":
        case "message":
            return Message.of(_ROLES[item["role"]], text_of(item["content"]))
        case "function_call":
            call = ToolCall(str(item["call_id"]), str(item["name"]), text_of(item["arguments"]))
            return Message("assistant", (call,))
        case "function_call_output":
            return Message("tool", (ToolResult(str(item["call_id"]), "", text_of(item["output"])),))
    raise Unsupported(f"an item of the type {item['type']}")


def _write(reply: Reply, reply_id: str, model: str) -> Json:
    output: list[Json] = []
    if reply.message.text or not reply.message.calls:
        text = {"type": "output_text", "text": reply.message.text, "annotations": []}
        message = {"type": "message", "id": f"msg_{reply_id}", "role": "assistant"}
        output.append({**message, "status": "completed", "content": [text]})
    for call in reply.message.calls:
        named = {"id": f"fc_{call.id}", "call_id": call.id, "name": call.name}
        output.append(
            {"type": "function_call", **named, "arguments": call.arguments, "status": "completed"}
        )
    reason = {"truncated": "max_output_tokens", "blocked": "content_filter"}.get(reply.stop)
    usage = reply.usage or Usage()
    return {
        "id": f"resp_{reply_id}",
        "object": "response",
        "created_at": int(time.time()),
        "model": model,
        "status": "incomplete" if reason else "completed",
        "incomplete_details": {"reason": reason} if reason else None,
        "error": None,
        "output": output,
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": {
            "input_tokens": usage.prompt,
            "input_tokens_details": {
                "cached_tokens": usage.cached,
                "cache_write_tokens": usage.cache_write,
            },
            "output_tokens": usage.output + usage.reasoning,
            "output_tokens_details": {"reasoning_tokens": usage.reasoning},
            "total_tokens": usage.total,
        },
    }


def _events(response: Json) -> Iterator[Json]:
    for number, (kind, fields) in enumerate(_steps(response)):
        yield {"type": f"response.{kind}", "sequence_number": number, **fields}


def _steps(response: Json) -> Iterator[tuple[str, Json]]:
    begun: Json = {"status": "in_progress", "incomplete_details": None, "output": [], "usage": None}
    yield "created", {"response": response | begun}
    for index, item in enumerate(response["output"]):
        place = {"item_id": item["id"], "output_index": index}
        empty: Json = {"content": []} if item["type"] == "message" else {"arguments": ""}
        added = {**item, **empty, "status": "in_progress"}
        yield "output_item.added", {"output_index": index, "item": added}
        if item["type"] == "message":
            (part,), place = item["content"], {**place, "content_index": 0}
            yield "content_part.added", {**place, "part": {**part, "text": ""}}
            yield "output_text.delta", {**place, "delta": part["text"], "logprobs": []}
            yield "output_text.done", {**place, "text": part["text"], "logprobs": []}
            yield "content_part.done", {**place, "part": part}
        else:
            call = {"name": item["name"], "arguments": item["arguments"]}
            yield "function_call_arguments.delta", {**place, "delta": item["arguments"]}
            yield "function_call_arguments.done", {**place, **call}
        yield "output_item.done", {"output_index": index, "item": item}
    yield response["status"], {"response": response}


RESPONSES = Api(_read, _write, _events, named_events=True)
