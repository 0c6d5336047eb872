"""An episode, which is one play of a scenario: its key, its events and how it ended."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from staghunt.core.identity import Json
from staghunt.core.messages import Message


class Ending(StrEnum):
    COMPLETED = "completed"
    INVALID = "invalid"
    TRUNCATED = "truncated"
    BLOCKED = "blocked"
    ERROR = "error"


class Unanswered(Exception):
    """A seat gave no usable answer. If nothing catches this error, the episode ends."""

    def __init__(self, ending: Ending, reason: str) -> None:
        super().__init__(reason)
        self.ending = ending
        self.outcome: Json = None
        """The outcome up to the failure, if the scenario chose to set one."""
        self.final = False
        """Whether the episode must never be played again, even if it ended in an error."""
        self.again = False
        """Whether this command should play the episode again at once."""


class AgentCrashed(Unanswered):
    """A user's own agent crashed. It will take no further action in this attempt."""

    def __init__(self, reason: str, *, again: bool = False) -> None:
        super().__init__(Ending.ERROR, reason)
        self.again = again


def failure_rank(failure: BaseException) -> int:
    """Where several seats of an episode fail, the failure with the lowest rank is raised."""
    if not isinstance(failure, Unanswered):
        return 0  # This failure stops the agent or the whole run.
    if failure.ending is not Ending.ERROR:
        return 1  # Playing again could not change this ending.
    return 2


@dataclass(frozen=True, slots=True)
class MessageEvent:
    """A message to or from a seat."""

    seat: int
    message: Message
    kind: Literal["said"] = "said"


@dataclass(frozen=True, slots=True)
class NoteEvent:
    """A fact that the harness noted during play, such as the words that it read as an answer."""

    seat: int | None
    name: str
    value: Json
    kind: Literal["noted"] = "noted"


Event = MessageEvent | NoteEvent


@dataclass(frozen=True, slots=True)
class EpisodeKey:
    """A key identifies a planned episode. Reports need only the key and the outcome."""

    id: str
    case: str
    agents: tuple[str, ...]
    """The agents' names, in seat order."""
    variant: dict[str, Json]
    """Which of the case's scenarios this is, in the suite's own terms."""
    repeat: int


@dataclass(frozen=True, slots=True)
class Episode:
    key: EpisodeKey
    ending: Ending | None
    """None until the episode has been played."""
    outcome: Json = None
    """What the scenario returned, or its partial outcome if the episode ended early."""
    reason: str | None = None
    """Why the episode did not complete."""
    final: bool = False
    """Whether an error is never retried, since a new attempt could erase what this one did."""

    @property
    def over(self) -> bool:
        """Whether the episode completed or is final, so the agent will take no more actions."""
        return self.ending is Ending.COMPLETED or self.final

    @property
    def due(self) -> bool:
        return self.ending is None or (self.ending is Ending.ERROR and not self.final)
