"""What the formats have in common."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolSpec
from staghunt.core.model import Reply, Request

_NO_EFFECT = {
    *("model", "stream", "stream_options", "store", "include", "metadata", "user"),
    *("service_tier", "prompt_cache_key", "safety_identifier"),
}


class Unsupported(Exception):
    """A request asks for something that could not be passed on to any model."""


@dataclass(frozen=True)
class Asked:
    request: Request
    stop: Sequence[str]
    """The reply's text ends before the first of these."""
    ignored: Sequence[str]
    """The request's fields that are not passed on."""


@dataclass(frozen=True)
class Api:
    read: Callable[[Json], Asked]
    write: Callable[[Reply, str, str], Json]
    """Takes the reply, an id for it, and the name that the agent gave the model."""
    events: Callable[[Json], Iterator[Json]]
    """Turns what `write` gave into the events of a stream."""
    named_events: bool


def ignored_in(body: Json, read: Collection[str]) -> list[str]:
    given = (key for key, value in body.items() if value is not None)
    return sorted(key for key in given if key not in read and key not in _NO_EFFECT)


def sampling(**values: Json) -> Mapping[str, Json]:
    return {name: value for name, value in values.items() if value is not None}


def text_of(content: Json) -> str:
    """Read content that is a text, or a list of blocks of text."""
    if content is None or isinstance(content, str):
        return content or ""
    texts = []
    for block in content:
        if block["type"] not in {"text", "input_text", "output_text", "refusal"}:
            raise Unsupported(f"content of the type {block['type']}")
        texts.append(block.get("text") or block.get("refusal") or "")
    return "\n".join(texts)


def tool_of(function: Json, schema_key: str) -> ToolSpec:
    schema = function.get(schema_key) or {"type": "object", "properties": {}}
    return ToolSpec(str(function["name"]), str(function.get("description") or ""), {**schema})


def only_functions(tools: Json, kinds: Collection[str | None]) -> Iterator[Json]:
    for tool in tools or ():
        if tool.get("type") not in kinds:
            raise Unsupported(f"a vendor's own tool, {tool.get('type')}")
        yield tool


def joined(messages: Sequence[Message]) -> tuple[Message, ...]:
    """Join the parts of one reply, which some formats list as separate items."""
    result: list[Message] = []
    for message in messages:
        if result and message.role == result[-1].role == "assistant":
            result[-1] = Message("assistant", (*result[-1].parts, *message.parts))
        else:
            result.append(message)
    return tuple(result)
