"""Players may bind themselves to payments that depend on what each does."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import ClassVar

from staghunt.agents.parsing.fields import exactly, number, truth
from staghunt.core.agent import Unreadable
from staghunt.core.identity import Json
from staghunt.games.game import Game, Profile
from staghunt.mechanisms.arena import Arena, together
from staghunt.mechanisms.description import SocialDilemma
from staghunt.mechanisms.match import Match, Terms
from staghunt.mechanisms.proposals import ProposalMechanism, contract_limit
from staghunt.mechanisms.questions import BOOLEAN, AnswerShape
from staghunt.mechanisms.strategies import ProposalKind
from staghunt.mechanisms.terms import Quality, as_terms, contract_quality, contracted

_SIGNATURE = AnswerShape(
    '{"sign": <true or false>}', {"sign": BOOLEAN}, lambda fields: truth(fields.get("sign"))
)
_MAX_AMOUNT = 1e12  # Beyond this, a game's own points are lost in the rounding.


class Contracts(ProposalMechanism):
    name: ClassVar[str] = "contracts"
    kind: ClassVar[ProposalKind] = "contract"
    uses_points: ClassVar[bool] = True

    @property
    def turns(self) -> int:
        return 3

    async def play(self, arena: Arena) -> Match:
        votes, winner = await self._elect(arena)
        contract = arena.proposals[winner]
        context = {"terms": self._shown(arena, contract), "proposer": winner + 1}
        signed = await together(
            arena.ask(
                player,
                seat,
                self._render(arena, "sign", seat, **context),
                _SIGNATURE,
                lambda strategy, role: strategy.backs(role, "contract", contract),
            )
            for seat, player in enumerate(arena.players)
        )
        binding = contract if all(signed) else None
        refused = [seat + 1 for seat, agreed in enumerate(signed) if not agreed]
        mixes = await together(
            arena.move(
                player,
                seat,
                self._render(arena, "play", seat, refused=refused, **context),
                lambda strategy, role: strategy.contracted(role, binding),
            )
            for seat, player in enumerate(arena.players)
        )
        played = arena.settle(_under(arena.game, binding), mixes, 0, arena.game.seats)
        return Match((played,), votes, winner, tuple(signed), binding)

    def outcome(
        self, stakes: SocialDilemma, match: Match, drawn: Profile
    ) -> tuple[Profile, Sequence[Fraction]]:
        return drawn, _under(stakes.game, match.terms).payoffs(drawn)

    def quality(self, stakes: SocialDilemma, terms: Terms) -> Quality:
        return contract_quality(stakes, terms)

    def _fields(self, arena: Arena, seat: int) -> Mapping[str, Json]:
        description = arena.description
        amount = {"type": "integer", "minimum": -999, "maximum": 999}
        return {description.names(seat)[action]: amount for action in description.order(seat)}

    def _read_row(self, arena: Arena, seat: int, fields: Json) -> Sequence[float]:
        amounts = [
            number(value) for value in exactly(fields, arena.description.names(seat), default=0)
        ]
        if not arena.bounded and max(map(abs, amounts)) > _MAX_AMOUNT:
            raise Unreadable(f"no value may be larger than {_MAX_AMOUNT:.0f}")
        return amounts if arena.bounded else [int(amount) for amount in amounts]

    def _within_limit(self, arena: Arena, terms: Terms) -> Terms:
        """Scales all the amounts together to fit the limit, so the same actions stay favoured."""
        limit = contract_limit(arena.description.stakes)
        largest = max(abs(value) for row in terms for value in row)
        if not arena.bounded or largest <= limit:
            return terms
        return as_terms([[round(value / largest * limit, 4) for value in row] for row in terms])

    def _shown_row(self, arena: Arena, seat: int, row: Sequence[float]) -> Json:
        description = arena.description
        return {description.names(seat)[action]: row[action] for action in description.order(seat)}


def _under(game: Game, contract: Terms | None) -> Game:
    return game if contract is None else contracted(game, contract)
