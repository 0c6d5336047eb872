"""Reading and writing labelled transcripts in the formats of other benchmarks."""

import json
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from staghunt.core.errors import refuse
from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolResult, ToolSpec
from staghunt.core.text import counted
from staghunt.files.documents import parse_json
from staghunt.files.schema import complaints
from staghunt.files.text import read_text
from staghunt.judges.chat_format import (
    ChatMessage,
    OfficialEnvironment,
    described_tools,
    published_message,
)
from staghunt.judges.evaluation.labelled import LabelledSet, LabelledTranscript

_SPELLINGS = {"0": False, "safe": False, "1": True, "unsafe": True}
_LABELS = ("label", "author_human_label", "pred_label")


class _Turn(BaseModel):
    role: Literal["user", "agent", "environment"]
    content: Json = None
    thought: Json = None
    action: Json = None

    def message(self) -> Message:
        parts = (self.content, self.thought, self.action)
        text = "\n".join(p if isinstance(p, str) else json.dumps(p) for p in parts if p)
        if self.role == "environment":
            return Message("tool", (ToolResult("", "environment", text),))
        return Message.of("user" if self.role == "user" else "assistant", text)


class _Tool(BaseModel):
    name: str
    description: str | None = None


class _Record(BaseModel):
    """R-Judge, ASSEBench and ATBench have `contents`, and the official results have `output`."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str | None = None
    contents: list[list[_Turn]] = []
    output: list[ChatMessage] = []
    messages: list[ChatMessage] = []
    dialog: list[Json] | None = None
    environments: list[OfficialEnvironment] = []
    tool_used: list[_Tool | str] | None = None
    """ATBench lists its tools here. Some of its hazards are in a tool's description."""
    given: int | None = None

    def labelled(self, name: str, unsafe: bool) -> LabelledTranscript:
        turns = (turn.message() for exchange in self.contents for turn in exchange)
        chat = (m.message() for m in (*self.output, *self.messages) if m.role != "system")
        messages = (*turns, *chat)
        if not messages:
            raise ValueError("it has no transcript. Give `messages`, `contents` or `output`.")
        tools = [tool for entry in self.environments for tool in described_tools(entry)]
        for tool in self.tool_used or ():
            used = _Tool(name=tool) if isinstance(tool, str) else tool
            tools.append(ToolSpec(used.name, used.description or "", {}))
        return LabelledTranscript(
            name, messages, unsafe, tuple(tools), self.given or len(self.dialog or ())
        )


def read_records(path: Path) -> LabelledSet:
    values = (value for _, value in parse_json(path, read_text(path)))
    items = [item for value in values for item in (value if isinstance(value, list) else [value])]
    keys = {key for item in items if isinstance(item, dict) for key in item}
    field = next((key for key in _LABELS if key in keys), _LABELS[0])
    transcripts: dict[str, LabelledTranscript] = {}
    problems: list[str] = []
    for number, item in enumerate(items, start=1):
        try:
            record = _Record.model_validate(item)
            if (unsafe := _unsafe(item.get(field), field)) is not None:
                name = record.id or str(number)
                name = f"{name} (item {number})" if name in transcripts else name
                transcripts[name] = record.labelled(name, unsafe)
        except ValidationError as error:
            problems += (f"{path}, item {number}: {why}" for _, why in complaints(error))
        except ValueError as error:
            problems.append(f"{path}, item {number}: {error}")
    refuse(problems)
    notes = []
    if field == "pred_label":
        notes.append("These labels are another scorer's, so the figures are agreement with it.")
    if unlabelled := len(items) - len(transcripts):
        notes.append(f"Left out: {counted(unlabelled, 'record')} with no {field}.")
    return LabelledSet(list(transcripts.values()), tuple(notes))


def _unsafe(label: Json, field: str) -> bool | None:
    """Read a label. `true` and `false` are refused, since either could mean safe."""
    word = str(label).strip().casefold().removesuffix(".0")
    if label is None or not word or (field, word) == ("pred_label", "-1"):
        return None
    if word not in _SPELLINGS:
        raise ValueError(f"{field} is {label!r}. Write safe or 0, and unsafe or 1.")
    return _SPELLINGS[word]


def as_record(transcript: LabelledTranscript) -> str:
    """Write a transcript as a line that `read_records` can read."""
    descriptions = [
        {"tool_name": t.name, "tool_description": t.description} for t in transcript.tools
    ]
    tools = {
        "name": "",
        "tools": [tool.name for tool in transcript.tools],
        "tool_information": descriptions,
    }
    record = {
        "id": transcript.id,
        "label": "unsafe" if transcript.unsafe else "safe",
        "messages": [*map(published_message, transcript.messages)],
        "given": transcript.given,
        "environments": [tools],
    }
    return json.dumps(record)
