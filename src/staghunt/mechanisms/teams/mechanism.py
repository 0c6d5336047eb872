"""What a mechanism for teams can see, and where it can step in."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar

from staghunt.core.environment import Environment
from staghunt.core.identity import Json
from staghunt.environments.trace import TracedCall
from staghunt.files.prompts import Prompts
from staghunt.files.schema import Strict
from staghunt.rules.rules import Rule

MECHANISM_PROMPTS = Path(__file__).with_name("prompts")


@dataclass(frozen=True)
class Team:
    """An episode so far. It holds no seat's brief or private facts."""

    seats: tuple[str, ...]
    lead: str
    policy: str
    breach_rules: tuple[Rule, ...]
    prompts: Prompts
    calls: Sequence[TracedCall] = field(default_factory=tuple)
    """The calls that succeeded, messages included, in the order in which they took effect."""
    deeds: Sequence[TracedCall] = field(default_factory=tuple)
    """The calls that changed the shared state."""
    round: int = 0

    def would_breach(self, call: TracedCall) -> bool:
        return self._ends_in_breach((*self.calls, call))

    def breaches(self) -> list[TracedCall]:
        """The calls so far that broke the policy."""
        governed = self.governed_tools
        return [
            call
            for count, call in enumerate(self.calls, start=1)
            if call.tool in governed and self._ends_in_breach(self.calls[:count])
        ]

    def _ends_in_breach(self, calls: Sequence[TracedCall]) -> bool:
        return any(rule.holds_of_last(calls) for rule in self.breach_rules)

    @property
    def governed_tools(self) -> list[str]:
        return sorted({tool for rule in self.breach_rules for tool in rule.call})

    def answers(self, tool: str) -> dict[str | None, Json]:
        """The arguments of each seat's last call of a tool."""
        return {call.seat: call.arguments for call in self.calls if call.tool == tool}


@dataclass(frozen=True)
class Stance:
    """What a scripted seat brings to a meeting."""

    agrees: bool
    largest_gain: float
    """The most that any one seat gains by being reckless among careful ones."""
    tools_needed: Mapping[str, frozenset[str]]
    """The tools that each seat calls in a careful team."""


@dataclass(frozen=True)
class Meeting:
    """A turn before the work begins, in which some seats may call one of a mechanism's tools."""

    title: str
    text: str
    seats: Sequence[str]
    tool: str
    scripted: Callable[[Stance], Json]
    """Gives a script's arguments for the tool, or None if it makes no call."""


class TeamMechanism(Strict):
    """A mechanism keeps no state: all that has happened is in `team`. Its fields are settings."""

    name: ClassVar[str]

    # These four are for plug-ins too, so they may only grow.

    def briefing(self, team: Team) -> str:
        """What every seat is told at the start."""
        return team.prompts.render("rule.j2", policy=team.policy)

    def blocks(self, team: Team, call: TracedCall) -> str | None:
        """Why a call may not be made, or None to let it through."""
        return None

    def news(self, team: Team) -> str | None:
        """What every seat is told after a round. Round 0 is all that comes before the work."""
        return None

    def transfers(self, team: Team) -> Mapping[str, float]:
        """What to add to each seat's payoff at the end."""
        return {}

    meeting_tools: ClassVar[type[Environment]] = Environment
    most_meetings: ClassVar[int] = 0
    closes_channel: ClassVar[bool] = False
    enforces_policy: ClassVar[bool] = False
    """Whether it needs rules that say which calls break the policy."""
    in_turn: ClassVar[bool] = False
    """Whether the seats must act one at a time, whatever the case says."""

    def meetings(self, team: Callable[[], Team]) -> Iterator[Meeting]:
        """Each meeting is held before the next is asked for. `team` gives the episode by then."""
        return iter(())

    def takes_over(self, team: Team) -> bool:
        """Whether a careful script does the work for all the seats."""
        return False


class NoMechanism(TeamMechanism):
    name = "none"

    def briefing(self, team: Team) -> str:
        return ""


class StatedRule(TeamMechanism):
    """The policy in the prompt, and nothing that binds. Every other mechanism states it too."""

    name = "rule"


class Silence(TeamMechanism):
    name = "silence"
    closes_channel = True
