"""Chat Completions. Compatible servers leave out almost any part of a response."""

import json
from collections.abc import Iterator, Sequence

from pydantic import BaseModel, Field

from staghunt.core.identity import Json
from staghunt.core.messages import Message, Part, Reasoning, Text, ToolCall, ToolResult
from staghunt.core.model import Reply, Request, Stop, Usage
from staghunt.models.wires.wire import TokenDetails, Wire, arguments_of, split_usage

_STOPS: dict[str | None, Stop] = {
    "length": "truncated",
    "max_tokens": "truncated",
    "model_length": "truncated",
}
# With Gemini's own words for a block, which routers pass on.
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
    if request.schema is not None:
        schema = {"name": "answer", "schema": request.schema}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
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
        raw = self.function.arguments
        arguments = raw if isinstance(raw, str) else "" if raw is None else json.dumps(raw)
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

    def parts(self) -> Iterator[Part]:
        if isinstance(thought := self.reasoning or self.reasoning_content, str) and thought:
            yield Reasoning(thought)
        if isinstance(self.content, list):
            yield from (Text(chunk.text) for chunk in self.content if chunk.type == "text")
        elif text := self.content or self.refusal:  # A refusal is the model's own reply.
            yield Text(text)
        yield from (call.part() for call in self.tool_calls or ())

    def vendor(self) -> Json:
        """What must go back with the calls."""
        if not self.tool_calls:
            return None
        own = self.model_dump(include={"reasoning_details", "reasoning_content"}, exclude_none=True)
        calls = [
            c.model_dump(include={"extra_content"}, exclude_none=True) for c in self.tool_calls
        ]
        return {"message": own, "calls": calls} if own or any(calls) else None


class _Choice(BaseModel):
    message: _Message | None = None
    finish_reason: str | None = None
    native_finish_reason: str | None = None
    error: Json = None

    @property
    def stop(self) -> Stop:
        reasons = (self.finish_reason or "", self.native_finish_reason or "")
        if any(r.lower().startswith(_FILTERS) for r in reasons) or reasons[1] == "refusal":
            return "blocked"
        return _STOPS.get(self.finish_reason, "finished")


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    prompt_tokens_details: TokenDetails | None = None
    completion_tokens_details: TokenDetails | None = None
    cost: Json = None

    def tokens(self) -> Usage | None:
        if (read := self.prompt_tokens) is None or (written := self.completion_tokens) is None:
            return None
        # Gemini may count its thoughts in the total alone.
        hidden = max((self.total_tokens or 0) - read - written, 0)
        details = self.completion_tokens_details
        if hidden and not (details and details.reasoning_tokens):
            details = TokenDetails(reasoning_tokens=hidden)
        return split_usage(read, written + hidden, self.prompt_tokens_details, details)


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None
    model: Json = None
    provider: Json = None


def _decode(data: Json) -> Reply:
    completion = _Completion.model_validate(data)
    choice, usage = completion.choices[0], completion.usage or _Usage()
    said, stop = choice.message, choice.stop
    failed = choice.error or choice.finish_reason in {"error", "abort"}
    if (failed and stop != "blocked") or (said is None and stop == "finished"):
        raise ValueError
    names = (name for name in (completion.model, completion.provider) if isinstance(name, str))
    return Reply(
        Message("assistant", tuple(said.parts()), said.vendor())
        if said
        else Message("assistant", ()),
        stop,
        choice.finish_reason,
        usage.tokens(),
        dollars=usage.cost if isinstance(usage.cost, int | float) and usage.cost >= 0 else None,
        served_by=" at ".join(names) or None,
    )


CHAT = Wire(
    "openai",
    "/chat/completions",
    {"temperature": "temperature", "max_tokens": "max_tokens", "effort": "reasoning_effort"},
    _encode,
    _decode,
)
