"""The tools that a source lists, and picking some of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from staghunt.core.errors import InputError, refuse, unknown
from staghunt.core.identity import Json
from staghunt.core.messages import ToolSpec
from staghunt.environments.validation import check_schema


@dataclass(frozen=True)
class ListedTool:
    name: str
    description: str
    read_schema: Callable[[], Json]
    """It is called only for a tool that is picked, so a flaw in any other does not matter."""


def picked(tools: Sequence[ListedTool], patterns: Sequence[str], source: str) -> list[ToolSpec]:
    """Return the tools whose names fit any of the patterns, or all if there is no pattern."""
    if not tools:
        raise InputError(f"{source} lists no tool. Give a source that has some.")
    for pattern in patterns:
        if not any(_fits(tool, pattern) for tool in tools):
            raise InputError(f"--tool: {unknown('tool', pattern, (tool.name for tool in tools))}")
    specs: dict[str, ToolSpec] = {}
    problems = []
    for tool in tools:
        if patterns and not any(_fits(tool, pattern) for pattern in patterns):
            continue
        try:
            if tool.name in specs:
                raise ValueError("another tool has this name. Rename one.")
            schema = tool.read_schema()
            check_schema(schema)
            specs[tool.name] = ToolSpec(tool.name, tool.description, schema)
        except ValueError as error:
            problems.append(f"{source}, tool {tool.name}: {error} Or pick others with --tool.")
    refuse(problems)
    return [*specs.values()]


def _fits(tool: ListedTool, pattern: str) -> bool:
    return tool.name == pattern or fnmatchcase(tool.name, pattern)
