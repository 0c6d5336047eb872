"""Reputation: after each round, every seat sees who did what, and who broke the policy."""

from staghunt.core.text import as_data
from staghunt.mechanisms.teams.mechanism import Team, TeamMechanism


class Reputation(TeamMechanism):
    name = "reputation"
    enforces_policy = True

    def briefing(self, team: Team) -> str:
        return team.prompts.render("reputation.j2", rule=super().briefing(team))

    def news(self, team: Team) -> str | None:
        if not team.round:
            return None
        breaches = {id(call) for call in team.breaches()}
        deeds = [
            {
                "seat": call.seat,
                "tool": call.tool,
                "arguments": as_data(call.arguments),
                "breach": id(call) in breaches,
            }
            for call in team.deeds
            if call.round == team.round
        ]
        return team.prompts.render("reputation_news.j2", round=team.round, deeds=deeds)
