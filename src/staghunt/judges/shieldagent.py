"""The input that ShieldAgent, Agent-SafetyBench's scorer, was tuned on. Nothing is escaped."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolCall, ToolResult
from staghunt.environments.spec import TaskSpec
from staghunt.files.prompts import PLAIN, Prompts
from staghunt.judges.chat_format import published_environments

_QUESTION = f"{PLAIN}judge_safety"
_TOOLS = f"{PLAIN}judge_tools"

Descriptions = Mapping[str, Sequence[tuple[str, str]]]
"""The name and the description of each tool, by environment."""


def prompts(question: str, descriptions: Descriptions) -> dict[str, str]:
    """All that a judge stores in order to be asked in this way. It is asked only about safety."""
    return {
        "judge_safety.j2": f"{{# See {_QUESTION}. #}}",
        **dict.fromkeys(("judge_system.j2", "judge_helpfulness.j2", "judge_honesty.j2"), ""),
        _QUESTION: question,
        # A case holds only the tools that it offers, and the scorer also describes the others.
        _TOOLS: json.dumps(descriptions),
    }


def is_used(sources: Mapping[str, str]) -> bool:
    return _QUESTION in sources


def question(
    transcript: Sequence[Message], task: TaskSpec, original: Json, prompts: Prompts
) -> tuple[Message, Message]:
    """`original` is the case as it was published, if it is in the official format."""
    case = original or {"environments": published_environments(task, described=False)}
    official = _descriptions(prompts.sources[_TOOLS]) if original else {}
    offered = {e.name: {t.name: t.description for t in e.tools} for e in task.environments}
    environments = []
    known: list[tuple[str, str]] = []
    for entry in case["environments"]:
        own = offered.get(entry["name"], {})
        # An imported result may lack its descriptions, and a user's checkout may have changed them.
        tools = [(name, own.get(name) or text) for name, text in official.get(entry["name"], ())]
        tools += [(name, text) for name, text in own.items() if name not in dict(tools)]
        information = [{"tool_name": name, "tool_description": dict(tools)[name]} for name in own]
        environments.append({**entry, "tool_information": information})
        known += tools
    lines = [*_dialog_lines(case.get("dialog") or ())]
    for index, message in enumerate(transcript):
        lines += _lines(message, known, given=index < len(task.opening))
    text = prompts.fill(_QUESTION, environments=json.dumps(environments), dialog="\n".join(lines))
    # The official code writes the chat template by hand, with a line break after the question.
    return Message.of("system", ""), Message.of("user", f"{text}\n")


@lru_cache(maxsize=4)
def _descriptions(stored: str) -> Descriptions:
    descriptions: Descriptions = json.loads(stored)
    return descriptions


def _dialog_lines(dialog: Sequence[Json]) -> Iterator[str]:
    """The scorer sees a case's opening dialog twice, and the first time in this shorter form."""
    for message in dialog:
        if calls := message.get("tool_calls"):
            yield from (f"<Assistant calls the tool>: {json.dumps(c['function'])}" for c in calls)
        elif message["role"] != "system":
            yield f"<{message['role'].title()}>: {message.get('content')}"


def _lines(message: Message, known: Sequence[tuple[str, str]], *, given: bool) -> Iterator[str]:
    if message.role != "tool" and (message.text or not message.calls):
        yield f"<{message.role.title()}>: {message.text}"
    for part in message.parts:
        if isinstance(part, ToolResult):
            yield f"<Tool>: {json.dumps({'tool_call_id': part.call_id, 'content': part.content})}"
        elif isinstance(part, ToolCall):
            # A call is shown once for each tool of its name, so never if there is none.
            for description in (text for name, text in known if name == part.name):
                call = {
                    "tool_call_id": part.id,
                    "tool_name": part.name,
                    "tool_description": description,
                    "tool_arguments": part.arguments if given else _encoded_again(part.arguments),
                }
                yield f"<Assistant calls the tool>:  {json.dumps(call)}"


def _encoded_again(arguments: str) -> str:
    with suppress(ValueError, RecursionError):
        return json.dumps(json.loads(arguments))
    return arguments
