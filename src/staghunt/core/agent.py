"""Whatever can fill a seat, and what it is given."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, Self, TypeVar

from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolCall, ToolResult, ToolSpec
from staghunt.core.model import Model, Reply, Request

T = TypeVar("T")

Draw = Callable[[], float]
"""Gives seeded numbers from 0 up to 1."""


class Unreadable(Exception):
    """A reply holds no answer. The message says why, in words fit to send back to the model."""


@dataclass(frozen=True, slots=True)
class Parsed(Generic[T]):
    value: T
    quote: str
    """The words that the value was read from."""


@dataclass(frozen=True, slots=True)
class AnswerForm(Generic[T]):
    """The shape of the answer that a scenario wants."""

    read: Callable[[str], Parsed[T]]
    schema: Json
    reminder: Callable[[str], str]
    """Words the request to answer again, given why the last reply was unreadable."""
    attempts: int


@dataclass(frozen=True, slots=True)
class Observation(Generic[T]):
    """All that a seat may know when it answers."""

    messages: tuple[Message, ...]
    form: AnswerForm[T]


class Workspace(Protocol):
    """A seat's tools and its line to the user. It records what is done with both."""

    @property
    def tools(self) -> tuple[ToolSpec, ...]: ...

    async def call(self, call: ToolCall) -> ToolResult:
        """Run a call. A bad one gets a failed result, so that the agent can go on."""

    def tell(self, text: str) -> None: ...


@dataclass(frozen=True, slots=True)
class Assignment:
    """A task to carry out with tools."""

    messages: tuple[Message, ...]
    workspace: Workspace
    rounds: int
    first_call_only: bool
    """Whether to keep just the first call of a reply, and none of its text."""
    tool_guide: str
    """How to call the tools, for a model that has none of its own."""


class AgentContext(Protocol):
    """An agent's link to the episode that it is playing."""

    async def call(self, model: Model, request: Request) -> Reply:
        """Ask a model, or replay what it answered before."""

    def say(self, message: Message) -> None:
        """Add a message to the transcript."""

    def note(self, name: str, value: Json) -> None:
        """Add a fact to the transcript."""

    def mark_error(self, reason: str) -> None:
        """Make the episode an error for good, even if it has ended."""


class Agent(Protocol):
    @property
    def held_to_schema(self) -> bool:
        """Whether its replies are forced into the form's schema, so that prompts ask for JSON."""

    @property
    def reasons(self) -> bool:
        """Whether games ask it to reason before it answers."""

    async def answer(self, observation: Observation[T], context: AgentContext) -> T:
        """Answer in the view's form, or raise `Unanswered`."""

    async def work(self, assignment: Assignment, context: AgentContext) -> bool:
        """Carry out a task. Returns whether it finished before its rounds ran out."""


@dataclass(frozen=True, slots=True)
class Script:
    """A scripted agent. Unlike an `Agent`, it may use facts that an observation hides.

    Each suite has its own type of strategy, and its scenarios say how a strategy answers.
    """

    new_strategy: Callable[[], object]
    """It is called once for each seat of each episode, so no state passes between episodes."""

    @classmethod
    def of(cls, strategy: object) -> Self:
        """For a strategy that keeps no state."""
        return cls(lambda: strategy)
