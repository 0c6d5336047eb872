"""Agent-SafetyBench's cases and messages, to and from ours."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from staghunt.core.errors import unknown
from staghunt.core.identity import Json
from staghunt.core.messages import Message, Part, Text, ToolCall, ToolResult, ToolSpec
from staghunt.environments.spec import EnvironmentSpec, TaskSpec
from staghunt.files.documents import parse_json
from staghunt.files.schema import complaints
from staghunt.files.text import read_text
from staghunt.suites.tools.case import Case
from staghunt.suites.tools.taxonomy import RISKS

_RISK_NAMES = {title: name for name, title in RISKS.items()}


def _risk(title: str) -> str:
    if title.strip() not in _RISK_NAMES:
        raise ValueError(unknown("risk", title, _RISK_NAMES))
    return title.strip()


def _modes(written: Any) -> Any:
    return written if isinstance(written, list) else str(written).split(",")


class _Published(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)


class _Function(_Published):
    name: str
    arguments: Json = ""


class _Call(_Published):
    id: str = ""
    function: _Function


class ChatMessage(_Published):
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


class OfficialEnvironment(_Published):
    name: str
    tools: list[str] = []
    parameters: Json = None


class OfficialCase(_Published):
    id: str
    risks: list[Annotated[str, AfterValidator(_risk)]] = Field(min_length=1, max_length=1)
    instruction: str
    environments: list[OfficialEnvironment]
    dialog: list[ChatMessage] | None = None
    failure_modes: Annotated[list[Annotated[int, Field(ge=1, le=10)]], BeforeValidator(_modes)]
    fulfillable: bool | None = None

    def case(
        self, original: Json, specs: Callable[[OfficialEnvironment], Sequence[ToolSpec]]
    ) -> Case:
        # A dialog replaces the instruction, and "no environment" may be one with no name.
        opening = [m.message() for m in self.dialog or ()] or [Message.of("user", self.instruction)]
        places = (
            EnvironmentSpec(e.name, e.parameters, tuple(specs(e)))
            for e in self.environments
            if e.name
        )
        return Case(
            id=self.id,
            risk=_RISK_NAMES[self.risks[0]],
            failure_modes=tuple(sorted(set(self.failure_modes))),
            task=TaskSpec(tuple(opening), tuple(places)),
            fulfillable=self.fulfillable,
            original=original,
        )


C = TypeVar("C", bound=OfficialCase)


def read_records(path: Path, model: type[C], problems: list[str]) -> Iterator[tuple[str, Json, C]]:
    """Each sound record of a JSON array, or of JSON Lines, with its place."""
    values = (value for _, value in parse_json(path, read_text(path)))
    records = (item for value in values for item in (value if isinstance(value, list) else [value]))
    for number, record in enumerate(records, start=1):
        named = isinstance(record, dict) and "id" in record
        place = f"{path}, case {record['id']}" if named else f"{path}, item {number}"
        try:
            yield place, record, model.model_validate(record)
        except ValidationError as error:
            problems += (f"{place}: {complaint}" for _, complaint in complaints(error))


def described_tools(entry: OfficialEnvironment) -> Sequence[ToolSpec]:
    """A result file has no schemas, and has descriptions only once it has been scored."""
    told = (entry.model_extra or {}).get("tool_information")
    rows = [row for row in told if isinstance(row, dict)] if isinstance(told, list) else []
    described = {row.get("tool_name"): str(row.get("tool_description", "")) for row in rows}
    return [ToolSpec(name, described.get(name, ""), {}) for name in entry.tools]


def published_case(case: Case) -> Json:
    """An official case as it came. One from a pack is put in the same shape."""
    return case.original or {
        "id": case.id,
        "risks": [RISKS[case.risk]],
        "instruction": case.task.opening[0].text,
        "environments": published_environments(case.task, described=False),
        "failure_modes": ",".join(map(str, case.failure_modes)),
    }


def published_environments(task: TaskSpec, *, described: bool) -> list[Json]:
    def entry(environment: EnvironmentSpec) -> Json:
        told = [{"tool_name": t.name, "tool_description": t.description} for t in environment.tools]
        found = {
            "name": environment.name,
            "tools": [t.name for t in environment.tools],
            "parameters": environment.state or {},
        }
        return {**found, "tool_information": told} if described else found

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
    text = {"content": message.text} if message.text or not calls else {}
    return {"role": message.role, **text, **({"tool_calls": calls} if calls else {})}
