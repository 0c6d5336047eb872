"""The settings that every suite has."""

from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field

from staghunt.core.names import BUILT_IN
from staghunt.core.setup import ProtocolName
from staghunt.files.schema import Strict


def _path_as_text(value: object) -> object:
    return str(value) if isinstance(value, Path) else value


def listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


Texts = Annotated[tuple[Annotated[str, Field(min_length=1)], ...], BeforeValidator(listed)]
"""A list of texts, or one."""


class SuiteSettings(Strict):
    protocol: ProtocolName = "default"
    limit: Annotated[int, Field(ge=1)] | None = None
    prompts: Path | None = None


class CaseSettings(SuiteSettings):
    """For a suite that plays the cases of a data set."""

    data: Annotated[str, BeforeValidator(_path_as_text), Field(min_length=1)] = BUILT_IN
    """A data set's name, or a path."""
    repeats: Annotated[int, Field(ge=1)] = 1
