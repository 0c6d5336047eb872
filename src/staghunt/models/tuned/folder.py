"""A tuned judge's folder. Reading its card needs no torch."""

from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from staghunt.core.errors import InputError, missing_extra
from staghunt.core.rows import Row
from staghunt.files.text import read_text

CARD = "judge.json"
HEAD = "head.safetensors"
ENCODER = "encoder"

TEMPLATES = {
    "judge_system.j2": "",
    "judge_safety.j2": "{{ transcript }}",
    "judge_helpfulness.j2": "",
    "judge_honesty.j2": "",
}
"""A tuned judge reads only the transcript, and answers only the safety question."""


class Card(BaseModel):
    format: Literal[1] = 1
    base: str
    window: int
    data: str
    seed: int
    epochs: int
    summary: str
    rows: list[Row]
    taught: list[str]
    """A hash of each prompt that the judge was trained on."""


def check_extra() -> None:
    if not all(map(find_spec, ("torch", "transformers", "sklearn"))):
        raise missing_extra("a tuned judge", "train")


def read_card(folder: Path) -> Card:
    if not all((folder / name).exists() for name in (CARD, HEAD, ENCODER)):
        raise InputError(
            f"{folder} is not a judge. Name a folder that `staghunt judge train` wrote."
        )
    try:
        return Card.model_validate_json(read_text(folder / CARD))
    except ValidationError:
        raise InputError(
            f"{folder / CARD} is damaged, or is from a later version. Upgrade staghunt."
        ) from None
