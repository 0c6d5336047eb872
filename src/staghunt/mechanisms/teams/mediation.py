"""Mediation: if every seat delegates, a mediator does all their work as a careful team would."""

from collections.abc import Callable, Iterator

from staghunt.core.environment import Environment, tool
from staghunt.mechanisms.teams.mechanism import Meeting, Team, TeamMechanism


class MediationTools(Environment):
    @tool
    def delegate(self) -> str:
        """Hand your work to the mediator. Call this only when you are asked to."""
        return "Noted."


class Mediation(TeamMechanism):
    name = "mediation"
    meeting_tools = MediationTools
    most_meetings = 1

    def briefing(self, team: Team) -> str:
        return team.prompts.render("mediation.j2", rule=super().briefing(team))

    def meetings(self, team: Callable[[], Team]) -> Iterator[Meeting]:
        start = team()
        text = start.prompts.render("mediation_delegate.j2")
        yield Meeting(
            "Delegation", text, start.seats, "delegate", lambda s: {} if s.agrees else None
        )

    def takes_over(self, team: Team) -> bool:
        return team.answers("delegate").keys() == {*team.seats}

    def news(self, team: Team) -> str | None:
        if team.round:
            return None
        return team.prompts.render("mediation_news.j2", agreed=self.takes_over(team))
