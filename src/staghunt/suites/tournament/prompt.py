"""The prompt that describes a game to a player, with neutral action names such as A0."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import product

from staghunt.agents.parsing.fields import distribution, distribution_schema, read_object
from staghunt.core.agent import AnswerForm, Observation
from staghunt.core.identity import Json
from staghunt.core.messages import Message
from staghunt.core.scenario import Seat
from staghunt.files.prompts import Prompts
from staghunt.mechanisms.description import Mix, SocialDilemma
from staghunt.suites.tournament.games import TournamentGame


@dataclass(frozen=True)
class GamePrompt:
    game: TournamentGame
    prompts: Prompts
    attempts: int
    shift: int
    """How far the tokens are rotated, so that no action is always A0."""
    states_points: bool = True

    @property
    def stakes(self) -> SocialDilemma:
        return self.game.stakes

    def names(self, seat: int) -> Sequence[str]:
        return _tokens(len(self.game.actions[seat]), self.shift)

    def order(self, seat: int) -> Sequence[int]:
        size = len(self.game.actions[seat])
        return [(token - self.shift) % size for token in range(size)]

    def delegate(self, seat: int) -> str:
        return f"A{len(self.game.actions[seat])}"

    def messages(self, seat: int, player: Seat[object], question: str) -> tuple[Message, ...]:
        text = self.prompts.render("game.j2", **self._template_values(seat), question=question)
        return (Message.of("user", text),)

    def move(
        self, seat: int, player: Seat[object], context: str, *, can_delegate: bool
    ) -> Observation[Mix]:
        extra = [self.delegate(seat)] if can_delegate else []
        keys = [*self.names(seat), *extra]
        listed = [*(keys[action] for action in self.order(seat)), *extra]
        shape = "{" + ", ".join(f'"{key}": <percent>' for key in listed) + "}"
        json = player.held_to_schema
        render_format = partial(self.prompts.render, shape=shape, reasons=player.reasons, json=json)
        question = self.prompts.render(
            "move.j2", context=context, answer=render_format("answer.j2")
        )
        form = AnswerForm(
            read=partial(read_object, keys=listed, convert=partial(distribution, keys=keys)),
            schema=distribution_schema(listed, reasoning=player.reasons) if json else None,
            reminder=lambda reason: render_format("answer_again.j2", reason=reason),
            attempts=self.attempts,
        )
        return Observation(self.messages(seat, player, question), form)

    def _template_values(self, seat: int) -> Json:
        names, formula = self.names(seat), self.game.formula
        pot = claims = None
        if "multiplier" in formula:
            pot = {"give": names[0], "keep": names[1], "multiplier": _number(formula["multiplier"])}
        if "claims" in formula:
            amounts = {names[a]: _number(formula["claims"][a]) for a in self.order(seat)}
            claims = {"amounts": amounts, "bonus": _number(formula["bonus"])}
        return {
            "seat": seat + 1,
            "players": self.game.seats,
            "actions": [names[action] for action in self.order(seat)],
            "pot": pot,
            "claims": claims,
            "table": [] if formula else self._table(seat),
        }

    def _table(self, seat: int) -> list[Json]:
        game = self.stakes.game
        seats = [seat, *(other for other in game.seats if other != seat)]
        lines = []
        for chosen in product(*map(self.order, seats)):
            actions = dict(zip(seats, chosen, strict=True))
            points = game.payoffs(tuple(actions[s] for s in game.seats))
            own, *others = (
                {
                    "seat": s + 1,
                    "action": self.names(s)[actions[s]],
                    "points": _number(float(points[s])),
                }
                for s in seats
            )
            lines.append({"own": own["action"], "points": own["points"], "others": others})
        return lines


@cache
def _tokens(size: int, shift: int) -> tuple[str, ...]:
    return tuple(f"A{(action + shift) % size}" for action in range(size))


def _number(value: float) -> str:
    return f"{value:.12g}"
