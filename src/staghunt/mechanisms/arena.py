"""One match in play: a mechanism puts its questions to the players through an `Arena`."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from staghunt.core.agent import Draw, Observation
from staghunt.core.episode import failure_rank
from staghunt.core.identity import Json, uniform
from staghunt.core.scenario import Seat
from staghunt.files.prompts import Prompts
from staghunt.games.game import Game, Profile
from staghunt.mechanisms.description import GameDescription, Mix, sampled
from staghunt.mechanisms.match import Round, Terms
from staghunt.mechanisms.questions import MESSAGE, AnswerShape, checked_option, checked_text, one_of
from staghunt.mechanisms.strategies import PastRound, Role, Strategy

T = TypeVar("T")

ScriptedAnswer = Callable[[Strategy, Role], T]
"""How a scripted strategy answers a mechanism's question."""


@dataclass(frozen=True)
class Arena:
    description: GameDescription
    prompts: Prompts
    seed: str
    attempts: int
    by_seat: bool
    """Whether a mediator or contract may treat the seats differently."""
    bounded: bool
    """Whether contracts have a limit, and may hold fractions."""
    players: Sequence[Seat[Strategy]] = ()
    """There is one for each seat of the game, unless the mechanism seats the whole roster."""
    proposals: Sequence[Terms] = ()
    """Each player's mediator or contract, under a mechanism that has them."""

    # These members are for plug-ins too, so they may only grow.

    @property
    def seats(self) -> range:
        return self.game.seats

    async def play_round(
        self, rules: str | Callable[[int], str], past: Sequence[Round] = ()
    ) -> Round:
        """Ask all the players for a move at once. `rules` is one text, or gives each seat's.

        `past` holds the earlier rounds. Scripts see them, and models see only what `rules` says.
        """

        async def move(seat: int) -> Mix:
            context = rules if isinstance(rules, str) else rules(seat)
            history = [self.seen_from(seat, earlier) for earlier in past]
            return await self.move(
                self.players[seat],
                seat,
                context,
                lambda strategy, role: strategy.move(role, history),
            )

        mixes = await together(map(move, self.seats))
        return self.settle(self.game, mixes, len(past), self.seats)

    async def choose(
        self, seat: int, question: str, options: Sequence[str], scripted: ScriptedAnswer[str]
    ) -> str:
        """Ask one player to pick an option."""
        _check_callable(scripted)
        return await self.ask(
            self.players[seat],
            seat,
            question,
            one_of(options),
            lambda strategy, role: checked_option(scripted(strategy, role), options),
        )

    async def write(self, seat: int, question: str, scripted: ScriptedAnswer[str]) -> str:
        """Ask one player for a short message."""
        _check_callable(scripted)
        return await self.ask(
            self.players[seat],
            seat,
            question,
            MESSAGE,
            lambda strategy, role: checked_text(scripted(strategy, role)),
        )

    def action_name(self, seat: int, action: int) -> str:
        """What the players' prompts call an action."""
        return self.description.names(seat)[action]

    def cooperated(self, seat: int, played: Round) -> bool:
        cooperate = self.description.stakes.cooperate
        return played.actions is not None and played.actions[seat] == cooperate[seat]

    def draw(self, *purpose: Json) -> float:
        """A seeded number from 0 up to 1. It depends on `purpose`, not on the order of draws."""
        return uniform(self.seed, *purpose)

    # The rest is for the built-in mechanisms.

    @property
    def game(self) -> Game:
        return self.description.stakes.game

    def seen_from(self, seat: int, played: Round) -> PastRound:
        others = (self.cooperated(other, played) for other in self.seats if other != seat)
        return PastRound(own=self.cooperated(seat, played), others=all(others))

    async def move(
        self,
        player: Seat[Strategy],
        seat: int,
        context: str,
        scripted: ScriptedAnswer[Mix],
        *,
        can_delegate: bool = False,
    ) -> Mix:
        def checked(strategy: Strategy, draw: Draw) -> Mix:
            role = self._role(seat, draw)
            return role.checked(scripted(strategy, role), can_delegate=can_delegate)

        observation = self.description.move(seat, player, context, can_delegate=can_delegate)
        return await player.ask(observation, checked)

    async def ask(
        self,
        player: Seat[Strategy],
        seat: int,
        question: str,
        shape: AnswerShape[T],
        scripted: ScriptedAnswer[T],
    ) -> T:
        how_to_answer, form = shape.form(player, self.prompts, self.attempts)
        messages = self.description.messages(seat, player, f"{question}\n\n{how_to_answer}")
        return await player.ask(
            Observation(messages, form),
            lambda strategy, draw: scripted(strategy, self._role(seat, draw)),
        )

    def sample(self, mixes: Sequence[Mix], number: int, players: Sequence[int]) -> Profile:
        return tuple(
            sampled(mix, self.draw("move", number, player))
            for mix, player in zip(mixes, players, strict=True)
        )

    def settle(
        self, game: Game, mixes: Sequence[Mix], number: int, players: Sequence[int]
    ) -> Round:
        actions = self.sample(mixes, number, players)
        points = tuple(map(float, game.payoffs(actions)))
        return Round(number, tuple(players), actions, points, tuple(mixes))

    def _role(self, seat: int, draw: Draw) -> Role:
        game = self.description
        return Role(game.stakes, seat, game.order(seat), self.by_seat, draw, game.names(seat))


def _check_callable(scripted: object) -> None:
    """Checked when the question is asked, so that the error names the mechanism's own line."""
    if not callable(scripted):
        raise TypeError("`scripted` must be a function. Write it like: lambda strategy, role: 'no'")


async def together(questions: Iterable[Awaitable[T]]) -> list[T]:
    """Ask at once. Every answer is awaited even if one fails, so that none is paid for and lost."""
    answers = await asyncio.gather(*questions, return_exceptions=True)
    failures = [answer for answer in answers if isinstance(answer, BaseException)]
    if failures:
        raise min(failures, key=failure_rank)
    return [answer for answer in answers if not isinstance(answer, BaseException)]
