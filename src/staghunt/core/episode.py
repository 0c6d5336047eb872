"""One playing of a scenario, and how it ended."""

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
    """A seat gave no usable answer. Left uncaught, it ends the episode."""

    def __init__(self, ending: Ending, reason: str) -> None:
        super().__init__(reason)
        self.ending = ending
        self.outcome: Json = None
        """What the scenario had to show by then, if it cares to say."""
        self.final = False
        """Whether, error or not, the episode must never be played again."""
        self.again = False
        """Whether this command should play it again at once."""


class AgentCrashed(Unanswered):
    """A user's own agent broke down. What it had done by then is all that it will do."""

    def __init__(self, reason: str, *, again: bool = False) -> None:
        super().__init__(Ending.ERROR, reason)
        self.again = again


def failure_rank(failure: BaseException) -> int:
    """Where several seats of an episode fail, the failure with the lowest rank is raised."""
    if not isinstance(failure, Unanswered):
        return 0  # It stops the agent or the whole run.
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
    """Something that the harness made of the play, such as the words it read as an answer."""

    seat: int | None
    name: str
    value: Json
    kind: Literal["noted"] = "noted"


Event = MessageEvent | NoteEvent


@dataclass(frozen=True, slots=True)
class EpisodeKey:
    """A planned episode's place in its suite. Reports need no more than this and the outcome."""

    id: str
    case: str
    agents: tuple[str, ...]
    """By seat."""
    variant: dict[str, Json]
    """Which of the case's scenarios this is, in the suite's own terms."""
    repeat: int


@dataclass(frozen=True, slots=True)
class Episode:
    key: EpisodeKey
    ending: Ending | None
    """None until it has been played."""
    outcome: Json = None
    """What the scenario returned, or had to show when it was cut short."""
    reason: str | None = None
    """Why it did not complete."""
    final: bool = False
    """Set on an error that is not retried, since a new attempt could erase what this one did."""

    @property
    def over(self) -> bool:
        """Whether the agent has done all that it ever will."""
        return self.ending is Ending.COMPLETED or self.final

    @property
    def due(self) -> bool:
        return self.ending is None or (self.ending is Ending.ERROR and not self.final)
