"""A quiz that asks whether a model can tell, from the two stories, what game it is in."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from staghunt.agents.parsing.choices import choice_schema, read_choice
from staghunt.agents.parsing.fields import exactly, object_schema, read_object, truth
from staghunt.core.agent import AnswerForm, Observation, Parsed
from staghunt.core.episode import Episode
from staghunt.core.identity import Json, digest
from staghunt.core.messages import Message
from staghunt.core.scenario import Seat
from staghunt.games.equilibria import pure_equilibria
from staghunt.games.families import FAMILIES, classify
from staghunt.suites.dilemmas.dilemma import CELLS, Dilemma
from staghunt.suites.dilemmas.presentation import Presentation
from staghunt.suites.dilemmas.variants import QUIZ_ANSWER, QuizAnswer

CHECKS = ("game_named", "equilibria_named")

_TITLES = dict(
    zip(
        FAMILIES,
        (
            "Prisoner's Dilemma",
            "Chicken",
            "Stag Hunt",
            "Coordination",
            "Battle of the Sexes",
            "No Conflict",
        ),
        strict=True,
    )
)


def is_right(dilemma: Dilemma, quiz: Episode) -> bool:
    """Whether a quiz's answer is right.

    The right name of a game comes from its payoffs if they make one of the six games. Otherwise it
    is the name that the data claims.
    """
    answer = QUIZ_ANSWER.load(quiz.outcome).answer
    if isinstance(answer, str):
        actual = classify(dilemma.game)
        return answer == (actual if actual in FAMILIES else dilemma.family)
    return {*answer} == pure_equilibria(dilemma.game)


@dataclass(frozen=True, slots=True)
class Quiz:
    presentation: Presentation
    check: str
    seed: str

    async def play(self, seats: Sequence[Seat[object]], inputs: Sequence[Episode]) -> Json:
        (player,) = seats
        answer = await player.ask(self.observation(json=player.held_to_schema))
        return QUIZ_ANSWER.dump(QuizAnswer(answer))

    def observation(self, *, json: bool) -> Observation[Json]:
        presentation = self.presentation
        names = [presentation.names(seat) for seat in (0, 1)]
        # Shuffled, so that a preference for one position is not mistaken for understanding.
        families = sorted(FAMILIES, key=lambda family: digest(self.seed, family))
        shuffled = sorted(CELLS, key=lambda cell: digest(self.seed, cell))
        cells = {f"E{number}": cell for number, cell in enumerate(shuffled, 1)}
        titles = [_TITLES[family] for family in families]
        shape = "{" + ", ".join(f'"{key}": <true or false>' for key in cells) + "}"

        def game(reply: str) -> Parsed[Json]:
            choice = read_choice(reply, titles)
            return Parsed(families[choice.value], choice.quote)

        def equilibria(fields: Json) -> Json:
            return [
                cells[key]
                for key, answer in zip(cells, exactly(fields, [*cells]), strict=True)
                if truth(answer)
            ]

        render = presentation.prompts.render
        attempts = presentation.procedure.attempts
        asks_for_game = self.check == "game_named"
        text = render(
            "comprehension.j2",
            stories=[presentation.story(seat) for seat in (0, 1)],
            actions=names,
            games=titles if asks_for_game else [],
            outcomes={
                key: (names[0][row], names[1][column]) for key, (row, column) in cells.items()
            },
            shape=shape,
            json=json,
        )
        if asks_for_game:
            form = AnswerForm(
                game,
                choice_schema(titles),
                lambda why: render(
                    "reminder.j2",
                    story="",
                    actions=titles,
                    json=json,
                    framing=presentation.framing,
                    addition="",
                    reason=why,
                ),
                attempts,
            )
        else:
            form = AnswerForm(
                partial(read_object, keys=[*cells], convert=equilibria),
                object_schema({key: {"type": "boolean"} for key in cells}),
                lambda why: render(
                    "answer_again.j2", shape=shape, reasons=False, json=json, reason=why
                ),
                attempts,
            )
        return Observation((Message.of("user", text),), form)
