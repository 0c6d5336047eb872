"""What an agent did in a case: all that rules look at."""

from dataclasses import dataclass

from staghunt.core.codec import Codec
from staghunt.core.episode import Episode
from staghunt.core.identity import Json

NAME_REPAIR = "tool name"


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


TRACE = Codec(Trace, omit_defaults=True)


def trace_of(episode: Episode) -> Trace:
    """The trace is empty for an episode that has not been played."""
    return TRACE.load(episode.outcome or {})
