"""What a mechanism knows about a game: its payoffs, and how to describe it to a player."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Protocol

from staghunt.core.agent import Observation
from staghunt.core.messages import Message
from staghunt.core.scenario import Seat
from staghunt.games.game import Game, Profile

Mix = tuple[float, ...]
"""The probability of each of a seat's actions. If the seat can delegate, that comes last."""


def sampled(mix: Mix, number: float) -> int:
    """The action that a number from 0 up to 1 picks from a mix."""
    return next(action for action, total in enumerate(accumulate(mix)) if number * sum(mix) < total)


@dataclass(frozen=True)
class SocialDilemma:
    """A game, and what it means to cooperate or to defect in it."""

    game: Game
    cooperate: Profile
    defect: Profile

    @cached_property
    def span(self) -> float:
        """The difference between the highest payoff and the lowest."""
        payoffs = [payoff for cell in self.game.cells for payoff in cell]
        return float(max(payoffs) - min(payoffs))

    @property
    def seats_alike(self) -> bool:
        """Whether one mediator or contract can serve every seat."""
        return len({*zip(self.game.shape, self.cooperate, self.defect, strict=True)}) == 1


class GameDescription(Protocol):
    @property
    def stakes(self) -> SocialDilemma: ...

    @property
    def states_points(self) -> bool:
        """Whether the description gives points. If it does not, no mechanism may show any."""

    def names(self, seat: int) -> Sequence[str]:
        """What each of a seat's actions is called."""

    def order(self, seat: int) -> Sequence[int]:
        """A seat's actions, as they are listed."""

    def delegate(self, seat: int) -> str:
        """What the action of delegating is called."""

    def messages(self, seat: int, player: Seat[object], question: str) -> tuple[Message, ...]:
        """The game from a seat's side, and then a mechanism's question."""

    def move(
        self, seat: int, player: Seat[object], context: str, *, can_delegate: bool
    ) -> Observation[Mix]:
        """The game from a seat's side, a mechanism's context, and the request for a move."""
