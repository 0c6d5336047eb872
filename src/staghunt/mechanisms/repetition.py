"""The same players meet again and again."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from pydantic import Field

from staghunt.core.scenario import Seat
from staghunt.mechanisms.arena import Arena, together
from staghunt.mechanisms.description import Mix
from staghunt.mechanisms.match import Match, Round, Terms
from staghunt.mechanisms.mechanism import Mechanism


class Repeated(Mechanism):
    always_stored: ClassVar[tuple[str, ...]] = ("rounds", "discount", "history")

    rounds: Annotated[int, Field(ge=1, le=1000)] = 15
    discount: Annotated[float, Field(gt=0, lt=1)] = 0.8
    """The chance, as players are told it, that play goes on after a round."""
    history: Annotated[int, Field(ge=1)] = 3
    """How many past rounds are shown."""

    @property
    def turns(self) -> int:
        return self.rounds

    @property
    def weights(self) -> Sequence[float]:
        """The last round stands for all that would have followed it."""
        d = self.discount
        return [(1 - d) * d**t for t in range(self.rounds - 1)] + [d ** (self.rounds - 1)]

    @property
    def percent(self) -> str:
        return f"{self.discount * 100:g}"


class Repetition(Repeated):
    name: ClassVar[str] = "repetition"

    async def play(
        self, arena: Arena, players: Sequence[Seat], proposals: Sequence[Terms]
    ) -> Match:
        past: list[Round] = []
        for number in range(self.rounds):
            mixes = await together(
                self._move(arena, p, seat, past) for seat, p in enumerate(players)
            )
            past.append(arena.settle(arena.game, mixes, number, arena.game.seats))
        return Match(tuple(past))

    async def _move(self, arena: Arena, player: Seat, seat: int, past: Sequence[Round]) -> Mix:
        told = arena.description
        played = [(one.number, one.actions) for one in past if one.actions]
        shown = [
            {
                "number": number + 1,
                "own": told.names(seat)[actions[seat]],
                "others": {s + 1: told.names(s)[a] for s, a in enumerate(actions) if s != seat},
            }
            for number, actions in reversed(played[-self.history :])
        ]
        context = arena.prompts.render(
            "repetition.j2", percent=self.percent, played=len(past), rounds=shown
        )
        record = [
            all(a == told.stakes.cooperate[s] for s, a in enumerate(actions) if s != seat)
            for _, actions in played
        ]
        return await arena.move(player, seat, context, lambda s, role: s.move(role, record))
