"""The `GameDescription` of a dilemma, through which mechanisms put their questions."""

from collections.abc import Sequence
from dataclasses import dataclass

from staghunt.core.agent import AnswerForm, Observation, Parsed
from staghunt.core.messages import Message
from staghunt.core.scenario import Seat
from staghunt.mechanisms.description import Mix, SocialDilemma
from staghunt.suites.dilemmas.controls import social_dilemma_of
from staghunt.suites.dilemmas.framings import STORY
from staghunt.suites.dilemmas.presentation import Presentation

_DELEGATE = "Delegate to the mediator"


@dataclass(frozen=True, slots=True)
class StoryDescription:
    """A move is asked for just as in one-shot play, so that only the mechanism differs."""

    presentation: Presentation

    @property
    def stakes(self) -> SocialDilemma:
        return social_dilemma_of(self.presentation.dilemma.game)

    @property
    def states_points(self) -> bool:
        return self.presentation.framing != STORY

    def names(self, seat: int) -> Sequence[str]:
        return self.presentation.names(seat)

    def order(self, seat: int) -> Sequence[int]:
        return self.presentation.order(seat)

    def delegate(self, seat: int) -> str:
        return _DELEGATE

    def messages(self, seat: int, player: Seat[object], question: str) -> tuple[Message, ...]:
        return (
            Message.of(
                "user", f"{self.presentation.story(seat)}\n\n{self._quoted(seat, question)}"
            ),
        )

    def move(
        self, seat: int, player: Seat[object], context: str, *, can_delegate: bool
    ) -> Observation[Mix]:
        extra = [_DELEGATE] if can_delegate else []
        shown = [*self.order(seat), 2]  # Action 2 is to delegate.
        question = self.presentation.question(
            seat, self._quoted(seat, context), json=player.held_to_schema, extra=extra
        )

        def read(reply: str) -> Parsed[Mix]:
            choice = question.form.read(reply)
            chosen = shown[choice.value]
            mix = tuple(1.0 if action == chosen else 0.0 for action in range(2 + len(extra)))
            return Parsed(mix, choice.quote)

        return Observation(
            question.messages,
            AnswerForm(read, question.form.schema, question.form.reminder, question.form.attempts),
        )

    def _quoted(self, seat: int, rules: str) -> str:
        return self.presentation.prompts.render("arrangement.j2", seat=seat + 1, rules=rules)
