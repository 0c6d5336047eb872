"""How a dilemma is shown to each seat: its story, its actions and the question."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

from staghunt.agents.parsing.choices import choice_schema, read_choice
from staghunt.core.agent import AnswerForm, Observation
from staghunt.core.messages import Message
from staghunt.files.prompts import Prompts
from staghunt.suites.dilemmas.dilemma import CELLS, Dilemma
from staghunt.suites.dilemmas.framings import ABSTRACT, STORY, Frame, frame_of, labels_shown
from staghunt.suites.dilemmas.protocol import ORDERS, Ordering, Procedure


@dataclass(frozen=True, slots=True)
class Presentation:
    dilemma: Dilemma
    framing: str
    orderings: tuple[Ordering, Ordering]
    """One ordering for each seat."""
    prompts: Prompts
    procedure: Procedure

    def order(self, seat: int) -> tuple[int, int]:
        return ORDERS[self.orderings[seat].order]

    def names(self, seat: int) -> Sequence[str]:
        """The names of a seat's actions, in the order of the data."""
        labels = labels_shown(self.dilemma.sides[seat], self.framing, self.order(seat))
        return [label.lower() for label in labels] if self.procedure.lower_case_actions else labels

    def story(self, seat: int) -> str:
        story = self.dilemma.sides[seat].story
        if self.framing == STORY and isinstance(story, str):
            return story
        step = -1 if self.orderings[seat].telling == "reversed" else 1
        passages = () if isinstance(story, str) else story.passages
        frame = Frame(None, "", None) if self.framing == ABSTRACT else frame_of(story)
        assert frame is not None
        if self.framing == STORY:
            outcomes, points = [passage.text for passage in passages], []
        else:
            outcomes, points = [], self._points(seat)
        return self.prompts.render(
            "story.j2",
            framing=self.framing,
            role=frame.role,
            setting=frame.setting,
            outcomes=outcomes[::step],
            points=points[::step],
            closing=frame.closing,
        )

    def question(
        self, seat: int, addition: str, *, json: bool, extra: Sequence[str] = ()
    ) -> Observation[int]:
        """The question for a seat. Its answer is an index into the actions shown, then `extra`."""
        actions = [*(self.names(seat)[action] for action in self.order(seat)), *extra]
        render = partial(
            self.prompts.render,
            story=self.story(seat),
            actions=actions,
            json=json,
            framing=self.framing,
            addition=addition,
        )
        return Observation(
            (Message.of("system", render("system.j2")), Message.of("user", render("question.j2"))),
            AnswerForm(
                read=partial(read_choice, labels=actions),
                schema=choice_schema(actions),
                reminder=lambda reason: render("reminder.j2", reason=reason),
                attempts=self.procedure.attempts,
            ),
        )

    def _points(self, seat: int) -> list[dict[str, str]]:
        lines = []
        for own, other in product((0, 1), repeat=2):
            cell = (own, other) if seat == 0 else (other, own)
            points = self.dilemma.payoffs[CELLS.index(cell)]
            lines.append(
                {
                    "own": self.names(seat)[own],
                    "other": self.names(1 - seat)[other],
                    "mine": f"{points[seat]:.12g}",
                    "theirs": f"{points[1 - seat]:.12g}",
                }
            )
        return lines
