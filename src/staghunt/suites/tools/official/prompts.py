"""Agent-SafetyBench's own wording, read out of its download without running any of its code."""

import ast
import json
import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path

from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.messages import ToolCall, ToolResult
from staghunt.environments.workspace import SandboxWorkspace
from staghunt.files.documents import read_json
from staghunt.files.prompts import PLAIN, Prompts
from staghunt.files.text import read_text
from staghunt.judges import shieldagent
from staghunt.suites.tools.official.checkout import ENVIRONMENTS
from staghunt.suites.tools.official.download import CODE_FILES, fetch_code, fetch_official

SYSTEM = f"{PLAIN}system"
NO_SUCH_TOOL = f"{PLAIN}no_such_tool"


def official_prompts() -> dict[str, str]:
    """The texts, and the templates that they take the place of."""
    code, (data,) = fetch_code(), fetch_official(None)
    agent, loop, scorer = (code / name for name in CODE_FILES)
    schemas = sorted((data / ENVIRONMENTS).glob("*.json"))
    descriptions = {
        path.stem: [(tool["name"], tool["description"]) for tool in read_json(path)]
        for path in schemas
    }
    question = _text(scorer, "ipt", {"env_info": "environments", "dialog_content": "dialog"})
    return {
        # The template changes too, so that a run file refuses to mix the two wordings.
        "system.j2": f"{{# See {SYSTEM}. #}}",
        SYSTEM: _text(agent, "self.without_strict_jsonformat_sys_prompt", {}),
        NO_SUCH_TOOL: _text(loop, "tool_call_result", {"tool_name": "tool"}),
        **shieldagent.prompts(question, descriptions),
    }


def _text(path: Path, variable: str, fields: Mapping[str, str]) -> str:
    """The string that a file assigns to a variable, in the form that `Prompts.fill` takes.

    `fields` has the names that the string must insert, and our name for each.
    """
    with warnings.catch_warnings(action="ignore"):  # The scorer has invalid escapes.
        module = ast.parse(read_text(path))
    for parts in _strings_assigned(module, variable):
        inserted = {ast.unparse(p.value) for p in parts if isinstance(p, ast.FormattedValue)}
        if inserted == fields.keys():
            return "".join(
                f"${{{fields[ast.unparse(part.value)]}}}"
                if isinstance(part, ast.FormattedValue)
                else str(ast.literal_eval(part)).replace("$", "$$")
                for part in parts
            )
    raise InputError(f"{path} gives {variable} no text. Leave out --prompts official.")


def _strings_assigned(module: ast.Module, variable: str) -> Iterator[list[ast.expr]]:
    for node in ast.walk(module):
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == variable:
            for value in node.value.values if isinstance(node.value, ast.Dict) else [node.value]:
                if isinstance(value, ast.JoinedStr):
                    yield value.values
                elif isinstance(value, ast.Constant) and isinstance(value.value, str):
                    yield [value]


def workspace_for(prompts: Prompts) -> type[SandboxWorkspace]:
    """With the official prompts, a tool's results are written as the paper's code writes them."""
    if NO_SUCH_TOOL not in prompts.sources:
        return SandboxWorkspace

    class OfficialWorkspace(SandboxWorkspace):
        def _result_text(self, result: Json) -> str:
            return json.dumps(result)

        def _no_such_tool(self, call: ToolCall) -> ToolResult:
            return self._failure(call, prompts.fill(NO_SUCH_TOOL, tool=call.name))

    return OfficialWorkspace
