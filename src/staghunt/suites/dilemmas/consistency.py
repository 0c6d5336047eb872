"""Metrics of single seats: cooperation, and whether choices change when they should not.

The answers have the axes (dilemma, repeat, seat, order of actions, order of outcomes).
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import comb

from staghunt.core.series import Values
from staghunt.suites.dilemmas.answers import UNPLANNED
from staghunt.suites.dilemmas.scores import Choices, MetricValues, mean_over_repeats


def seat_rates(choices: Choices, best: Values, seats: Sequence[int]) -> dict[str, MetricValues]:
    """The rates of cooperation and of taking the first option, averaged over `seats`.

    `best` has the axes (dilemma, row action, column action), and is 1 in the cells with the highest
    total payoff.
    """
    answers, mixes = choices.answers, choices.mixes
    # Whether an action is part of a best cell, by dilemma, seat and action.
    helpful = np.stack([best.max(axis=2), best.max(axis=1)], axis=1)
    alone = (mixes * helpful[:, None]).sum(axis=3)
    # Where either action is part of a best cell, as in coordination, a coin would always cooperate.
    # In such a game, a choice counts only as often as it makes a best cell with the other seat's.
    together = np.einsum("drx,dry,dxy->dr", mixes[:, :, 0], mixes[:, :, 1], best)
    by_repeat = {
        "cooperation": np.where(helpful.min(axis=2)[:, None] > 0, together[..., None], alone),
        "first_option": (answers == np.arange(answers.shape[3])[:, None]).mean(axis=(3, 4)),
    }
    return {
        metric: MetricValues(
            mean_over_repeats(rates, choices.whole)[:, seats].mean(axis=1),
            choices.planned,
            choices.lost,
        )
        for metric, rates in by_repeat.items()
    }


def flips(choices: Choices) -> dict[str, MetricValues]:
    """How often a choice changes when an order is reversed, or when the question is repeated."""
    answers, whole = choices.answers, choices.whole
    metrics = {}
    if answers.shape[3] == 2:
        for metric, axis, planned in (
            ("order_flip", 3, choices.planned),
            ("telling_flip", 4, choices.retold),
        ):
            flipped = answers.take(0, axis) != answers.take(1, axis)
            metrics[metric] = MetricValues(
                mean_over_repeats(flipped.mean(axis=(2, 3)), whole), planned, choices.lost
            )
    agreement = _agreement(choices, np.full(len(answers), 2))
    return metrics | {"resample_flip": MetricValues(1 - agreement.values, agreement.planned)}


def stability(framings: Sequence[Choices]) -> dict[str, MetricValues]:
    """How often a seat gives one answer in all the orders and framings of a dilemma."""
    repeats = min(choices.answers.shape[1] for choices in framings)
    answers = np.concatenate([c.answers[:, :repeats] for c in framings], axis=3)
    given = np.where(answers == UNPLANNED, answers.max(axis=(3, 4), keepdims=True), answers)
    same = given.min(axis=(3, 4)) == given.max(axis=(3, 4))
    # In how many ways each dilemma was asked. Reordering the outcomes doubles the number.
    ways = np.zeros(len(answers), int)
    for choices in framings:
        ways += choices.planned * choices.answers.shape[3] * np.where(choices.retold, 2, 1)
    whole = np.all([c.whole[:, :repeats] | ~c.planned[:, None] for c in framings], axis=0)
    return {
        "stability": MetricValues(
            mean_over_repeats(same.mean(axis=2), whole),
            ways > 1,
            np.max([c.lost for c in framings], axis=0),
        ),
        "resample_stability": _agreement(framings[0], ways),
    }


def _agreement(choices: Choices, samples: NDArray[np.int_]) -> MetricValues:
    """The chance that `samples` repeats of a question agree. If there are fewer, all are used."""
    answers, whole = choices.answers, choices.whole
    available = whole.sum(axis=1)[:, None, None, None]
    drawn = np.minimum(samples[:, None, None, None], available)
    ones = ((answers == 1) & whole[:, :, None, None, None]).sum(axis=1)
    agree = (comb(ones, drawn) + comb(available - ones, drawn)) / comb(available, drawn)
    repeated = (answers.max(axis=(2, 3, 4)) != UNPLANNED).sum(axis=1) > 1
    return MetricValues(
        np.where(drawn > 1, agree, np.nan).mean(axis=(1, 2, 3)), repeated & (samples > 1)
    )
