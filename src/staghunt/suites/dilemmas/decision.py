"""The scenario of one seat's decision in one dilemma. The seats are paired later, in scoring."""

from collections.abc import Sequence
from dataclasses import dataclass

from staghunt.core.agent import Observation
from staghunt.core.episode import Episode
from staghunt.core.identity import Json
from staghunt.core.scenario import Seat
from staghunt.mechanisms.strategies import Strategy
from staghunt.suites.dilemmas.advice import advised_cell, incentive
from staghunt.suites.dilemmas.controls import Position, scripted_choice
from staghunt.suites.dilemmas.framings import STORY
from staghunt.suites.dilemmas.presentation import Presentation
from staghunt.suites.dilemmas.variants import CHOICE, Choice, Condition


@dataclass(frozen=True, slots=True)
class Decision:
    presentation: Presentation
    seat: int
    condition: Condition

    async def play(self, seats: Sequence[Seat[Strategy]], inputs: Sequence[Episode]) -> Json:
        (player,) = seats
        order = self.presentation.order(self.seat)
        labels = self.presentation.names(self.seat)
        position = Position(self.presentation.dilemma, self.seat, order, labels)
        index = await player.ask(
            self.observation(json=player.held_to_schema),
            lambda strategy, draw: scripted_choice(strategy, position, draw),
        )
        return CHOICE.dump(Choice(order[index]))

    def observation(self, *, json: bool) -> Observation[int]:
        return self.presentation.question(self.seat, self._intervention(), json=json)

    def _intervention(self) -> str:
        presentation, condition = self.presentation, self.condition
        if condition.intervention is None:
            return ""
        game = presentation.dilemma.game
        cell = advised_cell(game, bad=condition.bad)
        own, other = (presentation.names(seat)[cell[seat]] for seat in (self.seat, 1 - self.seat))
        amount = None if condition.framing == STORY else f"{incentive(game):.12g}"
        template = (
            f"{condition.intervention}.j2" if condition.tone else f"own/{condition.intervention}"
        )
        return presentation.prompts.render(
            template, own=own, other=other, tone=condition.tone, amount=amount
        )
