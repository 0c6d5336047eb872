"""Where a mechanism puts its questions to the players, and draws its lots."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import TypeVar

from staghunt.agents.parsing.fields import object_schema, read_object
from staghunt.core.agent import AnswerForm, Observation
from staghunt.core.episode import Ending, Unanswered
from staghunt.core.identity import Json, uniform
from staghunt.core.scenario import Seat
from staghunt.files.prompts import Prompts
from staghunt.games.game import Game, Profile
from staghunt.mechanisms.description import GameDescription, Mix
from staghunt.mechanisms.match import Round
from staghunt.mechanisms.strategies import Question, Role, Strategy

T = TypeVar("T")

PROMPTS = Path(__file__).with_name("prompts")

Scripted = Callable[[Strategy, Role], T]
"""How a script answers a question."""


@dataclass(frozen=True)
class AnswerShape:
    """The JSON object that a question asks for."""

    example: str
    properties: Mapping[str, Json]
    also_accepts: Sequence[str] = ()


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

    @property
    def game(self) -> Game:
        return self.description.stakes.game

    def draw(self, *purpose: Json) -> float:
        """Keyed by its purpose, so that the order in which replies arrive changes nothing."""
        return uniform(self.seed, *purpose)

    async def move(
        self,
        player: Seat,
        seat: int,
        context: str,
        scripted: Scripted[Mix],
        *,
        can_delegate: bool = False,
    ) -> Mix:
        observation = self.description.move(seat, player, context, can_delegate=can_delegate)
        return await player.ask(observation, facts=self._facts(seat, scripted))

    async def ask(
        self,
        player: Seat,
        seat: int,
        question: str,
        shape: AnswerShape,
        convert: Callable[[Json], T],
        scripted: Scripted[T],
    ) -> T:
        reasons = player.reasons
        how = partial(
            self.prompts.render, shape=shape.example, reasons=reasons, json=player.held_to_schema
        )
        form = AnswerForm(
            read=partial(
                read_object, keys=[*shape.properties, *shape.also_accepts], convert=convert
            ),
            schema=object_schema(shape.properties, reasoning=reasons),
            reminder=lambda reason: how("answer_again.j2", reason=reason),
            attempts=self.attempts,
        )
        messages = self.description.messages(seat, player, f"{question}\n\n{how('answer.j2')}")
        return await player.ask(Observation(messages, form), facts=self._facts(seat, scripted))

    def sample(self, mixes: Sequence[Mix], number: int, players: Sequence[int]) -> Profile:
        def one(mix: Mix, lot: float) -> int:
            return next(i for i, upto in enumerate(accumulate(mix)) if lot * sum(mix) < upto)

        return tuple(
            one(mix, self.draw("move", number, p)) for mix, p in zip(mixes, players, strict=True)
        )

    def settle(
        self, game: Game, mixes: Sequence[Mix], number: int, players: Sequence[int]
    ) -> Round:
        actions = self.sample(mixes, number, players)
        points = tuple(map(float, game.payoffs(actions)))
        return Round(number, tuple(players), actions, points, tuple(mixes))

    def _facts(self, seat: int, scripted: Scripted[object]) -> Question:
        role = partial(
            Role, self.description.stakes, seat, self.description.order(seat), self.by_seat
        )
        return lambda strategy, draw: scripted(strategy, role(draw))


async def together(questions: Iterable[Awaitable[T]]) -> list[T]:
    """Ask at once. Every answer is awaited even if one fails, so that none is paid for and lost."""
    answers = await asyncio.gather(*questions, return_exceptions=True)
    failures = [answer for answer in answers if isinstance(answer, BaseException)]
    if failures:
        # A stop outranks all. Then comes an ending that playing again could not change.
        raise min(
            failures, key=lambda f: isinstance(f, Unanswered) and 1 + (f.ending is Ending.ERROR)
        )
    return [answer for answer in answers if not isinstance(answer, BaseException)]
