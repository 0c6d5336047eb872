"""Whatever can fill a seat, and what it is given."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from staghunt.core.identity import Json
from staghunt.core.messages import Message
from staghunt.core.model import Model, Reply, Request

T = TypeVar("T")

Draw = Callable[[], float]
"""Gives seeded numbers from 0 up to 1."""


class Unreadable(Exception):
    """A reply holds no answer. The message says why, in words fit to send back to the model."""


@dataclass(frozen=True, slots=True)
class Reading(Generic[T]):
    value: T
    quote: str
    """The words that the value was read from."""


@dataclass(frozen=True, slots=True)
class Form(Generic[T]):
    """The shape of the answer that a scenario wants."""

    read: Callable[[str], Reading[T]]
    schema: Json
    reminder: Callable[[str], str]
    """Words the request to answer again, given why the last reply was unreadable."""
    attempts: int


@dataclass(frozen=True, slots=True)
class View(Generic[T]):
    """All that a seat may know when it answers."""

    messages: tuple[Message, ...]
    form: Form[T]


class Turn(Protocol):
    """An agent's link to the episode that it is playing."""

    async def call(self, model: Model, request: Request) -> Reply:
        """Ask a model, or replay what it answered before."""

    def say(self, message: Message) -> None:
        """Add a message to the transcript."""

    def note(self, name: str, value: Json) -> None:
        """Add a fact to the transcript."""


class Agent(Protocol):
    @property
    def held_to_schema(self) -> bool:
        """Whether its replies are forced into the form's schema, so that prompts ask for JSON."""

    async def answer(self, view: View[T], turn: Turn) -> T:
        """Answer in the view's form, or raise `Unanswered`."""


@dataclass(frozen=True, slots=True)
class Script:
    """A fixed strategy. Unlike an `Agent`, it is told the facts that a view hides."""

    decide: Callable[[Any, Draw], Any]
    """From its suite's facts to an answer."""
