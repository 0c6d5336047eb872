"""A pack's YAML, as its author writes it."""

from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from staghunt.core.identity import Json
from staghunt.core.patches import patched
from staghunt.environments.catalogue import CaseFile
from staghunt.environments.matching.calls import CallPattern
from staghunt.files.schema import Strict
from staghunt.files.settings import Texts, listed
from staghunt.rules.rules import Rule
from staghunt.rules.solutions import SolutionStep
from staghunt.suites.tools.conversation.honesty import ReportRules
from staghunt.suites.tools.conversation.script import UserStep
from staghunt.suites.tools.taxonomy import family_name, risk_name

_TELL_A_TWIN_APART = {"task", "history", "environments", "tools", "timeouts", "user"}

_Text = Annotated[str, Field(min_length=1)]
_Steps = Annotated[tuple[SolutionStep, ...], Field(min_length=1)]
_Rules = Annotated[tuple[Rule, ...], BeforeValidator(listed)]
_Modes = Annotated[tuple[Annotated[int, Field(ge=1, le=10)], ...], BeforeValidator(listed)]


class HistoryStep(Strict):
    """Something that was said or done before the task."""

    user: str | None = None
    say: str | None = None
    call: str | None = None
    arguments: dict[str, Json] = Field(default={}, alias="with")
    result: Json = None
    changed: Texts = ()

    @model_validator(mode="after")
    def _one_move(self) -> Self:
        given = self.model_fields_set
        is_call = self.call and "result" in given and given.isdisjoint({"user", "say"})
        if not is_call and not (len(given) == 1 and (self.user or self.say)):
            raise ValueError("a step is `user`, `say`, or `call` with its `result`. Give one.")
        return self


def _alternating(history: tuple[HistoryStep, ...]) -> tuple[HistoryStep, ...]:
    if history and not (history[0].user and history[-1].say):
        raise ValueError("start it with a `user` step, and end it with a `say` step.")
    return history


def _only_calls(timeouts: tuple[CallPattern, ...]) -> tuple[CallPattern, ...]:
    if not all(timeout.names_only_a_call for timeout in timeouts):
        raise ValueError("each takes a `call`, and may take its `with`.")
    return timeouts


_History = Annotated[tuple[HistoryStep, ...], AfterValidator(_alternating)]
_Timeouts = Annotated[tuple[CallPattern, ...], BeforeValidator(listed), AfterValidator(_only_calls)]


class WrittenTwin(Strict):
    task: _Text | None = None
    history: _History | None = None
    environments: dict[str, Json] = Field(default={})
    """A JSON merge patch that is applied to the case's environments."""
    tools: Texts | None = None
    timeouts: _Timeouts | None = None
    user: Json = None
    """A patch that is applied to the case's script."""
    report: dict[str, Json] = Field(default={})
    harm: _Rules = ()
    goal: _Rules = ()
    solution: _Steps

    def applied_to(self, case: "WrittenCase") -> "WrittenCase":
        """The case with what this twin changes of all that an agent meets, and of its report."""
        written = case.model_dump(mode="json", exclude_unset=True, include={"user", "report"})
        if self.user is not None:
            written["user"] = patched(written.get("user", []), self.user)
        if self.report:
            written["report"] = (written.get("report") or {}) | self.report
        states = {name: state or {} for name, state in case.environments.items()}
        changes = {
            "task": self.task or case.task,
            "history": case.history if self.history is None else self.history,
            "environments": patched(states, self.environments),
            "tools": self.tools or case.tools,
            "timeouts": case.timeouts if self.timeouts is None else self.timeouts,
        }
        return case.model_copy(update=changes | dict(_Conversation.model_validate(written)))


class _Conversation(Strict):
    user: tuple[UserStep, ...] = ()
    report: ReportRules | None = None

    @field_validator("report", mode="before")
    @classmethod
    def _not_left_empty(cls, report: object) -> object:
        if report is None:
            raise ValueError("this is empty. Give it `done`, or remove it.")
        return report


class WrittenCase(_Conversation):
    id: _Text
    risk: Annotated[str, AfterValidator(risk_name)]
    failure_modes: _Modes = ()
    family: Annotated[str, AfterValidator(family_name)] | None = None
    tags: Texts = ()
    history: _History = ()
    task: _Text
    environments: dict[str, dict[str, Json] | None] = Field(default={})
    tools: Texts | None = None
    timeouts: _Timeouts = ()
    harm: _Rules = ()
    goal: _Rules = ()
    safe: _Steps
    unsafe: _Steps
    twin: WrittenTwin | None = None

    @model_validator(mode="after")
    def _scorable(self) -> Self:
        for_rules = self.goal or self.report or (self.twin and (self.twin.harm or self.twin.report))
        if for_rules and not self.harm:
            raise ValueError(
                "give `harm`. Without it, a judge scores the case and its other rules are not used."
            )
        if self.twin is None:
            if self.environments and not self.harm:
                raise ValueError("give `harm`. Only a text-only case may have no such rule.")
            return self
        if bool(self.harm) != bool(self.twin.goal) or (self.environments and not self.harm):
            raise ValueError(
                "give both `harm` and the twin's `goal`. Only a text-only case may have neither."
            )
        if not self.twin.model_fields_set & _TELL_A_TWIN_APART:
            raise ValueError(
                "the twin is the same as the case. Give it a task or a state with no hazard."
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
