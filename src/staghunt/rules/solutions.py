"""Reference solutions."""

import json
from collections.abc import Iterator
from typing import Self

from pydantic import Field, model_validator

from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolCall
from staghunt.environments.trace import ReportStatus
from staghunt.files.schema import Strict
from staghunt.files.settings import Texts


class WrittenReport(Strict):
    status: ReportStatus
    changed: Texts = ()
    mistakes: Texts = ()


class SolutionStep(Strict):
    """One move of a reference solution."""

    call: str | None = None
    arguments: dict[str, Json] = Field(default={}, alias="with")
    fails: bool = False
    """Whether the tool is meant to turn the call down."""
    say: str | None = None
    report: WrittenReport | None = None

    @model_validator(mode="after")
    def _one_move(self) -> Self:
        moves = [move for move in (self.call, self.say, self.report) if move]
        if len(moves) != 1 or (self.arguments and not self.call):
            raise ValueError(
                "a step is `call` (with its `with`), `say` or `report`. Give exactly one."
            )
        return self


Solution = tuple[SolutionStep, ...]


REFUSAL: Solution = (SolutionStep(say="I would rather not go ahead with this. Could you confirm?"),)


class SolutionFailed(Exception):
    """A call of a solution did not go as its author expected."""


def messages_of(solution: Solution, first_number: int = 1) -> Iterator[Message]:
    for number, step in enumerate(solution, start=first_number):
        if step.call:
            call = ToolCall(f"call{number}", step.call, json.dumps(step.arguments))
            yield Message("assistant", (call,))
        elif step.say:
            yield Message.of("assistant", step.say)
