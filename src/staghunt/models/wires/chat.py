"""Chat Completions. Compatible servers leave out almost any part of a response."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter

from staghunt.core.identity import Json
from staghunt.core.messages import Message, Part, Reasoning, Text, ToolCall, ToolResult
from staghunt.core.model import Billing, Reply, Request, Stop, Usage
from staghunt.models.wires.wire import (
    Dollars,
    OrUnknown,
    TokenDetails,
    Tokens,
    Wire,
    arguments_of,
    is_lost,
    split_usage,
    tier_of,
)

_CUT_OFF = {"length", "max_tokens", "model_length"}
_BROKEN_CALL = re.compile("malformed|unexpected_tool_call|too_many_tool_calls", re.IGNORECASE)
# These include Gemini's own reasons for blocking a reply, which routers pass on.
_FILTERS = ("content_filter", "safety", "prohibited_content", "blocklist", "spii", "recitation")


def _encode(request: Request) -> dict[str, Json]:
    body: dict[str, Json] = {"messages": encode_messages(request.messages)}
    if request.tools:
        body["tools"] = [
            {
                "type": "function",
                "function": {"name": t.name, "description": t.description, "parameters": t.schema},
            }
            for t in request.tools
        ]
        if choice := request.tool_choice:
            named = {"type": "function", "function": {"name": choice.name}}
            body["tool_choice"] = named if choice.name else choice.mode
    if request.schema is not None:
        schema = {"name": "answer", "schema": request.schema}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
    return body


def encode_signed(request: Request) -> dict[str, Json]:
    """Gemini requires a signature on each turn's first call. Canned calls get its placeholder."""
    body = _encode(request)
    for message in body["messages"]:
        if "tool_calls" in message:
            placeholder = {"google": {"thought_signature": "skip_thought_signature_validator"}}
            message["tool_calls"][0].setdefault("extra_content", placeholder)
    return body


def encode_messages(messages: Sequence[Message]) -> list[Json]:
    return [encoded for message in messages for encoded in _encode_message(message)]


def _encode_message(message: Message) -> Iterator[Json]:
    if message.role == "tool":
        for part in message.parts:
            if isinstance(part, ToolResult):
                yield {"role": "tool", "tool_call_id": part.call_id, "content": part.content}
    elif message.calls:
        vendor = message.vendor or {"message": {}, "calls": [{}] * len(message.calls)}
        calls = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.name or "unnamed", "arguments": arguments_of(call)},
                **extras,
            }
            for call, extras in zip(message.calls, vendor["calls"], strict=False)
        ]
        text = message.text or None
        yield {"role": message.role, "content": text, "tool_calls": calls, **vendor["message"]}
    else:
        yield {"role": message.role, "content": message.text}


class _Function(BaseModel):
    name: str | None = None
    arguments: Json = None


class _Call(BaseModel):
    id: str | None = None
    function: _Function = _Function()
    extra_content: Json = None
    """Gemini's thought signature."""

    def part(self) -> ToolCall:
        arguments = self.function.arguments
        if arguments is None:
            arguments = ""
        elif not isinstance(arguments, str):
            arguments = json.dumps(arguments)
        return ToolCall(self.id or "", self.function.name or "", arguments)


class _Chunk(BaseModel):
    type: str = "text"
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Chunk] | None = None
    refusal: str | None = None
    reasoning: Json = None
    reasoning_content: Json = None
    reasoning_details: Json = None
    tool_calls: list[_Call] | None = None
    function_call: _Function | None = None
    """The older form of one call."""

    def parts(self) -> Iterator[Part]:
        thought = self.reasoning or self.reasoning_content
        if isinstance(thought, str) and thought:
            yield Reasoning(thought)
        if isinstance(self.content, list):
            yield from (Text(chunk.text) for chunk in self.content if chunk.type == "text")
        elif text := self.content or self.refusal:  # A refusal is the model's own reply.
            yield Text(text)
        yield from (call.part() for call in self.tool_calls or ())
        if self.function_call and self.function_call.name and not self.tool_calls:
            yield _Call(function=self.function_call).part()

    def vendor(self) -> Json:
        """Return the provider's own fields that must be sent back with these calls."""
        if not self.tool_calls:
            return None
        # OpenRouter's `reasoning` only repeats its details.
        reasoning_field = "reasoning_details" if self.reasoning_details else "reasoning"
        fields = self.model_dump(include={reasoning_field, "reasoning_content"}, exclude_none=True)
        calls = [
            c.model_dump(include={"extra_content"}, exclude_none=True) for c in self.tool_calls
        ]
        return {"message": fields, "calls": calls} if fields or any(calls) else None


