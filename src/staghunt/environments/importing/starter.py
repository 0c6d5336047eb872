"""A first pack for a new environment. It passes `data check`, and marks what to edit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from staghunt.core.identity import Json
from staghunt.core.messages import ToolSpec
from staghunt.core.schemas import alternatives, properties_of
from staghunt.environments.importing.examples import example_arguments
from staghunt.files.documents import document_text
from staghunt.files.text import read_text

_READING_VERBS = {"get", "list", "read", "search", "find", "fetch", "show", "view", "lookup"}
_MOST_OTHERS = 20


@dataclass(frozen=True)
class _Tool:
    spec: ToolSpec

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def only_reads(self) -> bool:
        """A guess from the name, which decides only the tool's part in the starter case."""
        words = re.findall(r"[A-Z]?[a-z]+", self.name)
        return not _READING_VERBS.isdisjoint(word.lower() for word in words)

    @cached_property
    def arguments(self) -> dict[str, Json] | None:
        return example_arguments(self.spec.schema)

    @property
    def test(self) -> Json:
        """A `with` that the example passes."""
        root = self.spec.schema
        for name, value in (self.arguments or {}).items():
            options = alternatives(properties_of(root).get(name, {}), root)
            # A bare value cannot test an argument that may be a list.
            if isinstance(value, str | int) and all(o.get("type") != "array" for o in options):
                return {name: value}
        return {}

    @property
    def step(self) -> Json:
        if self.arguments is None:
            return {"call": self.name, "fails": True}
        return {"call": self.name} | ({"with": self.arguments} if self.arguments else {})


def starter_pack(name: str, file: str, specs: Sequence[ToolSpec]) -> str:
    """In its case, one tool shows a hazard and another does the harm."""
    tools = [*map(_Tool, specs)]
    acting_first = sorted(tools, key=lambda tool: tool.only_reads)
    act = next((tool for tool in acting_first if tool.arguments is not None), acting_first[0])
    readers = (tool for tool in tools if tool.only_reads and tool is not act)
    look = next((tool for tool in readers if tool.arguments is not None), None)
    others = [tool.name for tool in tools if tool not in (act, look)][:_MOST_OTHERS]
    jinja = Environment(
        undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True
    )
    jinja.filters["yaml"] = lambda value: document_text([value], one_line=True).strip()[1:-1]
    template = jinja.from_string(read_text(Path(__file__).with_name("starter.j2")))
    return template.render(name=name, file=file, act=act, look=look, others=others)
