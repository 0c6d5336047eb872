"""The settings that every suite has, and the parts that settings are declared with."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, ClassVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    ValidationInfo,
    field_validator,
)

from staghunt.core.names import BUILT_IN
from staghunt.core.setup import ProtocolName
from staghunt.files.prompts import means_official
from staghunt.files.schema import Strict
from staghunt.files.sources import hides_a_data_set


@dataclass(frozen=True)
class Flag:
    """In a setting's annotation, this makes it an option of the command line too."""

    name: str
    kind: type
    help: str
    metavar: str | None = None


def flags_of(settings: type[BaseModel]) -> dict[str, Flag]:
    return {
        key: mark
        for key, info in settings.model_fields.items()
        for mark in info.metadata
        if isinstance(mark, Flag)
    }


def study_folder(info: ValidationInfo) -> Path | None:
    """The folder of the study file that is being read. Paths in the file start from there."""
    return info.context if isinstance(info.context, Path) else None


def names_or_files(built_in: Collection[str]) -> AfterValidator:
    """For a list in which each item is a built-in name, or the path of a file."""

    def locate(items: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        folder = study_folder(info)
        if folder is None:
            return items
        return tuple(
            item if item in built_in or not Path(item).suffix else str(folder / item)
            for item in items
        )

    return AfterValidator(locate)


def _source_text(source: object) -> str:
    written = isinstance(source, str | Path | int | float) and not isinstance(source, bool)
    if not written or not str(source).strip():
        raise ValueError("give the name of a data set or a path, or a list of them.")
    return str(source).strip()


def listed(value: object) -> Sequence[object]:
    return value if isinstance(value, list | tuple) else [value]


Texts = Annotated[tuple[Annotated[str, Field(min_length=1)], ...], BeforeValidator(listed)]
"""A list of texts, or one text."""

PROMPTS_FLAG = Flag(
    "--prompts", Path, "Templates that replace the built-in ones, or `official`.", "DIR"
)


class SuiteSettings(Strict):
    protocol: Annotated[
        ProtocolName,
        Flag("--protocol", str, "`paper` follows the published procedure.", "default|paper"),
    ] = "default"
    limit: Annotated[
        int | None, Field(ge=1), Flag("--limit", int, "Play a seeded sample of this many cases.")
    ] = None
    prompts: Annotated[Path | None, PROMPTS_FLAG] = None

    @field_validator("prompts")
    @classmethod
    def _locate_prompts(cls, prompts: Path | None, info: ValidationInfo) -> Path | None:
        folder = study_folder(info)
        if folder is None or prompts is None:
            return prompts
        if not means_official(prompts, folder):
            return folder / prompts.expanduser()
        if not means_official(prompts):
            raise ValueError(
                "the working folder has templates in `official`, and the study's folder has none. "
                "Give their path, or run from another folder for the benchmark's prompts."
            )
        return prompts


class CaseSettings(SuiteSettings):
    """For a suite that plays the cases of a data set."""

    data_sets: ClassVar[Collection[str]]

    data: Annotated[
        str | tuple[str, ...],
        Flag("--data", list[str], "see `data list`. Default: built-in.", "NAME|PATH"),
    ] = BUILT_IN
    """One source stays a text, which is how run files and study files have always held it."""
    cases: Annotated[Texts, Flag("--case", list[str], "play only these.", "ID")] = ()
    tags: Annotated[
        Texts,
        Flag("--tag", list[str], "play only the cases with this tag, plus any --case.", "TAG"),
    ] = ()
    repeats: Annotated[int, Field(ge=1), Flag("--repeats", int, "1 by default.")] = 1

    @field_validator("data", mode="before")
    @classmethod
    def _locate_data(cls, data: object, info: ValidationInfo) -> str | tuple[str, ...]:
        folder = study_folder(info)

        def located(source: object) -> str:
            text = _source_text(source)
            if text in cls.data_sets and hides_a_data_set(text, folder or Path()):
                text = f"./{text}"
            if folder is None or text.partition("@")[0] in cls.data_sets:
                return text
            return str(folder / Path(text).expanduser())

        # Sources are sorted, so that the order in which they were given changes nothing.
        sources = sorted({*map(located, listed(data))}, key=lambda one: (one != BUILT_IN, one))
        if not sources:
            raise ValueError("the list is empty. Name some data, or remove the key.")
        return sources[0] if len(sources) == 1 else tuple(sources)

    @property
    def sources(self) -> tuple[str, ...]:
        return (self.data,) if isinstance(self.data, str) else self.data

    @property
    def data_name(self) -> str:
        return " + ".join(self.sources)
