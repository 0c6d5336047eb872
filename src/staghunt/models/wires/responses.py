"""OpenAI's Responses API."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import BaseModel

from staghunt.core.identity import Json
from staghunt.core.messages import Message, Part, Reasoning, Text, ToolCall, ToolResult
from staghunt.core.model import Billing, Reply, Request, Stop
from staghunt.models.wires.wire import (
    OrUnknown,
    TokenDetails,
    Tokens,
    Wire,
    arguments_of,
    replayed,
    split_usage,
    tier_of,
)


def _encode(request: Request) -> dict[str, Json]:
    items = [item for message in request.messages for item in _items(message)]
    body: dict[str, Json] = {"input": items, "store": False}
    if request.tools:
        # Strict mode would make every argument required, and so change the benchmark.
        body["tools"] = [
            {
                "type": "function",
                "name": tool.name,
                "description": tool.description,
                "parameters": tool.schema,
                "strict": False,
            }
            for tool in request.tools
        ]
        if choice := request.tool_choice:
            named = {"type": "function", "name": choice.name}
            body["tool_choice"] = named if choice.name else choice.mode
    if request.schema is not None:
        form = {"type": "json_schema", "name": "answer", "schema": request.schema, "strict": False}
        body["text"] = {"format": form}
    return body


def _items(message: Message) -> Iterator[Json]:
    if message.vendor:
        yield from replayed(
            message, "function_call", lambda call: {"call_id": call.id, "name": call.name}
        )
        return
    if message.role != "tool" and (message.text or not message.calls):
        # OpenAI infers the type, but llama.cpp refuses an assistant's message without it.
        yield {"type": "message", "role": message.role, "content": message.text}
    for part in message.parts:
        if isinstance(part, ToolCall):
            call = {"call_id": part.id, "name": part.name, "arguments": arguments_of(part)}
            yield {"type": "function_call", **call}
        elif isinstance(part, ToolResult):
            yield {"type": "function_call_output", "call_id": part.call_id, "output": part.content}


class _Chunk(BaseModel):
    text: str = ""
    refusal: str = ""


class _Item(BaseModel):
    type: str
    content: list[_Chunk] | None = None
    summary: list[_Chunk] | None = None
    call_id: str = ""
    name: str = ""
    arguments: str = ""
    phase: str | None = None

    def parts(self) -> Iterator[Part]:
        if self.type == "function_call":
            yield ToolCall(self.call_id, self.name, self.arguments)
        elif self.type == "message":
            yield from (Text(chunk.text or chunk.refusal) for chunk in self.content or ())
        elif self.type == "reasoning":
            yield from (Reasoning(chunk.text) for chunk in self.content or self.summary or ())


class _Usage(BaseModel):
    input_tokens: Tokens
    output_tokens: Tokens
    input_tokens_details: TokenDetails | None = None
    output_tokens_details: TokenDetails | None = None


class _Response(BaseModel):
    status: str = "completed"
    output: list[_Item]
    incomplete_details: dict[str, Json] | None = None
    usage: Annotated[_Usage | None, OrUnknown] = None
    model: Annotated[str | None, OrUnknown] = None


def _decode(data: Json) -> Reply:
    response = _Response.model_validate(data)
    if response.status not in {"completed", "incomplete"}:
        raise ValueError
    reason = str((response.incomplete_details or {}).get("reason") or response.status)
    stop: Stop = "finished"
    if response.status == "incomplete":
        stop = "blocked" if reason == "content_filter" else "truncated"
    parts = tuple(part for item in response.output for part in item.parts())
    item_types = {item.type for item in response.output}
    if stop == "finished" and (unknown := {k for k in item_types if "tool_call" in k}):
        stop, reason = "lost", min(unknown)
    phased = any(item.phase for item in response.output)
    must_replay = "function_call" in item_types and ("reasoning" in item_types or phased)
    usage = None
    if used := response.usage:
        usage = split_usage(
            used.input_tokens,
            used.output_tokens,
            used.input_tokens_details,
            used.output_tokens_details,
        )
    message = Message("assistant", parts, data["output"] if must_replay else None)
    billing = Billing(service_tier=tier_of(data.get("service_tier")))
    return Reply(message, stop, reason, usage, served_by=response.model, billing=billing)


RESPONSES = Wire(
    "openai",
    "/responses",
    {"temperature": "temperature", "max_tokens": "max_output_tokens", "effort": "reasoning.effort"},
    _encode,
    _decode,
)
