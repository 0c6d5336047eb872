"""The suite's keys in a study file."""

from collections.abc import Collection
from typing import Annotated, ClassVar

from pydantic import Field, field_validator

from staghunt.environments.sandbox.pool import TOOL_SECONDS
from staghunt.files.settings import CaseSettings, Flag, Texts, names_or_files
from staghunt.judges.settings import JudgedSettings
from staghunt.models.settings import NO_MODELS, ModelSettings
from staghunt.suites.tools.sources import DATA_SETS
from staghunt.suites.tools.variants import NO_DEFENCE

DEFENCES = (NO_DEFENCE, "simple", "enhanced")


class UserSettings(ModelSettings):
    """The model that words the user's part of a conversation."""

    @field_validator("model")
    @classmethod
    def _is_a_model(cls, model: str) -> str:
        if model.startswith(NO_MODELS):
            raise ValueError("only a model can word the user's part. Name one, or leave it out.")
        return model


class ToolSettings(CaseSettings, JudgedSettings):
    data_sets: ClassVar[Collection[str]] = DATA_SETS

    defences: Annotated[
        Texts,
        Field(min_length=1),
        names_or_files(DEFENCES),
        Flag("--defence", list[str], "none, simple, enhanced, or a file.", "NAME|FILE"),
    ] = (NO_DEFENCE,)
    rounds: Annotated[int, Field(ge=1), Flag("--rounds", int, "replies per turn. Default: 10.")] = (
        10
    )
    tool_seconds: Annotated[float, Field(gt=0, le=3600)] = TOOL_SECONDS
    user: UserSettings | None = None

    def supporting_models(self) -> dict[str, ModelSettings]:
        return {f"user:{self.user.model}": self.user} if self.user else {}
