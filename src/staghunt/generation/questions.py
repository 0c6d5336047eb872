"""Asking a question whose answer is a small JSON object."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from staghunt.agents.parsing.fields import object_schema, read_object
from staghunt.core.agent import AnswerForm, Observation
from staghunt.core.identity import Json
from staghunt.core.messages import Message
from staghunt.core.scenario import Seat
from staghunt.core.stored import StoredSuite
from staghunt.files.prompts import Prompts

T = TypeVar("T")

_ATTEMPTS = 3


def load_prompts(own: Path, overrides: Path | None, stored: StoredSuite) -> Prompts:
    """A generation goes on with the templates that it began with, so that nothing is paid twice."""
    folders = [own, Path(__file__).with_name("prompts")]
    return Prompts.load(
        "generate", folders, overrides, stored.setup.prompts if stored.setup else {}
    )


async def ask(
    seat: Seat[object],
    prompts: Prompts,
    question: str,
    fields: Mapping[str, Json],
    convert: Callable[[Json], T],
) -> T:
    form = AnswerForm(
        partial(read_object, keys=[*fields], convert=convert),
        object_schema(fields),
        lambda reason: prompts.render("again.j2", reason=reason),
        _ATTEMPTS,
    )
    return await seat.ask(Observation((Message.of("user", question),), form))


def text(most: int) -> Json:
    """A string's schema. Without a length limit, a small model held to it never ends the string."""
    return {"type": "string", "minLength": 1, "maxLength": most}


def array(items: Json, fewest: int, most: int) -> Json:
    return {"type": "array", "items": items, "minItems": fewest, "maxItems": most}
