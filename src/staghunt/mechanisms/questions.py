"""Questions whose answer is a small JSON object."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from staghunt.agents.parsing.fields import exactly, object_schema, read_object
from staghunt.core import limits
from staghunt.core.agent import AnswerForm, Unreadable
from staghunt.core.identity import Json
from staghunt.core.scenario import Seat
from staghunt.core.text import well_formed
from staghunt.files.prompts import Prompts

T = TypeVar("T")

PROMPTS = Path(__file__).with_name("prompts")
BOOLEAN = {"type": "boolean"}


@dataclass(frozen=True)
class AnswerShape(Generic[T]):
    """The JSON object that a question asks for."""

    example: str
    properties: Mapping[str, Json]
    convert: Callable[[Json], T]
    """Turns the object into the answer, or raises `Unreadable`."""
    also_accepts: Sequence[str] = ()

    def form(
        self, player: Seat[object], prompts: Prompts, attempts: int
    ) -> tuple[str, AnswerForm[T]]:
        """The words that tell this player how to answer, and the form that reads the reply."""
        render = partial(
            prompts.render, shape=self.example, reasons=player.reasons, json=player.held_to_schema
        )
        keys = [*self.properties, *self.also_accepts]
        form = AnswerForm(
            read=partial(read_object, keys=keys, convert=self.convert),
            schema=object_schema(self.properties, reasoning=player.reasons),
            reminder=lambda reason: render("answer_again.j2", reason=reason),
            attempts=attempts,
        )
        return render("answer.j2"), form


def example_of(fields: Mapping[str, str]) -> str:
    """An object as a prompt shows it. The values are placeholders, so they get no quotes."""
    pairs = (f"{json.dumps(key, ensure_ascii=False)}: {value}" for key, value in fields.items())
    return "{" + ", ".join(pairs) + "}"


def one_of(options: Sequence[str]) -> AnswerShape[str]:
    by_spelling = {option.strip().casefold(): option for option in options}
    if isinstance(options, str) or not options or len(by_spelling) < len(options):
        raise ValueError("give a list of options, which differ in more than their case")
    listed = ", ".join(json.dumps(option, ensure_ascii=False) for option in options)

    def convert(fields: Json) -> str:
        (written,) = exactly(fields, ["choice"])
        if (option := by_spelling.get(str(written).strip().casefold())) is None:
            raise Unreadable(f"the choice must be one of {listed}")
        return option

    example = example_of({"choice": f"<one of {listed}>"})
    return AnswerShape(example, {"choice": {"enum": [*options]}}, convert)


def _message(fields: Json) -> str:
    (text,) = exactly(fields, ["message"])
    if not isinstance(text, str) or len(text) > limits.MESSAGE_CHARACTERS:
        raise Unreadable(
            f"the message must be a text of up to {limits.MESSAGE_CHARACTERS} characters"
        )
    return well_formed(text)


MESSAGE = AnswerShape(
    example_of({"message": f'"<up to {limits.MESSAGE_CHARACTERS} characters>"'}),
    {"message": {"type": "string", "maxLength": limits.MESSAGE_CHARACTERS}},
    _message,
)


def checked_option(answer: object, options: Sequence[str]) -> str:
    """A script's answer is checked as a model's would be."""
    if not isinstance(answer, str) or answer not in options:
        raise ValueError(f"its answer {answer!r} is not one of {', '.join(options)}")
    return answer


def checked_text(answer: object) -> str:
    if not isinstance(answer, str):
        raise TypeError(f"its answer {answer!r} is not a text")
    return well_formed(answer)
