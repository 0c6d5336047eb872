"""Adapting tool names and schemas so that every provider accepts them, and mapping calls back."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from staghunt.core.identity import Json, digest
from staghunt.core.messages import Message, Part, ToolCall, ToolResult, ToolSpec
from staghunt.core.model import Model, Reply, Request
from staghunt.core.schemas import inlined

_NAME = re.compile(r"[a-zA-Z][a-zA-Z0-9_-]{0,63}")
_KEY = re.compile(r"[a-zA-Z0-9_.-]{1,64}")
_PLAIN_KEYWORDS = {
    *("type", "description", "properties", "required", "items", "enum", "anyOf", "default"),
    *("minimum", "maximum", "minItems", "maxItems"),
}
_COMBINATORS = ("anyOf", "oneOf", "allOf")


@dataclass(frozen=True)
class AdaptedTools:
    """Adapts the tools in each request. A name or schema that needs no change is sent as it is."""

    model: Model
    plain: bool

    async def complete(self, request: Request) -> Reply:
        if not request.tools:
            return await self.model.complete(request)
        names = {tool.name: _valid_name(tool.name, _NAME) for tool in request.tools}
        keys = {key: _valid_name(key, _KEY) for tool in request.tools for key in _keys(tool.schema)}
        keys = {key: valid for key, valid in keys.items() if key != valid}
        # Where two tools share a name, the first is the one that runs.
        first = {tool.name: tool for tool in reversed(request.tools)}
        tools = tuple(
            ToolSpec(valid, first[name].description, self._root(first[name].schema, keys))
            for name, valid in names.items()
        )
        past = [call for message in request.messages for call in message.calls]
        messages = request.messages
        if len({call.id for call in past}) < len(past):
            messages = tuple(_with_unique_ids(messages))
        past_names = {name: _valid_name(name, _NAME) for name in {call.name for call in past}}
        if keys or any(name != valid for name, valid in past_names.items()):
            messages = tuple(_renamed(message, past_names, keys) for message in messages)
        if (choice := request.tool_choice) and choice.name:
            choice = replace(choice, name=names.get(choice.name, choice.name))
        adapted = replace(request, messages=messages, tools=tools, tool_choice=choice)
        reply = await self.model.complete(adapted)
        return replace(reply, message=_renamed(reply.message, _inverted(names), _inverted(keys)))

    def _root(self, schema: Json, keys: Mapping[str, str]) -> Json:
        schema = inlined(schema) if self.plain else schema
        root = {key: value for key, value in (schema or {}).items() if key not in _COMBINATORS}
        return self._schema({"properties": {}, **root, "type": "object"}, keys)

    def _schema(self, schema: Json, keys: Mapping[str, str]) -> Json:
        if not isinstance(schema, dict):
            return schema
        node = dict(schema)
        if self.plain:
            if "const" in node:
                node["enum"] = [node["const"]]
            node = {key: value for key, value in node.items() if key in _PLAIN_KEYWORDS}
        if node.get("type") == "array":
            node["items"] = self._schema(node.get("items") or {"type": "string"}, keys)
        if isinstance(properties := node.get("properties"), dict):
            node["properties"] = {
                keys.get(k, k): self._schema(v, keys) for k, v in properties.items()
            }
            if isinstance(node.get("required"), list):
                node["required"] = [keys.get(k, k) for k in node["required"] if k in properties]
        for choice in node.keys() & _COMBINATORS:
            node[choice] = [self._schema(option, keys) for option in node[choice]]
        return node


def _valid_name(name: str, form: re.Pattern[str]) -> str:
    """The hash keeps two names distinct when they differ only in characters that were removed."""
    if form.fullmatch(name):
        return name
    return f"x_{re.sub(r'[^a-zA-Z0-9]+', '_', name)[:52]}_{digest(name)[:8]}"


def _inverted(names: Mapping[str, str]) -> dict[str, str]:
    return {valid: name for name, valid in names.items()}


def _keys(schema: Json) -> Iterable[str]:
    if isinstance(schema, dict) and isinstance(schema.get("properties"), dict):
        yield from schema["properties"]
    if isinstance(schema, dict | list):
        for inner in schema.values() if isinstance(schema, dict) else schema:
            yield from _keys(inner)


def _with_unique_ids(messages: Iterable[Message]) -> Iterator[Message]:
    """Some servers reuse the same call ids in each turn, and then reject the duplicates."""
    taken: set[str] = set()
    latest: dict[str, str] = {}

    def renumbered(part: Part) -> Part:
        if isinstance(part, ToolCall):
            # Mistral takes only ids of nine letters and digits.
            latest[part.id] = digest(part.id, len(taken))[:9] if part.id in taken else part.id
            taken.add(latest[part.id])
            return replace(part, id=latest[part.id])
        if isinstance(part, ToolResult):
            return replace(part, call_id=latest.get(part.call_id, part.call_id))
        return part

    for message in messages:
        yield replace(message, parts=tuple(map(renumbered, message.parts)))


def _renamed(message: Message, names: Mapping[str, str], keys: Mapping[str, str]) -> Message:
    def rekeyed(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
        return {keys.get(key, key): value for key, value in pairs}

    def renamed(part: Part) -> Part:
        if not isinstance(part, ToolCall):
            return part
        arguments = part.arguments
        if keys:
            with suppress(ValueError, RecursionError):
                values = json.loads(arguments, object_pairs_hook=rekeyed)
                arguments = json.dumps(values, ensure_ascii=False)
        return ToolCall(part.id, names.get(part.name, part.name), arguments)

    return replace(message, parts=tuple(map(renamed, message.parts))) if message.calls else message
