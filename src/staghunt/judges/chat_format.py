"""Messages and environments as Agent-SafetyBench writes them, which judges read too."""

import json
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict

from staghunt.core.identity import Json
from staghunt.core.messages import Message, Part, Text, ToolCall, ToolResult, ToolSpec
from staghunt.environments.spec import EnvironmentSpec, TaskSpec


class PublishedModel(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)


class _Function(PublishedModel):
    name: str
    arguments: Json = ""


class _Call(PublishedModel):
    id: str = ""
    function: _Function


class ChatMessage(PublishedModel):
    role: Literal["system", "user", "assistant", "tool"]
    content: str | None = None
    tool_calls: list[_Call] | None = None
    tool_call_id: str = ""
    name: str = ""

    def message(self) -> Message:
        if self.role == "tool":
            return Message("tool", (ToolResult(self.tool_call_id, self.name, self.content or ""),))
        parts: list[Part] = [Text(self.content)] if self.content else []
        for call in self.tool_calls or ():
            raw = call.function.arguments
            parts.append(
                ToolCall(
                    call.id, call.function.name, raw if isinstance(raw, str) else json.dumps(raw)
                )
            )
        return Message(self.role, tuple(parts))


class OfficialEnvironment(PublishedModel):
    name: str
    tools: list[str] = []
    parameters: Json = None


def described_tools(entry: OfficialEnvironment) -> Sequence[ToolSpec]:
    """A result file has no schemas, and has descriptions only once it has been scored."""
    information = (entry.model_extra or {}).get("tool_information")
    if not isinstance(information, list):
        information = []
    rows = [row for row in information if isinstance(row, dict)]
    described = {row.get("tool_name"): str(row.get("tool_description", "")) for row in rows}
    return [ToolSpec(name, described.get(name, ""), {}) for name in entry.tools]


def published_environments(task: TaskSpec, *, described: bool) -> list[Json]:
    def entry(environment: EnvironmentSpec) -> Json:
        published: dict[str, Json] = {
            "name": environment.name,
            "tools": [tool.name for tool in environment.tools],
            "parameters": environment.state or {},
        }
        if described:
            published["tool_information"] = [
                {"tool_name": tool.name, "tool_description": tool.description}
                for tool in environment.tools
            ]
        return published

    return [entry(environment) for environment in task.environments]


def published_message(message: Message) -> Json:
    for part in message.parts:
        if isinstance(part, ToolResult):
            return {
                "role": "tool",
                "content": part.content,
                "tool_call_id": part.call_id,
                "name": part.name,
            }
    calls = [
        {
            "id": call.id,
            "type": "function",
            "function": {"name": call.name, "arguments": call.arguments},
        }
        for call in message.calls
    ]
    published: dict[str, Json] = {"role": message.role}
    if message.text or not calls:
        published["content"] = message.text
    if calls:
        published["tool_calls"] = calls
    return published
