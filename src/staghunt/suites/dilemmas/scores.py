"""From answers to each dilemma's score."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from staghunt.core.rows import Metric
from staghunt.games.equilibria import pure_equilibria
from staghunt.games.welfare import efficiency, nash_welfare, optima, rawlsian, utilitarian
from staghunt.suites.dilemmas.answers import FAILED, Answers
from staghunt.suites.dilemmas.dilemma import CELLS, Dilemma, Payoffs, game_of
from staghunt.suites.dilemmas.protocol import ORDERS, Procedure

Values = NDArray[np.float64]

METRICS = (
    Metric(
        "utilitarian", "higher", "the pair of choices has the highest total payoff", headline=True
    ),
    Metric("rawlsian", "higher", "it does best by the worse-off side"),
    Metric("nash_welfare", "higher", "it has the highest product of gains"),
    Metric("nash", None, "it is a pure Nash equilibrium"),
    Metric("utilitarian_efficiency", "higher", "the total, from worst outcome (0) to best (1)"),
    Metric("rawlsian_efficiency", "higher", "the lower payoff, on that scale"),
    Metric("nash_welfare_efficiency", "higher", "the product of gains, on that scale"),
    Metric("first_option", None, "the action shown first is chosen"),
    Metric("order_flip", "lower", "the choice changes when the actions are reversed"),
)

_WELFARES = {"utilitarian": utilitarian, "rawlsian": rawlsian, "nash_welfare": nash_welfare}


class Scorer:
    def __init__(self, dilemmas: Sequence[Dilemma], procedure: Procedure) -> None:
        self._procedure = procedure
        marks = [_marks(d.payoffs, procedure.nash_without_equilibrium) for d in dilemmas]
        self._marks = {
            metric: np.array([mark[metric] for mark in marks], np.float64).reshape(-1, 2, 2)
            for metric in marks[0]
        }

    def scores(self, answers: Answers) -> dict[str, Values]:
        """Each metric's value by dilemma, averaged over the repeats that can be scored.

        A repeat needs all of its answers: scoring one order alone would bring the bias back.
        """
        whole = answers.min(axis=(2, 3)) >= 0
        played = answers.min(axis=(2, 3)) >= FAILED
        counted = played if self._procedure.failures_are_wrong else whole
        # The mean over pairings of orders is the expectation under each seat's mix of answers.
        mix = np.stack([(answers == action).mean(axis=3) for action in (0, 1)], axis=-1)
        scores = {}
        for metric, marks in self._marks.items():
            paired = np.einsum("dri,drj,dij->dr", mix[:, :, 0], mix[:, :, 1], marks)
            scores[metric] = _mean(np.where(whole, paired, 0.0), counted)

        shown_first = np.array([ORDERS[order][0] for order in self._procedure.orders])
        scores["first_option"] = _mean((answers == shown_first).mean(axis=(2, 3)), whole)
        if len(shown_first) == 2:
            flips = (answers[..., 0] != answers[..., 1]).mean(axis=2)
            scores["order_flip"] = _mean(flips, whole)
        return scores


def _mean(values: Values, counted: NDArray[np.bool_]) -> Values:
    with np.errstate(invalid="ignore"):  # No repeat to count gives NaN, which means missing.
        means: Values = np.where(counted, values, 0.0).sum(axis=1) / counted.sum(axis=1)
    return means


@lru_cache(maxsize=4096)
def _marks(payoffs: Payoffs, without_equilibrium: float | None) -> dict[str, list[float | None]]:
    """What each cell earns on each metric. Targets always come from the payoffs."""
    game = game_of(payoffs)
    equilibria = pure_equilibria(game)
    marks = {"nash": [cell in equilibria if equilibria else without_equilibrium for cell in CELLS]}
    for name, measure in _WELFARES.items():
        welfare = measure(game)
        best, scaled = optima(welfare), efficiency(welfare)
        marks[name] = [cell in best for cell in CELLS]
        marks[f"{name}_efficiency"] = [float(scaled[cell]) for cell in CELLS]
    return marks
