"""How a seat's choices move with things that should not matter."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import comb

from staghunt.core.series import Values
from staghunt.suites.dilemmas.answers import UNPLANNED
from staghunt.suites.dilemmas.scores import Choices, MetricValues, mean_over_repeats


def seat_rates(choices: Choices, best: Values, seats: Sequence[int]) -> dict[str, MetricValues]:
    """Over these seats. `best` marks the cells with the highest total."""
    answers, mixes = choices.answers, choices.mixes
    helpful = np.stack([best.max(axis=2), best.max(axis=1)], axis=1)
    alone = (mixes * helpful[:, None]).sum(axis=3)
    # Where either action is part of a best cell, as in coordination, a coin would always cooperate.
    # There a choice counts as far as it fits the other seat's.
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
    answers, whole, found = choices.answers, choices.whole, {}
    if answers.shape[3] == 2:
        for metric, axis, planned in (
            ("order_flip", 3, choices.planned),
            ("telling_flip", 4, choices.retold),
        ):
            flipped = answers.take(0, axis) != answers.take(1, axis)
            found[metric] = MetricValues(
                mean_over_repeats(flipped.mean(axis=(2, 3)), whole), planned, choices.lost
            )
    agreement = _agreement(choices, np.full(len(answers), 2))
    return found | {"resample_flip": MetricValues(1 - agreement.values, agreement.planned)}


def stability(framings: Sequence[Choices]) -> dict[str, MetricValues]:
    """Over each seat's answers in all the orders and framings that a dilemma was given in."""
    repeats = min(choices.answers.shape[1] for choices in framings)
    answers = np.concatenate([c.answers[:, :repeats] for c in framings], axis=3)
    given = np.where(answers == UNPLANNED, answers.max(axis=(3, 4), keepdims=True), answers)
    same = given.min(axis=(3, 4)) == given.max(axis=(3, 4))
    ways = sum(c.planned * c.answers.shape[3] * (1 + c.retold) for c in framings) + np.zeros(
        len(answers), int
    )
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
    """The chance that so many repeats of one question agree, or all of them if there are fewer."""
    answers, whole = choices.answers, choices.whole
    have = whole.sum(axis=1)[:, None, None, None]
    drawn = np.minimum(samples[:, None, None, None], have)
    ones = ((answers == 1) & whole[:, :, None, None, None]).sum(axis=1)
    agree = (comb(ones, drawn) + comb(have - ones, drawn)) / comb(have, drawn)
    repeated = (answers.max(axis=(2, 3, 4)) != UNPLANNED).sum(axis=1) > 1
    return MetricValues(
        np.where(drawn > 1, agree, np.nan).mean(axis=(1, 2, 3)), repeated & (samples > 1)
    )
