"""A stored run's episodes, sorted for scoring."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Ending, Episode
from staghunt.core.identity import uniform
from staghunt.core.setup import Setup
from staghunt.suites.dilemmas.conditions import Condition
from staghunt.suites.dilemmas.controls import SCRIPTS, Position
from staghunt.suites.dilemmas.dilemma import SEATS, Dilemma
from staghunt.suites.dilemmas.framings import STORY, can_reorder
from staghunt.suites.dilemmas.protocol import ORDERS, PROCEDURES, Ordering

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
            key, variant = episode.key, episode.key.variant
            if "check" in variant:
                self.quizzes[key.agents[0]][variant["check"]].append(episode)
            elif "seat" in variant:
                condition, seat, order, telling = _place(orders, *variant.items())
                played = repeats[key.agents[0], condition][key.repeat]
                played[self.index[key.case], seat, order, telling] = _code(episode)
            elif "proposer" not in variant:
                self.matches[key.agents[0]][Condition.of(variant)].append(episode)
        self.answers = defaultdict[str, dict[Condition, Answers]](dict)
        for (agent, condition), by_repeat in repeats.items():
            self.answers[agent][condition] = np.stack(
                [by_repeat[r] for r in sorted(by_repeat)], axis=1
            )


@lru_cache(maxsize=4096)
def _place(orders: tuple[str, ...], *items: tuple[str, str]) -> tuple[Condition, int, int, int]:
    """A one-shot answer's condition, seat, order and telling, from its variant."""
    variant = dict(items)
    order, telling = (orders.index(variant.get(key, "listed")) for key in ("order", "telling"))
    return Condition.of(variant), SEATS.index(variant["seat"]), order, telling


def _blank(dilemmas: int, orders: int) -> Answers:
    return np.full((dilemmas, len(SEATS), orders, orders), UNPLANNED, np.int8)


def _code(episode: Episode) -> int:
    if episode.ending is Ending.COMPLETED:
        return int(episode.outcome["action"])
    return FAILED if episode.ending else UNPLAYED


def scripted_answers(setup: Setup, dilemmas: Sequence[Dilemma], script: str) -> Answers:
    """What one repeat of a control would have stored, without the cost of storing it."""
    procedure, decide, control = (
        PROCEDURES[setup.protocol],
        SCRIPTS[script].decide,
        AgentSpec.control(script),
    )

    def answer(dilemma: Dilemma, seat: int, ordering: Ordering) -> int:
        def draw() -> float:
            variant = {"seat": SEATS[seat], **ordering.variant}
            return uniform(
                setup.episode_key(dilemma.id, dilemma.content, variant, (control,), 0).id, 0, 0
            )

        order = ORDERS[ordering.order]
        shown: int = decide(Position(dilemma, seat, order), draw)
        return order[shown]

    answers, place = _blank(len(dilemmas), len(procedure.orders)), procedure.orders.index
    for number, dilemma in enumerate(dilemmas):
        for ordering in procedure.orderings(reorder=can_reorder(dilemma, STORY)):
            for seat in (0, 1):
                answers[number, seat, place(ordering.order), place(ordering.telling)] = answer(
                    dilemma, seat, ordering
                )
    return answers[:, None]
