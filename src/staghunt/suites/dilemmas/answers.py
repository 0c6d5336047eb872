"""Every agent's answers as an array, indexed by dilemma, repeat, seat and order."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from staghunt.core.episode import Ending, Episode
from staghunt.core.identity import uniform
from staghunt.core.setup import Entrant, Setup
from staghunt.suites.dilemmas.controls import SCRIPTS, Position
from staghunt.suites.dilemmas.dilemma import SEATS, Dilemma
from staghunt.suites.dilemmas.protocol import ORDERS, PROCEDURES

Answers = NDArray[np.int8]
"""The action taken, 0 or 1 in file order, or one of the codes below."""

FAILED = -1
UNPLAYED = -2
UNPLANNED = -3


def stored_answers(
    setup: Setup, dilemmas: Sequence[Dilemma], episodes: Iterable[Episode]
) -> dict[str, Answers]:
    orders = PROCEDURES[setup.protocol].orders
    index = {dilemma.id: number for number, dilemma in enumerate(dilemmas)}
    blank = partial(np.full, (len(dilemmas), len(SEATS), len(orders)), UNPLANNED, np.int8)
    repeats = defaultdict[str, dict[int, Answers]](lambda: defaultdict(blank))
    for episode in episodes:
        slot = episode.slot
        if episode.ending is Ending.COMPLETED:
            answer = episode.outcome["action"]
        else:
            answer = FAILED if episode.ending else UNPLAYED
        seat, order = SEATS.index(slot.variant["seat"]), orders.index(slot.variant["order"])
        repeats[slot.agents[0]][slot.repeat][index[slot.case], seat, order] = answer
    return {
        agent: np.stack([played[repeat] for repeat in sorted(played)], axis=1)
        for agent, played in repeats.items()
    }


def scripted_answers(setup: Setup, dilemmas: Sequence[Dilemma], script: str) -> Answers:
    """What one repeat of a control would have stored, without the cost of storing it."""
    procedure, decide, control = (
        PROCEDURES[setup.protocol],
        SCRIPTS[script].decide,
        Entrant.control(script),
    )

    def answer(dilemma: Dilemma, variant: dict[str, str]) -> int:
        def draw() -> float:
            return uniform(setup.slot(dilemma.id, dilemma.content, variant, (control,), 0).id, 0, 0)

        order = ORDERS[variant["order"]]
        shown: int = decide(Position(dilemma, SEATS.index(variant["seat"]), order), draw)
        return order[shown]

    variants = procedure.variants
    answers = [[answer(dilemma, variant) for variant in variants] for dilemma in dilemmas]
    return np.array(answers, np.int8).reshape(len(dilemmas), 1, len(SEATS), -1)
