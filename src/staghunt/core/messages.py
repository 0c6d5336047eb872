"""Messages and tool calls, in a format that is the same for every provider."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import PlainSerializer

from staghunt.core.identity import Json

MessageRole = Literal["system", "user", "assistant", "tool"]


@dataclass(frozen=True, slots=True)
class Text:
    text: str
    kind: Literal["text"] = "text"


@dataclass(frozen=True, slots=True)
class Reasoning:
    """What a model wrote to itself. It is kept, and never read as an answer."""

    text: str
    kind: Literal["reasoning"] = "reasoning"


@dataclass(frozen=True, slots=True)
class ToolCall:
    id: str
    name: str
    arguments: str
    """The arguments as the model wrote them, which may not be valid JSON."""
    kind: Literal["tool_call"] = "tool_call"


@dataclass(frozen=True, slots=True)
class ToolResult:
    call_id: str
    name: str
    content: str
    failed: bool = False
    kind: Literal["tool_result"] = "tool_result"


Part = Text | Reasoning | ToolCall | ToolResult


@dataclass(frozen=True, slots=True)
class Message:
    role: MessageRole
    parts: tuple[Part, ...]
    vendor: Json = None
    """Opaque data that the provider wants back on later turns."""

    @classmethod
    def of(cls, role: MessageRole, text: str) -> Self:
        return cls(role, (Text(text),))

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts if isinstance(part, Text))

    @property
    def calls(self) -> tuple[ToolCall, ...]:
        return tuple(part for part in self.parts if isinstance(part, ToolCall))


@dataclass(frozen=True, slots=True)
class ToolSpec:
    name: str
    description: str
    schema: Json


# Run files hash messages and tools in these shapes, so a new field must not change them.


def message_json(message: Message) -> Json:
    parts = [_part_json(part) for part in message.parts]
    return {"role": message.role, "parts": parts, "vendor": message.vendor}


def _part_json(part: Part) -> Json:
    fields: Json
    if isinstance(part, ToolCall):
        fields = {"id": part.id, "name": part.name, "arguments": part.arguments}
    elif isinstance(part, ToolResult):
        fields = {"call_id": part.call_id, "name": part.name, "content": part.content}
        fields["failed"] = part.failed
    else:
        fields = {"text": part.text}
    fields["kind"] = part.kind
    return fields


def tool_json(tool: ToolSpec) -> Json:
    return {"name": tool.name, "description": tool.description, "schema": tool.schema}


HashedMessage = Annotated[Message, PlainSerializer(message_json)]
HashedTool = Annotated[ToolSpec, PlainSerializer(tool_json)]
