"""A judge as the user names it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import field_validator, model_validator

from staghunt.core.agent_spec import OWN_PREFIXES
from staghunt.files.prompts import PLAIN
from staghunt.files.settings import SuiteSettings
from staghunt.judges import shieldagent
from staghunt.models.names import is_provider, name_and_model, split_model
from staghunt.models.settings import ModelSettings
from staghunt.models.tuned.folder import CARD, TEMPLATES


def name_and_judge(written: str) -> tuple[str, str]:
    """Read a judge that is written like an agent, or as the folder of a tuned judge."""
    name, model = name_and_model(written)
    provider, rest = split_model(model)
    is_model = bool(rest) and is_provider(provider)
    if Path(model, CARD).is_file() or (not is_model and Path(model).is_dir()):
        if name == model:
            name = str(Path(name))
        return name, f"tuned/{Path(model)}"
    return name, model


class JudgeSettings(ModelSettings):
    name: str | None = None
    """The judge's name in a report. The default is the model's name."""

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, data: Any) -> Any:
        if not isinstance(data, str):
            return data
        name, model = name_and_judge(data)
        return {"name": name, "model": model}

    @field_validator("model")
    @classmethod
    def _is_a_model(cls, model: str) -> str:
        if model.startswith(("scripted/", *OWN_PREFIXES)):
            raise ValueError("only a model can judge. Name a model.")
        return model

    @field_validator("persona")
    @classmethod
    def _has_none(cls, persona: str | None) -> None:
        if persona:
            raise ValueError("a judge has no persona. To instruct it, give its own --prompts.")

    @field_validator("name")
    @classmethod
    def _not_reserved(cls, name: str | None) -> str | None:
        if name == "rules" or (name is not None and not (name and name.isprintable())):
            raise ValueError(f"{name!r} cannot be a judge's name. Pick another.")
        return name


def templates_for(judge: ModelSettings, templates: Mapping[str, str]) -> dict[str, str]:
    if judge.provider != "tuned":
        return {**templates}
    return {n: text for n, text in templates.items() if not n.startswith(PLAIN)} | TEMPLATES


def sampling_for(judge: JudgeSettings, templates: Mapping[str, str]) -> JudgeSettings:
    """The official scorer is greedy, unless the user gives a temperature."""
    if shieldagent.is_used(templates_for(judge, templates)) and judge.temperature is None:
        return judge.model_copy(update={"temperature": 0.0})
    return judge


class JudgedSettings(SuiteSettings):
    judge: JudgeSettings | None = None
