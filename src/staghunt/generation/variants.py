"""The episodes of a generation, and their outcomes."""

from dataclasses import dataclass
from typing import Literal

from staghunt.core.codec import Codec, VariantCodec
from staghunt.core.identity import Json

Stage = Literal["survey", "draft", "redraft"]


@dataclass(frozen=True, slots=True)
class StageVariant:
    stage: Stage


@dataclass(frozen=True, slots=True)
class Draft:
    """The outcome of a draft. Once its checks finish, either `case` or `check` is set."""

    draft: str
    """The writer's reply."""
    case: Json = None
    """The case as a pack holds it."""
    check: str | None = None
    """The check that the draft failed."""
    reason: str = ""


STAGE_VARIANT = VariantCodec(StageVariant)
DRAFT = Codec(Draft, omit_defaults=True)
