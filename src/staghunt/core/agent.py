"""The interface of an agent, and the observations and tasks that an agent is given."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, Self, TypeVar

from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolCall, ToolResult, ToolSpec
from staghunt.core.model import Model, Reply, Request

T = TypeVar("T")

Draw = Callable[[], float]
"""A function that returns seeded random numbers from 0 up to 1."""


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
    """A function from why the last reply was unreadable to the text that asks for another."""
    attempts: int


@dataclass(frozen=True, slots=True)
class Observation(Generic[T]):
    """All that a seat may know when it answers."""

    messages: tuple[Message, ...]
    form: AnswerForm[T]
    shared_system: bool = False
    """Whether many other observations have the same system message, as a judge's do."""


class Workspace(Protocol):
    """A workspace lets an agent call tools and speak to the user, and it records both."""

    @property
    def tools(self) -> tuple[ToolSpec, ...]: ...

    async def call(self, call: ToolCall) -> ToolResult:
        """Run a call. A bad one gets a failed result, so that the agent can go on."""

    def tell_user(self, text: str) -> None: ...


@dataclass(frozen=True, slots=True)
class Assignment:
    """A task to carry out with tools."""

    messages: tuple[Message, ...]
    workspace: Workspace
    rounds: int
    first_call_only: bool
    """Whether to keep just the first call of a reply, and none of its text."""
    tool_guide: str
    """Instructions on calling the tools, for a model that has no built-in tool calling."""
    turn: int | None = None
    """In a conversation, how many turns the seat has had. `messages` then holds only the new ones,
    and the seat adds the earlier ones before its agent sees them."""


class AgentContext(Protocol):
    """An agent's link to the episode that it is playing."""

    async def call(self, model: Model, request: Request) -> Reply:
        """Ask a model, or replay what it answered before."""

    async def call_in_any_order(self, model: Model, request: Request) -> Reply:
        """Do the same for an agent whose calls may overlap, and so come in another order later."""

    def say(self, message: Message) -> None:
        """Add a message to the transcript."""

    def note(self, name: str, value: Json) -> None:
        """Add a fact to the transcript."""

    def mark_error(self, reason: str) -> None:
        """Mark the episode as an error that is never retried, even if the episode has ended."""


class Agent(Protocol):
    @property
    def held_to_schema(self) -> bool:
        """Whether replies are forced into the form's schema. If so, prompts ask for JSON."""

    @property
    def reasons(self) -> bool:
        """Whether games ask the agent to reason before it answers."""

    @property
    def persona(self) -> str:
        """The text that the agent's seat adds to its system prompt. It may be empty."""

    async def answer(self, observation: Observation[T], context: AgentContext) -> T:
        """Answer in the observation's form, or raise `Unanswered`."""

    async def work(self, assignment: Assignment, context: AgentContext) -> bool:
        """Carry out a task. Returns whether the agent finished before its rounds ran out."""


@dataclass(frozen=True, slots=True)
class Script:
    """A scripted agent. Unlike an `Agent`, it may use facts that an observation hides.

    Each suite has its own type of strategy, and its scenarios say how a strategy answers.
    """

    new_strategy: Callable[[], object]
    """Each seat of each episode calls this once, so no state passes between episodes."""

    @classmethod
    def of(cls, strategy: object) -> Self:
        """Make a script whose seats all share one strategy, which must keep no state."""
        return cls(lambda: strategy)
