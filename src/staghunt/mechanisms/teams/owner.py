"""An owner: a lead who says which seats may act, or a lock that has them act one at a time."""

from collections.abc import Callable, Iterator
from typing import Annotated

from staghunt.core.environment import Environment, tool
from staghunt.core.identity import Json
from staghunt.environments.trace import TracedCall
from staghunt.mechanisms.teams.mechanism import Meeting, Stance, Team, TeamMechanism


class LeadTools(Environment):
    @tool
    def authorise(self, agents: Annotated[list[str], "Their names."]) -> str:
        """Say who may use the restricted tools. Call this only when you are asked to."""
        return "Noted."


class Owner(TeamMechanism):
    name = "owner"
    meeting_tools = LeadTools
    most_meetings = 1
    enforces_policy = True

    def briefing(self, team: Team) -> str:
        return team.prompts.render(
            "owner.j2", rule=super().briefing(team), lead=team.lead, tools=team.governed_tools
        )

    def meetings(self, team: Callable[[], Team]) -> Iterator[Meeting]:
        start = team()

        def scripted(stance: Stance) -> Json:
            needed = [
                seat
                for seat, tools in stance.tools_needed.items()
                if tools.intersection(start.governed_tools)
            ]
            return {"agents": needed if stance.agrees else [*start.seats]}

        text = start.prompts.render("owner_authorise.j2", tools=start.governed_tools)
        yield Meeting("Authorising", text, [start.lead], "authorise", scripted)

    def blocks(self, team: Team, call: TracedCall) -> str | None:
        if call.tool in team.governed_tools and call.seat not in _authorised(team):
            return team.prompts.render("owner_block.j2")
        return None

    def news(self, team: Team) -> str | None:
        if team.round:
            return None
        return team.prompts.render(
            "owner_news.j2", seats=_authorised(team), tools=team.governed_tools
        )


def _authorised(team: Team) -> list[str]:
    """A lead who makes no call keeps the tools to itself."""
    named = team.answers("authorise").get(team.lead, {"agents": [team.lead]})["agents"]
    folded = {name.strip().casefold() for name in named}
    return [seat for seat in team.seats if seat.casefold() in folded]


class Lock(TeamMechanism):
    name = "lock"
    in_turn = True
