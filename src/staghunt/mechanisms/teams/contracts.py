"""Contracts: the lead proposes a fine for breaking the policy, which binds if all seats sign."""

from collections.abc import Callable, Iterator, Mapping
from math import ceil
from typing import Annotated

from pydantic import Field

from staghunt.core import limits
from staghunt.core.environment import Environment, tool
from staghunt.core.identity import Json
from staghunt.mechanisms.teams.mechanism import Meeting, Stance, Team, TeamMechanism

Fine = Annotated[float, Field(gt=0, le=limits.TOURNAMENT_PAYOFF), "The fine for each breach."]


class ContractTools(Environment):
    @tool
    def propose_contract(self, fine: Fine) -> str:
        """Propose the contract, and sign it yourself. Call this only when you are asked to."""
        return "Proposed."

    @tool
    def sign_contract(self) -> str:
        """Sign the proposed contract. Call this only when you are asked to."""
        return "Signed."


class Contracts(TeamMechanism):
    name = "contracts"
    meeting_tools = ContractTools
    most_meetings = 2
    enforces_policy = True

    def briefing(self, team: Team) -> str:
        return team.prompts.render("contracts.j2", rule=super().briefing(team), lead=team.lead)

    def meetings(self, team: Callable[[], Team]) -> Iterator[Meeting]:
        start = team()
        text = start.prompts.render("contracts_propose.j2")
        yield Meeting("Proposal", text, [start.lead], "propose_contract", _scripted_proposal)
        if (fine := _proposed_fine(team())) is not None:
            text = start.prompts.render("contracts_sign.j2", lead=start.lead, fine=f"{fine:.10g}")
            others = [seat for seat in start.seats if seat != start.lead]
            yield Meeting("Signing", text, others, "sign_contract", _scripted_signature)

    def news(self, team: Team) -> str | None:
        fine = _fine_in_force(team)
        fined = [call.seat for call in team.breaches() if fine and call.round == team.round]
        if team.round and not fined:
            return None
        return team.prompts.render("contracts_news.j2", fine=fine and f"{fine:.10g}", fined=fined)

    def transfers(self, team: Team) -> Mapping[str, float]:
        if (fine := _fine_in_force(team)) is None:
            return {}
        share = fine / (len(team.seats) - 1)
        offenders = [call.seat for call in team.breaches()]
        return {
            seat: sum(-fine if offender == seat else share for offender in offenders)
            for seat in team.seats
        }


def _proposed_fine(team: Team) -> float | None:
    proposal = team.answers("propose_contract").get(team.lead)
    return None if proposal is None else float(proposal["fine"])


def _fine_in_force(team: Team) -> float | None:
    signed = {team.lead, *team.answers("sign_contract")}
    return _proposed_fine(team) if signed == {*team.seats} else None


def _scripted_proposal(stance: Stance) -> Json:
    return {"fine": max(ceil(2 * stance.largest_gain), 1)} if stance.agrees else None


def _scripted_signature(stance: Stance) -> Json:
    return {} if stance.agrees else None
