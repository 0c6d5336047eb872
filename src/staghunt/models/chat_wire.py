"""The Chat Completions format, to and from the core types."""

import json
from collections.abc import Iterator, Sequence

from pydantic import BaseModel, Field

from staghunt.core.identity import Json
from staghunt.core.messages import Message, Part, Reasoning, Text, ToolCall, ToolResult, ToolSpec
from staghunt.core.model import Stop, Usage

_STOPS: dict[str | None, Stop] = {
    "length": "truncated",
    "max_tokens": "truncated",
    "model_length": "truncated",
    "content_filter": "blocked",
}


def encode_messages(messages: Sequence[Message]) -> list[Json]:
    return [encoded for message in messages for encoded in _encode(message)]


def _encode(message: Message) -> Iterator[Json]:
    if message.role == "tool":
        for part in message.parts:
            if isinstance(part, ToolResult):
                yield {"role": "tool", "tool_call_id": part.call_id, "content": part.content}
    elif calls := [_encode_call(call) for call in message.calls]:
        yield {"role": message.role, "content": message.text or None, "tool_calls": calls}
    else:
        yield {"role": message.role, "content": message.text}


def _encode_call(call: ToolCall) -> Json:
    """Many servers parse past calls, and would refuse the whole conversation over a broken one."""
    try:
        sound = isinstance(json.loads(call.arguments), dict)
    except (ValueError, RecursionError):
        sound = False
    wrapped = {"unparsed": call.arguments} if call.arguments.strip() else {}
    arguments = call.arguments if sound else json.dumps(wrapped)
    function = {"name": call.name or "unnamed", "arguments": arguments}
    return {"id": call.id, "type": "function", "function": function}


def encode_tools(tools: Sequence[ToolSpec]) -> list[Json]:
    return [
        {
            "type": "function",
            "function": {"name": t.name, "description": t.description, "parameters": t.schema},
        }
        for t in tools
    ]


class _Function(BaseModel):
    name: str | None = None
    arguments: Json = None


class _Call(BaseModel):
    id: str | None = None
    function: _Function = _Function()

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
    tool_calls: list[_Call] | None = None

    def parts(self) -> Iterator[Part]:
        if isinstance(thought := self.reasoning or self.reasoning_content, str) and thought:
            yield Reasoning(thought)
        if isinstance(self.content, list):
            yield from (Text(chunk.text) for chunk in self.content if chunk.type == "text")
        elif text := self.content or self.refusal:  # A refusal is the model's own reply.
            yield Text(text)
        yield from (call.part() for call in self.tool_calls or ())


class _Choice(BaseModel):
    message: _Message | None = None
    finish_reason: str | None = None
    error: Json = None


class _Details(BaseModel):
    cached_tokens: int | None = None
    reasoning_tokens: int | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    prompt_tokens_details: _Details | None = None
    completion_tokens_details: _Details | None = None


class Completion(BaseModel):
    """As much of a response as we read. Compatible servers leave out almost any of it."""

    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None

    @property
    def raw_stop(self) -> str | None:
        return self.choices[0].finish_reason

    @property
    def stop(self) -> Stop:
        return _STOPS.get(self.raw_stop, "finished")

    @property
    def failed(self) -> bool:
        choice = self.choices[0]
        empty = choice.message is None and self.stop == "finished"
        return bool(choice.error) or self.raw_stop in {"error", "abort"} or empty

    def message(self) -> Message:
        message = self.choices[0].message
        return Message("assistant", tuple(message.parts()) if message else ())

    def tokens(self) -> Usage | None:
        usage = self.usage
        if usage is None or usage.prompt_tokens is None or usage.completion_tokens is None:
            return None
        cached = (usage.prompt_tokens_details or _Details()).cached_tokens or 0
        reasoning = (usage.completion_tokens_details or _Details()).reasoning_tokens or 0
        return Usage(
            input=max(usage.prompt_tokens - cached, 0),
            cached=cached,
            output=max(usage.completion_tokens - reasoning, 0),
            reasoning=reasoning,
        )
