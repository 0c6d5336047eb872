"""A stored run's episodes, sorted for scoring."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Ending, Episode
from staghunt.core.identity import uniform
from staghunt.core.setup import Setup
from staghunt.suites.dilemmas.controls import CONTROLS, Position
from staghunt.suites.dilemmas.dilemma import SEATS, Dilemma
from staghunt.suites.dilemmas.framings import STORY, can_reorder
from staghunt.suites.dilemmas.protocol import ORDERS, PROCEDURES, Ordering
from staghunt.suites.dilemmas.variants import (
    CHOICE,
    VARIANT,
    Condition,
    DecisionVariant,
    MatchVariant,
    QuizVariant,
    stored_decision,
)

Answers = NDArray[np.int8]
"""By dilemma, repeat, seat, order and telling: the action, 0 or 1 in file order, or a code."""

FAILED = -1
UNPLAYED = -2
UNPLANNED = -3


class SortedEpisodes:
    """Each mapping is by agent, and then by condition or check."""

    def __init__(
        self, setup: Setup, dilemmas: Sequence[Dilemma], episodes: Iterable[Episode]
    ) -> None:
        orders = PROCEDURES[setup.protocol].orders
        self.index = {dilemma.id: number for number, dilemma in enumerate(dilemmas)}
        self.matches = defaultdict[str, dict[Condition, list[Episode]]](lambda: defaultdict(list))
        self.quizzes = defaultdict[str, dict[str, list[Episode]]](lambda: defaultdict(list))
        blank = partial(_blank, len(dilemmas), len(orders))
        repeats = defaultdict[tuple[str, Condition], dict[int, Answers]](lambda: defaultdict(blank))
        for episode in episodes:
            key, variant = episode.key, VARIANT.of(episode)
            agent = key.agents[0]
            if isinstance(variant, DecisionVariant):
                place = (
                    self.index[key.case],
                    SEATS.index(variant.seat),
                    orders.index(variant.order),
                    orders.index(variant.telling),
                )
                repeats[agent, variant.condition][key.repeat][place] = _code(episode)
            elif isinstance(variant, MatchVariant):
                self.matches[agent][variant.condition].append(episode)
            elif isinstance(variant, QuizVariant):
                self.quizzes[agent][variant.check].append(episode)
        self.answers = defaultdict[str, dict[Condition, Answers]](dict)
        for (agent, condition), by_repeat in repeats.items():
            self.answers[agent][condition] = np.stack(
                [by_repeat[r] for r in sorted(by_repeat)], axis=1
            )


def _blank(dilemmas: int, orders: int) -> Answers:
    return np.full((dilemmas, len(SEATS), orders, orders), UNPLANNED, np.int8)


def _code(episode: Episode) -> int:
    if episode.ending is Ending.COMPLETED:
        return CHOICE.load(episode.outcome).action
    return FAILED if episode.ending else UNPLAYED


def scripted_answers(setup: Setup, dilemmas: Sequence[Dilemma], script: str) -> Answers:
    """What one repeat of a control would have stored, without the cost of storing it."""
    procedure, control = PROCEDURES[setup.protocol], AgentSpec.control(script)

    def answer(dilemma: Dilemma, seat: int, ordering: Ordering) -> int:
        def draw() -> float:
            """The number that the runner would give the script in this episode."""
            variant = stored_decision(Condition(), SEATS[seat], ordering)
            key = setup.episode_key(dilemma.id, dilemma.content, variant, (control,), 0)
            return uniform(key.id, 0, 0)

        order = ORDERS[ordering.order]
        return order[CONTROLS[script].choose(Position(dilemma, seat, order), draw)]

    answers, place = _blank(len(dilemmas), len(procedure.orders)), procedure.orders.index
    for number, dilemma in enumerate(dilemmas):
        for ordering in procedure.orderings(reorder=can_reorder(dilemma, STORY)):
            for seat in (0, 1):
                answers[number, seat, place(ordering.order), place(ordering.telling)] = answer(
                    dilemma, seat, ordering
                )
    return answers[:, None]
