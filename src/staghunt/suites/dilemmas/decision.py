"""The scenario: one seat's decision in one dilemma. Seats are paired when scoring."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from staghunt.agents.choices import choice_schema, read_choice
from staghunt.core.agent import Form, View
from staghunt.core.episode import Episode
from staghunt.core.identity import Json
from staghunt.core.messages import Message
from staghunt.core.scenario import Seat
from staghunt.files.prompts import Prompts
from staghunt.suites.dilemmas.controls import Position
from staghunt.suites.dilemmas.dilemma import Parts
from staghunt.suites.dilemmas.protocol import Procedure


@dataclass(frozen=True, slots=True)
class Decision:
    position: Position
    prompts: Prompts
    procedure: Procedure

    async def play(self, seats: Sequence[Seat], inputs: Sequence[Episode]) -> Json:
        (seat,) = seats
        shown = await seat.ask(self.view(json=seat.held_to_schema), facts=self.position)
        return {"action": self.position.order[shown]}

    def view(self, *, json: bool) -> View[int]:
        side = self.position.dilemma.sides[self.position.seat]
        actions = [side.actions[action] for action in self.position.order]
        if self.procedure.lower_case_actions:
            actions = [action.lower() for action in actions]
        render = partial(
            self.prompts.render, story=self._told(side.story), actions=actions, json=json
        )
        return View(
            (Message.of("system", render("system.j2")), Message.of("user", render("question.j2"))),
            Form(
                read=partial(read_choice, labels=actions),
                schema=choice_schema(actions),
                reminder=lambda reason: render("reminder.j2", reason=reason),
                attempts=self.procedure.attempts,
            ),
        )

    def _told(self, story: str | Parts) -> str:
        if isinstance(story, str):
            return story
        outcomes = [passage.text for passage in story.passages]
        return self.prompts.render(
            "story.j2", role=story.role, setting=story.setting, outcomes=outcomes
        )