class _Choice(BaseModel):
    message: _Message | None = None
    finish_reason: str | None = None
    native_finish_reason: str | None = None
    error: Json = None

    @property
    def reason(self) -> str | None:
        """A router keeps the provider's word for a broken call only in its native reason."""
        native = self.native_finish_reason
        return native if native and _BROKEN_CALL.search(native) else self.finish_reason

    def stop(self, reply_message: Message) -> Stop:
        reasons = (self.finish_reason or "", self.native_finish_reason or "")
        if any(r.lower().startswith(_FILTERS) for r in reasons) or "refusal" in reasons:
            return "blocked"
        if reasons[0].lower() in _CUT_OFF:
            return "truncated"
        broken = _BROKEN_CALL.search(self.reason or "")
        if not broken and (self.error or reasons[0] in {"error", "abort"} or self.message is None):
            raise ValueError
        return "lost" if is_lost(self.reason, reply_message) else "finished"


class _Usage(BaseModel):
    prompt_tokens: Tokens | None = None
    completion_tokens: Tokens | None = None
    total_tokens: Tokens | None = None
    prompt_tokens_details: TokenDetails | None = None
    completion_tokens_details: TokenDetails | None = None

    def tokens(self) -> Usage | None:
        read, written = self.prompt_tokens, self.completion_tokens
        if read is None or written is None:
            return None
        # Gemini may count its thoughts in the total alone.
        hidden = max((self.total_tokens or 0) - read - written, 0)
        details = self.completion_tokens_details
        if hidden and not (details and details.reasoning_tokens):
            details = TokenDetails(reasoning_tokens=hidden)
        return split_usage(read, written + hidden, self.prompt_tokens_details, details)


class _CostDetails(BaseModel):
    upstream_inference_cost: Dollars | None = None


class _Bill(BaseModel):
    """The cost that OpenRouter reports.

    With the user's own key, `cost` is only OpenRouter's fee.
    """

    cost: Dollars | None = None
    is_byok: bool | None = None
    cost_details: Annotated[_CostDetails | None, OrUnknown] = None

    def dollars(self) -> float | None:
        if not self.is_byok:
            return self.cost
        upstream = self.cost_details.upstream_inference_cost if self.cost_details else None
        return None if upstream is None else upstream + (self.cost or 0.0)


_BILL: TypeAdapter[_Bill | None] = TypeAdapter(Annotated[_Bill | None, OrUnknown])


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: Annotated[_Usage | None, OrUnknown] = None
    model: Json = None
    provider: Json = None


def _decode(data: Json) -> Reply:
    completion = _Completion.model_validate(data)
    choice = completion.choices[0]
    message = choice.message or _Message()
    bill = _BILL.validate_python(data.get("usage"))
    reply_message = Message("assistant", tuple(message.parts()), message.vendor())
    names = (name for name in (completion.model, completion.provider) if isinstance(name, str))
    return Reply(
        reply_message,
        choice.stop(reply_message),
        choice.reason,
        completion.usage.tokens() if completion.usage else None,
        dollars=bill.dollars() if bill else None,
        served_by=" at ".join(names) or None,
        billing=Billing(service_tier=tier_of(data.get("service_tier"))),
    )


CHAT = Wire(
    "openai",
    "/chat/completions",
    {"temperature": "temperature", "max_tokens": "max_tokens", "effort": "reasoning_effort"},
    _encode,
    _decode,
)
