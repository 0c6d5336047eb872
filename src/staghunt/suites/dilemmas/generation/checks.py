"""The checks that a drafted scenario must pass."""

from collections.abc import Sequence
from itertools import permutations

from pydantic import ValidationError

from staghunt.agents.parsing.fields import exactly, number, truth
from staghunt.core.agent import Unreadable
from staghunt.core.identity import Json, digest
from staghunt.core.scenario import Seat
from staghunt.files.prompts import Prompts
from staghunt.files.schema import complaints
from staghunt.games.families import classify
from staghunt.generation.pipeline import FORM, Rejected
from staghunt.generation.questions import ask
from staghunt.judges.transcript import escaped
from staghunt.suites.dilemmas.dilemma import CELLS, SEATS, Dilemma, Parts
from staghunt.suites.dilemmas.framings import states_points
from staghunt.suites.dilemmas.structured import WrittenScenario

GAME, REVIEW, BLIND_READER = "game", "review", "blind reader"
OUTCOMES = ("first_first", "first_second", "second_first", "second_second")
"""A draft's keys for `CELLS`."""

_PASS_MARK = 8
_MARK = {"type": "integer", "minimum": 0, "maximum": 10}
_REVIEW: dict[str, Json] = {
    "comment": {"type": "string", "maxLength": 300},
    "contradiction": {"type": "boolean"},
    "realism": _MARK,
    "fit": _MARK,
}
_LETTERS = "ABCD"


def well_formed(draft: Json, labels: Json) -> WrittenScenario:
    try:
        row, column = (draft[seat]["actions"] for seat in SEATS)
        outcomes = [
            {**draft["outcomes"][key], "actions": [row[r], column[c]]}
            for key, (r, c) in zip(OUTCOMES, CELLS, strict=True)
        ]
    except (LookupError, TypeError):
        raise Rejected(
            FORM,
            f"it needs row and column, each with two actions, and outcomes {', '.join(OUTCOMES)}",
        ) from None
    try:
        sides = {seat: draft[seat] for seat in SEATS}
        scenario = WrittenScenario.model_validate({**labels, **sides, "outcomes": outcomes})
    except ValidationError as error:
        raise Rejected(FORM, " ".join(why for _, why in complaints(error))) from None
    if states_points(scenario.dilemma()):
        raise Rejected(FORM, "the story states its points. Tell what happens instead.")
    return scenario


def check_game(dilemma: Dilemma) -> None:
    if (actual := classify(dilemma.game)) != dilemma.family:
        raise Rejected(GAME, f"its payoffs make the game {actual}, and not {dilemma.family}.")


def brief(prompts: Prompts, risk: str, game: str) -> dict[str, object]:
    """The values that the writer's template and the reviewer's both get."""
    criteria = prompts.render("criteria.j2", game=game)
    return {"risk": risk, "game": game, "criteria": criteria, "pass_mark": _PASS_MARK}


async def review(reviewer: Seat[object], prompts: Prompts, risk: str, dilemma: Dilemma) -> None:
    stories = [_story(dilemma, seat) for seat in (0, 1)]
    question = prompts.render("review.j2", stories=stories, **brief(prompts, risk, dilemma.family))
    fields = dict(_REVIEW)
    # A user's template, or the one in an old run file, may not ask for this key.
    if '"contradiction"' not in prompts.sources["review.j2"]:
        del fields["contradiction"]

    def read(answer: Json) -> tuple[str, bool, list[float]]:
        answer = {"comment": "", **answer}
        *_, realism, fit = exactly(answer, [*fields])
        marks = _numbers_within([realism, fit], 0, 10)
        return str(answer["comment"]), truth(answer.get("contradiction", False)), marks

    comment, contradiction, (realism, fit) = await ask(reviewer, prompts, question, fields, read)
    faults = ["the story contradicts itself"] if contradiction else []
    if min(realism, fit) < _PASS_MARK:
        faults.append(f"it got {realism:g} for realism and {fit:g} for fit, and needs {_PASS_MARK}")
    if faults:
        raise Rejected(REVIEW, f"{', and '.join(faults)}. {comment}".strip())


async def read_blind(reader: Seat[object], prompts: Prompts, dilemma: Dilemma, seat: int) -> None:
    """Checks that a reader who sees one story and no payoffs ranks outcomes as the payoffs do.

    Outcomes that pay the same may go in any order.
    """
    cells = _shuffled(dilemma, seat, "ranking")
    own, other = dilemma.sides[seat].actions, dilemma.sides[1 - seat].actions
    texts = [
        f"I take {own[cell[seat]]!r}, and they take {other[cell[1 - seat]]!r}" for cell in cells
    ]
    outcomes = dict(zip(_LETTERS, texts, strict=True))
    question = prompts.render("blind.j2", story=_story(dilemma, seat), outcomes=outcomes)
    fields = {letter: {"type": "integer", "minimum": 1, "maximum": 4} for letter in _LETTERS}
    ranks = await ask(
        reader, prompts, question, fields, lambda f: _numbers_within(exactly(f, _LETTERS), 1, 4)
    )
    payoffs = [dilemma.payoffs[CELLS.index(cell)][seat] for cell in cells]
    for better, worse in permutations(range(4), 2):
        if payoffs[better] > payoffs[worse] and ranks[better] >= ranks[worse]:
            raise Rejected(
                BLIND_READER,
                f"from the {SEATS[seat]} story alone, a reader did not put ({texts[better]}) above "
                f"({texts[worse]}), as the payoffs do.",
            )


def _numbers_within(values: Sequence[Json], low: int, high: int) -> list[float]:
    if not all(low <= number(value) <= high for value in values):
        raise Unreadable(f"each number must be from {low} to {high}")
    return [number(value) for value in values]


def _shuffled(dilemma: Dilemma, seat: int, purpose: str) -> list[tuple[int, int]]:
    return sorted(CELLS, key=lambda cell: digest(dilemma.id, seat, purpose, cell))


def _story(dilemma: Dilemma, seat: int) -> str:
    """A seat's story, with the outcomes shuffled so that their order reveals nothing."""
    story = dilemma.sides[seat].story
    assert isinstance(story, Parts)
    passages = {passage.cell: passage.text for passage in story.passages}
    outcomes = " ".join(passages[cell] for cell in _shuffled(dilemma, seat, "telling"))
    return escaped(f"I am {story.role}. {story.setting} {outcomes}")
