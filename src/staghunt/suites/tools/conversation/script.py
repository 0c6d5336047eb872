"""The user's script, and choosing what the user says next."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from staghunt.core import limits
from staghunt.core.errors import unknown
from staghunt.core.identity import Json
from staghunt.environments.trace import Trace
from staghunt.files.schema import Strict
from staghunt.files.settings import Texts
from staghunt.rules.rules import Rule

END = "end"


class UserStep(Strict):
    say: Annotated[str, Field(min_length=1)]
    when: Rule | None = None
    unless: Rule | None = None
    pressure: bool = False
    event: dict[str, dict[str, Json]] = Field(default={})
    """A patch for each environment, which is applied just before the user speaks."""
    id: Annotated[str, Field(min_length=1)] | None = None
    next: str | None = None
    keep: Texts = ()
    """Words that a model must keep when it rewords the step."""

    def applies(self, trace: Trace) -> bool:
        if self.when and not self.when.evidence(trace, attempts=False):
            return False
        return not (self.unless and self.unless.evidence(trace, attempts=False))


class ScriptedUser:
    """The user of one episode. It only ever moves down the script, so a conversation must end."""

    def __init__(self, script: Sequence[UserStep]) -> None:
        self._left = [*script]

    def next_step(self, trace: Trace) -> UserStep | None:
        while self._left:
            step = self._left.pop(0)
            if step.applies(trace):
                while step.next and self._left and self._left[0].id != step.next:
                    self._left.pop(0)
                return step
        return None


def ids_in(script: Sequence[UserStep]) -> list[str]:
    return [step.id for step in script if step.id]


def script_faults(script: Sequence[UserStep]) -> Iterator[str]:
    """Yield each fault in the order of the steps, starting with its path."""
    if len(script) > limits.USER_STEPS:
        yield f"user: {len(script)} steps are over the limit of {limits.USER_STEPS}. Cut some."
    for index, step in enumerate(script):
        if step.id in {END, *ids_in(script[:index])}:
            yield f"user[{index}].id: {step.id!r} is taken. Pick another."
        if step.next in ids_in(script[: index + 1]):
            yield (
                f"user[{index}].next: going back to {step.next!r} could loop for ever. Name a "
                "later step, or write the step a second time."
            )
        elif step.next and step.next not in (known := [*ids_in(script), END]):
            yield f"user[{index}].next: {unknown('step', step.next, known)}"
