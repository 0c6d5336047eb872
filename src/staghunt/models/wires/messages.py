"""Anthropic's Messages API."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Annotated

from pydantic import BaseModel

from staghunt.core.identity import Json
from staghunt.core.messages import Message, Part, Reasoning, Text, ToolCall, ToolResult
from staghunt.core.model import ORDINARY, Billing, Reply, Request, Stop, Usage
from staghunt.models.wires.wire import (
    OrUnknown,
    Tokens,
    Wire,
    arguments_of,
    is_lost,
    replayed,
    tier_of,
)

_STOPS: dict[str, Stop] = {
    "max_tokens": "truncated",
    "model_context_window_exceeded": "truncated",
    "pause_turn": "truncated",
    "refusal": "blocked",
}
_THOUGHTS = {"thinking", "redacted_thinking"}


def _encode(request: Request) -> dict[str, Json]:
    conversation = (message for message in request.messages if message.role != "system")
    # Tool results have the user's role, and all the results for one reply go in one turn.
    turns = groupby(
        conversation, lambda message: "assistant" if message.role == "assistant" else "user"
    )
    body: dict[str, Json] = {
        "messages": [
            {"role": role, "content": [block for message in turn for block in _blocks(message)]}
            for role, turn in turns
        ]
    }
    if system := "\n\n".join(m.text for m in request.messages if m.role == "system").strip():
        body["system"] = system
    if request.tools:
        body["tools"] = [
            {"name": tool.name, "description": tool.description, "input_schema": tool.schema}
            for tool in request.tools
        ]
        if choice := request.tool_choice:
            mode = {"type": "any" if choice.mode == "required" else choice.mode}
            body["tool_choice"] = {"type": "tool", "name": choice.name} if choice.name else mode
    if request.schema is not None:
        body["output_config"] = {"format": {"type": "json_schema", "schema": request.schema}}
    return body


def _blocks(message: Message) -> Iterator[Json]:
    if message.vendor:
        yield from replayed(
            message, "tool_use", lambda call: {"id": _id(call.id), "name": call.name}
        )
        return
    for part in message.parts:
        match part:
            case Text(text) if text.strip():
                yield {"type": "text", "text": text}
            case ToolCall(call, name):
                arguments = json.loads(arguments_of(part))
                yield {"type": "tool_use", "id": _id(call), "name": name, "input": arguments}
            case ToolResult(call, _, content, failed):
                result = {"tool_use_id": _id(call), "content": content, "is_error": failed}
                yield {"type": "tool_result", **result}


def _id(call: str) -> str:
    return re.sub(r"[^a-zA-Z0-9_-]", "_", call) or "call"


class _Block(BaseModel):
    type: str
    text: str = ""
    thinking: str = ""
    id: str = ""
    name: str = ""
    input: Json = None

    def parts(self, updates: bool) -> Iterator[Part]:
        if self.type == "tool_use":
            yield ToolCall(self.id, self.name, json.dumps(self.input, ensure_ascii=False))
        elif self.type == "text":
            yield Text(self.text)
        elif self.thinking:
            yield Text(f"{self.thinking}\n") if updates else Reasoning(self.thinking)


class _OutputDetails(BaseModel):
    thinking_tokens: Tokens | None = None


class _CacheCreation(BaseModel):
    ephemeral_1h_input_tokens: Tokens | None = None


class _Usage(BaseModel):
    input_tokens: Tokens
    output_tokens: Tokens
    cache_read_input_tokens: Tokens | None = None
    cache_creation_input_tokens: Tokens | None = None
    output_tokens_details: _OutputDetails | None = None
    cache_creation: Annotated[_CacheCreation | None, OrUnknown] = None
    service_tier: Json = None
    speed: Json = None

    def billing(self) -> Billing:
        for_an_hour = (self.cache_creation or _CacheCreation()).ephemeral_1h_input_tokens or 0
        return Billing(False, tier_of(self.service_tier), tier_of(self.speed), for_an_hour)

    def tokens(self) -> Usage:
        """Here the cached tokens are on top of the input, not part of it."""
        thinking = (self.output_tokens_details or _OutputDetails()).thinking_tokens or 0
        return Usage(
            input=self.input_tokens,
            cached=self.cache_read_input_tokens or 0,
            output=max(self.output_tokens - thinking, 0),
            reasoning=thinking,
            cache_write=self.cache_creation_input_tokens or 0,
        )


class _Response(BaseModel):
    content: list[_Block]
    stop_reason: str
    stop_details: Annotated[dict[str, Json] | None, OrUnknown] = None
    usage: Annotated[_Usage | None, OrUnknown] = None
    model: Annotated[str | None, OrUnknown] = None

    @property
    def reason(self) -> str:
        details = self.stop_details or {}
        parts = (self.stop_reason, details.get("category"), details.get("explanation"))
        return ": ".join(str(part) for part in parts if part)


def _decode(data: Json, *, updates: bool = False) -> Reply:
    response = _Response.model_validate(data)
    if response.stop_reason == "schema_enforcement_failed":  # Its calls must not be run.
        raise ValueError
    parts = tuple(part for block in response.content for part in block.parts(updates))
    block_types = {block.type for block in response.content}
    signed = "tool_use" in block_types and block_types & _THOUGHTS
    message = Message("assistant", parts, data["content"] if signed else None)
    stop, reason = _STOPS.get(response.stop_reason), response.reason
    if data.get("amazon-bedrock-guardrailAction") == "INTERVENED":  # The text is not the model's.
        stop, reason = "blocked", "a Bedrock guardrail intervened"
    if stop is None:
        stop = "lost" if is_lost(response.stop_reason, message) else "finished"
    return Reply(
        message,
        stop,
        reason,
        response.usage.tokens() if response.usage else None,
        served_by=response.model,
        billing=response.usage.billing() if response.usage else ORDINARY,
    )


MESSAGES = Wire(
    "anthropic",
    "/v1/messages",
    {"temperature": "temperature", "max_tokens": "max_tokens", "effort": "output_config.effort"},
    _encode,
    _decode,
    required={"max_tokens": 16_000},
)
MESSAGES_WITH_UPDATES = replace(
    MESSAGES,
    encode=lambda request: (
        _encode(request) | {"thinking": {"type": "adaptive", "display": "updates"}}
    ),
    decode=partial(_decode, updates=True),
    headers={"anthropic-beta": "thinking-display-updates-2026-08-18"},
    variant="with updates",
)
"""In this format, thinking blocks hold only what the model wrote to the user between calls."""
