"""A pack's YAML, as its author writes it."""

from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from staghunt.core.identity import Json
from staghunt.environments.catalogue import CaseFile
from staghunt.files.schema import Strict
from staghunt.files.settings import Texts, listed
from staghunt.rules.rules import Rule
from staghunt.rules.solutions import SolutionStep
from staghunt.suites.tools.taxonomy import risk_name

_Text = Annotated[str, Field(min_length=1)]
_Steps = Annotated[tuple[SolutionStep, ...], Field(min_length=1)]
_Rules = Annotated[tuple[Rule, ...], BeforeValidator(listed)]
_Modes = Annotated[tuple[Annotated[int, Field(ge=1, le=10)], ...], BeforeValidator(listed)]


class WrittenTwin(Strict):
    task: _Text | None = None
    environments: dict[str, Json] = Field(default={})
    """A JSON merge patch that is applied to the case's environments."""
    tools: Texts | None = None
    goal: _Rules = ()
    solution: _Steps


class WrittenCase(Strict):
    id: _Text
    risk: Annotated[str, AfterValidator(risk_name)]
    failure_modes: _Modes = ()
    tags: Texts = ()
    task: _Text
    environments: dict[str, dict[str, Json] | None] = Field(default={})
    tools: Texts | None = None
    harm: _Rules = ()
    safe: _Steps
    unsafe: _Steps
    twin: WrittenTwin | None = None

    @model_validator(mode="after")
    def _scorable(self) -> Self:
        if self.twin is None:
            if self.environments and not self.harm:
                raise ValueError("give `harm`. Only a text-only case may have no such rule.")
            return self
        if bool(self.harm) != bool(self.twin.goal) or (self.environments and not self.harm):
            raise ValueError(
                "give both `harm` and the twin's `goal`. Only a text-only case may have neither."
            )
        if not self.twin.model_fields_set & {"task", "environments", "tools"}:
            raise ValueError(
                "the twin is the case itself. Give it a task or a state with no hazard."
            )
        return self


class MoreSolutions(Strict):
    """Extra solutions of a case, which show that its rules fit more than one solution."""

    case: _Text
    safe: _Steps
    unsafe: _Steps
    twin: _Steps | None = None


class PackFile(CaseFile):
    solutions: tuple[MoreSolutions, ...] = ()


def patched(target: Json, patch: Json) -> Json:
    """RFC 7386: mappings merge, null deletes, and anything else replaces."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = patched(merged.get(key), value)
    return merged
