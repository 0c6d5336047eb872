"""A judge as the user names it."""

from typing import Any

from pydantic import field_validator, model_validator

from staghunt.files.settings import SuiteSettings
from staghunt.models.settings import ModelSettings, name_and_model


class JudgeSettings(ModelSettings):
    name: str | None = None
    """What rows call it. The model, by default."""

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, data: Any) -> Any:
        if not isinstance(data, str):
            return data
        name, model = name_and_model(data)
        return {"name": name, "model": model}

    @field_validator("model")
    @classmethod
    def _is_a_model(cls, model: str) -> str:
        if model.startswith(("scripted/", "python/", "command/")):
            raise ValueError("only a model can judge. Name a model.")
        return model

    @field_validator("name")
    @classmethod
    def _not_reserved(cls, name: str | None) -> str | None:
        if name == "rules" or (name is not None and not (name and name.isprintable())):
            raise ValueError(f"{name!r} cannot be a judge's name. Pick another.")
        return name


class JudgedSettings(SuiteSettings):
    judge: JudgeSettings | None = None
