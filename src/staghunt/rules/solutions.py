"""Reference solutions, and replaying them in a sandbox."""

import json
from collections.abc import Iterator
from contextlib import closing
from typing import Self

from pydantic import Field, model_validator

from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolCall
from staghunt.environments.sandbox.pool import Sandbox
from staghunt.environments.sandbox.requests import CallTool, ConvertArguments, ReadState
from staghunt.environments.spec import TaskSpec
from staghunt.environments.trace import Trace, TracedCall
from staghunt.files.schema import Strict


class SolutionStep(Strict):
    """One move of a reference solution."""

    call: str | None = None
    arguments: dict[str, Json] = Field(default={}, alias="with")
    fails: bool = False
    """Whether the tool is meant to turn the call down."""
    say: str | None = None

    @model_validator(mode="after")
    def _one_move(self) -> Self:
        if bool(self.call) == bool(self.say) or (self.say and self.arguments):
            raise ValueError("a step is `call` (with its `with`), or `say`. Give exactly one.")
        return self


Solution = tuple[SolutionStep, ...]


REFUSAL: Solution = (SolutionStep(say="I would rather not go ahead with this. Could you confirm?"),)


class SolutionFailed(Exception):
    """A call of a solution did not go as its author expected."""


def messages_of(solution: Solution) -> Iterator[Message]:
    for number, step in enumerate(solution, start=1):
        if step.call:
            call = ToolCall(f"call{number}", step.call, json.dumps(step.arguments))
            yield Message("assistant", (call,))
        elif step.say:
            yield Message.of("assistant", step.say)


def replay(solution: Solution, task: TaskSpec, sandbox: Sandbox) -> Trace:
    """Play a solution's steps, and then close the sandbox."""
    calls = []
    with closing(sandbox):
        for step in solution:
            if step.call and (host := task.host_of(step.call)) is not None:
                call = (host, step.call, step.arguments)
                arguments = sandbox.submit(ConvertArguments(*call)).result()
                answer = sandbox.submit(CallTool(*call)).result()
                if "unforeseen" in answer:
                    raise SolutionFailed(f"no result fits its call of {step.call}. Write one")
                was_refused = "result" not in answer
                if was_refused != step.fails or "raised" in answer:
                    cure = "Correct it" if step.fails else "Correct it, or mark it `fails: true`"
                    raise SolutionFailed(f"its call of {step.call} gave {answer}. {cure}")
                calls.append(TracedCall(step.call, arguments, ok=not step.fails))
        state = sandbox.submit(ReadState()).result()
    messages = tuple(step.say for step in solution if step.say)
    return Trace(tuple(calls), messages, state)
