"""The scenarios of a mechanism's proposals and matches, which any suite can plan as jobs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from staghunt.core.episode import Ending, Episode, Unanswered
from staghunt.core.identity import Json
from staghunt.core.scenario import Seat
from staghunt.mechanisms.arena import Arena
from staghunt.mechanisms.match import MATCH, TERMS
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.mechanisms.proposals import ProposalMechanism
from staghunt.mechanisms.strategies import Strategy


@dataclass(frozen=True, slots=True)
class ProposalScenario:
    """One player's mediator or contract, which every match that it plays in that seat will use."""

    mechanism: ProposalMechanism
    arena: Arena
    seat: int

    async def play(self, seats: Sequence[Seat[Strategy]], inputs: Sequence[Episode]) -> Json:
        return TERMS.dump(await self.mechanism.propose(self.arena, seats[0], self.seat))


@dataclass(frozen=True, slots=True)
class MatchScenario:
    """A match, or under reputation all the matches of a repeat. Its inputs are the proposals."""

    mechanism: Mechanism
    arena: Arena

    async def play(self, seats: Sequence[Seat[Strategy]], inputs: Sequence[Episode]) -> Json:
        for proposal in inputs:
            if proposal.ending is not Ending.COMPLETED:
                why = f"{proposal.key.agents[0]} made no proposal: {proposal.reason}"
                raise Unanswered(proposal.ending or Ending.ERROR, why)
        proposals = [TERMS.load(proposal.outcome) for proposal in inputs]
        arena = replace(self.arena, players=seats, proposals=proposals)
        return MATCH.dump(await self.mechanism.play(arena))
