"""Players may hand their move to a mediator, whose action depends on how many do."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import ClassVar

from staghunt.agents.parsing.fields import exactly
from staghunt.agents.parsing.labels import words_of
from staghunt.core.agent import Unreadable
from staghunt.core.identity import Json
from staghunt.games.game import Profile
from staghunt.mechanisms.arena import Arena, together
from staghunt.mechanisms.description import SocialDilemma
from staghunt.mechanisms.match import Match, Round, Terms
from staghunt.mechanisms.proposals import ProposalMechanism
from staghunt.mechanisms.strategies import ProposalKind
from staghunt.mechanisms.terms import Quality, mediator_quality, resolved


class Mediation(ProposalMechanism):
    name: ClassVar[str] = "mediation"
    kind: ClassVar[ProposalKind] = "mediator"

    @property
    def turns(self) -> int:
        return 2

    async def play(self, arena: Arena) -> Match:
        votes, winner = await self._elect(arena)
        mediator = arena.proposals[winner]
        game = arena.game
        mixes = await together(
            arena.move(
                player,
                seat,
                self._render(
                    arena, "play", seat, terms=self._shown(arena, mediator), proposer=winner + 1
                ),
                lambda strategy, role: strategy.mediated(role, mediator),
                can_delegate=True,
            )
            for seat, player in enumerate(arena.players)
        )
        drawn = arena.sample(mixes, 0, game.seats)
        actions = resolved(game, mediator, drawn)
        delegated = tuple(drawn[seat] == game.shape[seat] for seat in game.seats)
        points = tuple(map(float, game.payoffs(actions)))
        played = Round(0, tuple(game.seats), actions, points, tuple(mixes), delegated)
        return Match((played,), votes, winner, terms=mediator)

    def outcome(
        self, stakes: SocialDilemma, match: Match, drawn: Profile
    ) -> tuple[Profile, Sequence[Fraction]]:
        actions = resolved(stakes.game, match.terms or (), drawn)
        return actions, stakes.game.payoffs(actions)

    def quality(self, stakes: SocialDilemma, terms: Terms) -> Quality:
        return mediator_quality(stakes, terms)

    def _fields(self, arena: Arena, seat: int) -> Mapping[str, Json]:
        description = arena.description
        actions = {"enum": [description.names(seat)[action] for action in description.order(seat)]}
        return {str(count + 1): actions for count in arena.game.seats}

    def _read_row(self, arena: Arena, seat: int, fields: Json) -> Sequence[float]:
        names = arena.description.names(seat)
        known = [words_of(name) for name in names]
        written = [
            words_of(value) if isinstance(value, str) else ()
            for value in exactly(fields, [*self._fields(arena, seat)])
        ]
        if not all(words in known for words in written):
            raise Unreadable(f"each value must be one of {', '.join(sorted(names))}")
        return [known.index(words) for words in written]

    def _shown_row(self, arena: Arena, seat: int, row: Sequence[float]) -> Json:
        names = arena.description.names(seat)
        return {count: names[int(action)] for count, action in enumerate(row, start=1)}
