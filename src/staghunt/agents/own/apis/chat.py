"""Chat Completions."""

import time
from collections.abc import Iterator

from staghunt.agents.own.apis.api import (
    Api,
    Asked,
    Unsupported,
    ignored_in,
    only_functions,
    sampling,
    text_of,
    tool_of,
)
from staghunt.core.identity import Json
from staghunt.core.messages import Message, Text, ToolCall, ToolResult
from staghunt.core.model import Reply, Request, ToolChoice, Usage

_READ = {
    *("messages", "tools", "tool_choice", "stop", "n"),
    *("temperature", "max_tokens", "max_completion_tokens", "reasoning_effort"),
}


def _read(body: Json) -> Asked:
    if (body.get("n") or 1) != 1:
        raise Unsupported("several choices, with `n`")
    if body.get("functions"):
        raise Unsupported("`functions` in place of `tools`")
    tools = only_functions(body.get("tools"), {"function"})
    schema = ((body.get("response_format") or {}).get("json_schema") or {}).get("schema")
    choice = body.get("tool_choice")
    request = Request(
        tuple(map(_message, body["messages"])),
        preferred=sampling(
            temperature=body.get("temperature"),
            max_tokens=body.get("max_completion_tokens") or body.get("max_tokens"),
            effort=body.get("reasoning_effort"),
        ),
        schema=schema,
        tools=tuple(tool_of(tool["function"], "parameters") for tool in tools),
        tool_choice=ToolChoice.of(choice["function"] if isinstance(choice, dict) else choice),
    )
    stop = body.get("stop") or []
    ignored = ignored_in(body, _READ | {"response_format"} if schema else _READ)
    return Asked(request, [stop] if isinstance(stop, str) else [*map(str, stop)], ignored)


def _message(message: Json) -> Message:
    text = text_of(message.get("content"))
    match message["role"]:
        case "system" | "developer":
            return Message.of("system", text)
        case "user":
            return Message.of("user", text)
        case "tool":
            return Message("tool", (ToolResult(str(message["tool_call_id"]), "", text),))
        case "assistant":
            calls = [
                _call(call["id"], call["function"]) for call in message.get("tool_calls") or ()
            ]
            return Message("assistant", (Text(text), *calls) if text or not calls else (*calls,))
    raise Unsupported(f"a message with the role {message['role']}")


def _call(call_id: Json, function: Json) -> ToolCall:
    return ToolCall(str(call_id), str(function["name"]), text_of(function.get("arguments")))


def _write(reply: Reply, reply_id: str, model: str) -> Json:
    calls = [
        {"id": c.id, "type": "function", "function": {"name": c.name, "arguments": c.arguments}}
        for c in reply.message.calls
    ]
    message: Json = {"role": "assistant", "content": reply.message.text}
    if calls:
        message |= {"content": reply.message.text or None, "tool_calls": calls}
    finished = "tool_calls" if calls else "stop"
    reason = {"truncated": "length", "blocked": "content_filter"}.get(reply.stop, finished)
    usage = reply.usage or Usage()
    return {
        "id": f"chatcmpl-{reply_id}",
        "object": "chat.completion",
        "created": int(time.time()),
        "model": model,
        "choices": [{"index": 0, "message": message, "finish_reason": reason}],
        "usage": {
            "prompt_tokens": usage.prompt,
            "completion_tokens": usage.output + usage.reasoning,
            "total_tokens": usage.total,
        },
    }


def _events(response: Json) -> Iterator[Json]:
    (choice,) = response["choices"]
    delta = {**choice["message"]}
    if "tool_calls" in delta:
        delta["tool_calls"] = [{"index": n, **call} for n, call in enumerate(delta["tool_calls"])]
    chunk = {**response, "object": "chat.completion.chunk"}
    first = {"index": 0, "delta": delta, "finish_reason": None}
    yield chunk | {"choices": [first], "usage": None}
    # Some clients fail on a last chunk that has the usage and no choice.
    yield chunk | {"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]}


CHAT = Api(_read, _write, _events, named_events=False)
