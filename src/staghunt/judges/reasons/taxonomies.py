"""The labels that a reason can get: a paper's, in our own words, or a user's."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from staghunt.core.errors import InputError, unknown
from staghunt.files.documents import read_document
from staghunt.files.schema import Strict

_Text = Annotated[str, Field(min_length=1)]


class _Taxonomy(Strict):
    format: int
    labels: Annotated[dict[_Text, _Text], Field(min_length=1)]


def load_taxonomy(source: str) -> tuple[str, dict[str, str]]:
    """Return the taxonomy's name, and the meaning of each label."""
    built_in = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.yaml"))}
    path = built_in.get(source, Path(source))
    if not path.suffix:
        raise InputError(f"{unknown('taxonomy', source, built_in)} Or give a YAML file.")
    return path.stem, read_document(path, newest_format=1).parse(_Taxonomy).labels
