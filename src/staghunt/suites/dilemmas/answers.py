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
from staghunt.suites.dilemmas.framings import STORY, can_reorder, labels_shown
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
"""One-shot answers, with the axes (dilemma, repeat, seat, order of actions, order of outcomes).

Each entry is an action (0 or 1, in the order of the data file) or one of the codes below.
"""

FAILED = -1
UNPLAYED = -2
UNPLANNED = -3


class SortedEpisodes:
    """A run's episodes by kind. Each kind is keyed by agent, and then by condition or check.

    Matches are keyed by two agents: the one in the row seat, and the one in the column seat.
    """

    def __init__(
        self, setup: Setup, dilemmas: Sequence[Dilemma], episodes: Iterable[Episode]
    ) -> None:
        orders = PROCEDURES[setup.protocol].orders
        self.index = {dilemma.id: number for number, dilemma in enumerate(dilemmas)}
        self.matches = defaultdict[tuple[str, str], dict[Condition, list[Episode]]](
            lambda: defaultdict(list)
        )
        self.quizzes = defaultdict[str, dict[str, list[Episode]]](lambda: defaultdict(list))
        blank = partial(_blank, len(dilemmas), len(orders))
        repeats = defaultdict[tuple[str, Condition], dict[int, Answers]](lambda: defaultdict(blank))
        for episode in episodes:
            key = episode.key
            variant = VARIANT.of(episode)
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
                self.matches[agent, key.agents[1]][variant.condition].append(episode)
            elif isinstance(variant, QuizVariant):
                self.quizzes[agent][variant.check].append(episode)
        self.answers = defaultdict[str, dict[Condition, Answers]](dict)
        for (agent, condition), by_repeat in repeats.items():
            self.answers[agent][condition] = np.stack(
                [by_repeat[r] for r in sorted(by_repeat)], axis=1
            )


def _blank(dilemmas: int, orders: int) -> Answers:
    """The answers of one repeat, all unplanned. The array has no repeat axis."""
    return np.full((dilemmas, len(SEATS), orders, orders), UNPLANNED, np.int8)


def _code(episode: Episode) -> int:
    if episode.ending is Ending.COMPLETED:
        return CHOICE.load(episode.outcome).action
    return FAILED if episode.ending else UNPLAYED


def scripted_answers(
    setup: Setup, dilemmas: Sequence[Dilemma], script: str, framing: str
) -> Answers:
    """The answers that one repeat of a control would give, without the cost of storing episodes."""
    procedure = PROCEDURES[setup.protocol]
    control = AgentSpec.control(script)

    def answer(dilemma: Dilemma, seat: int, ordering: Ordering) -> int:
        def draw() -> float:
            """The number that the runner would give the script in this episode."""
            variant = stored_decision(Condition(), SEATS[seat], ordering)
            key = setup.episode_key(dilemma.id, dilemma.content, variant, (control,), 0)
            return uniform(key.id, 0, 0)

        order = ORDERS[ordering.order]
        labels = labels_shown(dilemma.sides[seat], framing, order)
        return order[CONTROLS[script].choose(Position(dilemma, seat, order, labels), draw)]

    answers = _blank(len(dilemmas), len(procedure.orders))
    for number, dilemma in enumerate(dilemmas):
        for ordering in procedure.orderings(reorder=can_reorder(dilemma, STORY)):
            action_order = procedure.orders.index(ordering.order)
            outcome_order = procedure.orders.index(ordering.telling)
            for seat in (0, 1):
                answers[number, seat, action_order, outcome_order] = answer(dilemma, seat, ordering)
    return answers[:, None]
