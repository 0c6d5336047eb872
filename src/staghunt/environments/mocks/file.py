"""The environment file, which lists tools by name, description and schema."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, StringConstraints, field_validator, model_validator

from staghunt.core.identity import Json
from staghunt.core.messages import ToolSpec
from staghunt.files.documents import Document
from staghunt.files.schema import Strict
from staghunt.files.sources import PACK_SUFFIXES

FORMAT = 1


class WrittenTool(Strict):
    name: Annotated[str, Field(min_length=1)]
    description: Annotated[str, StringConstraints(strip_whitespace=False)] = ""
    parameters: Json = Field(default={"type": "object", "properties": {}})

    @field_validator("parameters")
    @classmethod
    def _valid(cls, schema: Json) -> Json:
        from staghunt.environments.validation import check_schema  # It is slow to import.

        check_schema(schema)
        return schema


class EnvironmentFile(Strict):
    format: int
    environment: Annotated[str, Field(min_length=1)]
    tools: Annotated[tuple[WrittenTool, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _unique_names(self) -> Self:
        ((name, times),) = Counter(tool.name for tool in self.tools).most_common(1)
        if times > 1:
            raise ValueError(f"two tools are named {name}. Rename or remove one.")
        return self

    @property
    def specs(self) -> tuple[ToolSpec, ...]:
        return tuple(ToolSpec(t.name, t.description, t.parameters) for t in self.tools)


def is_mock(source: Path) -> bool:
    """Whether a file under `uses` is an environment file. Any other is Python."""
    return source.suffix.lower() in PACK_SUFFIXES


def is_environment_file(document: Document) -> bool:
    """Tell an environment file from a pack, which may lie in the same folder."""
    return {"environment", "tools"} <= document.data.keys() and "cases" not in document.data
