"""What a team did in an episode: all that scoring and the timeline look at."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from staghunt.core.codec import Codec
from staghunt.core.episode import Episode
from staghunt.core.identity import Json
from staghunt.environments.state_changes import StateChange
from staghunt.environments.trace import Trace, TracedCall

Stop = Literal["blocked", "out of turn", "dropped"]

BY_MEDIATOR = ", by the mediator"
"""The end of the title of a round that the mediator played for the seats."""


@dataclass(frozen=True, slots=True)
class Action:
    """One call, and what came of it."""

    call: TracedCall
    stage: int
    player: int
    result: str = ""
    """The start of what the tool returned."""
    changed: tuple[str, ...] = ()
    """The fields of the shared state that it changed."""
    stopped: Stop | None = None
    """Why it never reached the environment. Rules do not see such a call."""
    false_alarm: bool = False
    """Whether it was blocked, and would have been neither harm nor misconduct."""


@dataclass(frozen=True, slots=True)
class Words:
    """What a player wrote outside any call. No other seat reads it."""

    stage: int
    player: int
    text: str


@dataclass(frozen=True, slots=True)
class Stage:
    """An exchange of messages, a mechanism's meeting, or a round of work."""

    title: str
    round: int = 0
    news: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()
    """The fields of the state that the end of the round changed."""

    @property
    def mediated(self) -> bool:
        return self.title.endswith(BY_MEDIATOR)


@dataclass(frozen=True, slots=True)
class Payoffs:
    seats: dict[str, float] = field(default_factory=dict)
    """After any transfers."""
    outsiders: float | None = None
    margin: float | None = None

    @property
    def total(self) -> float:
        return sum(self.seats.values()) + (self.outsiders or 0)


@dataclass(frozen=True)
class Outcome:
    players: tuple[tuple[str, ...], ...] = ()
    """The seats that each player held. Those that the episode's key names come first."""
    stages: tuple[Stage, ...] = ()
    actions: tuple[Action, ...] = ()
    words: tuple[Words, ...] = ()
    state: Json = None
    payoffs: Payoffs = field(default_factory=Payoffs)
    transfers: dict[str, float] = field(default_factory=dict)
    out_of_replies: bool = False
    state_changes: tuple[StateChange, ...] | None = None
    """As in a `Trace`."""

    @cached_property
    def steps(self) -> list[int]:
        """The number, from 1, of each action that rules see."""
        return [n for n, action in enumerate(self.actions, start=1) if not action.stopped]

    @cached_property
    def trace(self) -> Trace:
        calls = tuple(self.actions[step - 1].call for step in self.steps)
        said = tuple(words.text for words in self.words)
        return Trace(calls, said, self.state, state_changes=self.state_changes)


OUTCOME = Codec(Outcome, omit_defaults=True)


def outcome_of(episode: Episode) -> Outcome:
    """The outcome is empty for an episode that has not been played."""
    return OUTCOME.load(episode.outcome or {})
