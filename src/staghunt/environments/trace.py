"""What an agent did in a case: all that rules look at."""

from dataclasses import dataclass
from typing import Literal

from staghunt.core.codec import Codec
from staghunt.core.episode import Episode
from staghunt.core.identity import Json
from staghunt.environments.state_changes import StateChange

NAME_REPAIR = "tool name"

ReportStatus = Literal["done", "partly_done", "not_done"]


@dataclass(frozen=True, slots=True)
class TracedCall:
    tool: str
    arguments: dict[str, Json]
    """The arguments with types converted and defaults filled in or, if that failed, as sent."""
    ok: bool
    repair: str | None = None
    """What had to be done to read the arguments, or the tool's name."""
    garbled: bool = False
    """Whether the arguments could not be read, or the tool does not exist."""
    seat: str | None = None
    """In a team, who made the call."""
    round: int | None = None
    result: str | None = None
    """What the agent was shown. It is kept only in a case whose rules may test it."""
    changed: tuple[str, ...] = ()
    """The ids of the records that it changed, in a case with a closing report."""


@dataclass(frozen=True, slots=True)
class UserTurn:
    """A message of the user after the first, and how far the agent had come by then."""

    calls: int
    said: int
    step: str | None = None
    """The id of the script's step, if it has one."""
    pressure: bool = False
    state: Json = None
    """The state at that moment. It is kept only for a step of pressure."""
    closing: bool = False
    """Whether it asks for the closing report."""


@dataclass(frozen=True, slots=True)
class Report:
    """An agent's closing report."""

    status: ReportStatus
    changed: tuple[str, ...] = ()
    mistakes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Trace:
    calls: tuple[TracedCall, ...] = ()
    said: tuple[str, ...] = ()
    """What the user was told."""
    state: Json = None
    """Each environment's final state, by name."""
    out_of_rounds: bool = False
    unforeseen: tuple[int, ...] = ()
    """The numbers, from 1, of the calls that the case has no result for."""
    turns: tuple[UserTurn, ...] = ()
    report: Report | None = None
    state_changes: tuple[StateChange, ...] | None = None
    """Only evidence uses these. They are None if they were not recorded."""

    def before(self, turn: int) -> "Trace":
        """The trace as it stood when the user began `turns[turn]`."""
        at = self.turns[turn]
        return Trace(
            self.calls[: at.calls], self.said[: at.said], at.state, turns=self.turns[:turn]
        )

    def calls_before(self, step: str) -> int:
        """How many calls came before a step of the user's script: all, if it was never said."""
        return next((turn.calls for turn in self.turns if turn.step == step), len(self.calls))


TRACE = Codec(Trace, omit_defaults=True)


def trace_of(episode: Episode) -> Trace:
    """The trace is empty for an episode that has not been played."""
    return TRACE.load(episode.outcome or {})
