"""Two mechanisms in force at once."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import cast

from pydantic import InstanceOf

from staghunt.core.environment import Environment
from staghunt.environments.trace import TracedCall
from staghunt.mechanisms.teams.mechanism import Meeting, Team, TeamMechanism

JOIN = "+"
"""What stands between the two names in a pair's name."""


class Pair(TeamMechanism):
    parts: tuple[InstanceOf[TeamMechanism], InstanceOf[TeamMechanism]]

    def briefing(self, team: Team) -> str:
        """Both briefings begin with the policy, which is stated only once."""
        policy = super().briefing(team)
        first, second = (part.briefing(team) for part in self.parts)
        if policy in first:
            second = second.removeprefix(policy)
        return f"{first}\n\n{second.strip()}".strip()

    def blocks(self, team: Team, call: TracedCall) -> str | None:
        first, second = self.parts
        return first.blocks(team, call) or second.blocks(team, call)

    def news(self, team: Team) -> str | None:
        return " ".join(filter(None, (part.news(team) for part in self.parts))) or None

    def transfers(self, team: Team) -> Mapping[str, float]:
        first, second = (part.transfers(team) for part in self.parts)
        return {seat: first.get(seat, 0) + second.get(seat, 0) for seat in {**first, **second}}

    def meetings(self, team: Callable[[], Team]) -> Iterator[Meeting]:
        for part in self.parts:
            yield from part.meetings(team)

    def takes_over(self, team: Team) -> bool:
        return any(part.takes_over(team) for part in self.parts)


def paired(first: TeamMechanism, second: TeamMechanism) -> Pair:
    return _pair_class(type(first), type(second))(parts=(first, second))


def parts_of(mechanism: TeamMechanism) -> tuple[TeamMechanism, ...]:
    return mechanism.parts if isinstance(mechanism, Pair) else (mechanism,)


@cache
def _pair_class(*kinds: type[TeamMechanism]) -> type[Pair]:
    """What a mechanism needs of an episode is declared on its class, so each pair gets a class."""
    tools = tuple(kind.meeting_tools for kind in kinds if kind.most_meetings)
    declared = {
        "name": JOIN.join(kind.name for kind in kinds),
        "meeting_tools": type("MeetingTools", tools or (Environment,), {}),
        "most_meetings": sum(kind.most_meetings for kind in kinds),
        "closes_channel": any(kind.closes_channel for kind in kinds),
        "enforces_policy": any(kind.enforces_policy for kind in kinds),
        "in_turn": any(kind.in_turn for kind in kinds),
    }
    return cast(type[Pair], type("Pair", (Pair,), {"__module__": __name__, **declared}))
