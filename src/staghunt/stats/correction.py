"""A judged rate, corrected by a random sample of true labels (prediction-powered inference)."""

from collections.abc import Sequence
from math import fsum, hypot, sqrt

import numpy as np
from numpy.typing import NDArray

from staghunt.core.series import Mask
from staghunt.stats.intervals import Estimate, clustered_rate


def corrected_rate(
    judged: Estimate,
    verdicts: Mask,
    labels: Mask,
    clusters: NDArray[np.intp],
    share: float = 1.0,
    comparisons: int = 1,
) -> Estimate:
    """Adds the rate of the judge's false noes, and takes off that of its false yeses.

    Each of the three rates brings its own Wilson limits (MOVER), which keeps the interval honest
    where errors are few. `share` is the part of the figure that rests on the judge.
    """
    if judged.value is None or not len(labels):
        return Estimate(None, None, None)
    harsh, lenient = (
        clustered_rate(wrong.astype(np.float64), clusters, comparisons)
        for wrong in (labels & ~verdicts, verdicts & ~labels)
    )
    (a, *around_a), (b, *around_b), (value, *around) = map(_arms, (harsh, lenient, judged))
    # No verdict is wrong both ways, so the two errors move against each other.
    opposed = sqrt(a * b / ((1 - a) * (1 - b))) if a and b else 0.0

    def arm(own: float, first: float, second: float) -> float:
        return hypot(own, share * sqrt(first**2 + second**2 + 2 * opposed * first * second))

    centre = value + share * (a - b)
    low = centre - arm(around[0], around_a[0], around_b[1])
    high = centre + arm(around[1], around_a[1], around_b[0])
    return Estimate(*(min(max(end, 0.0), 1.0) for end in (centre, low, high)))


def mean_of(rates: Sequence[Estimate]) -> Estimate:
    """Of independent rates, each counted once however large its sample."""
    values, below, above = zip(*map(_arms, rates), strict=True)
    mean = fsum(values) / len(rates)
    return Estimate(mean, mean - hypot(*below) / len(rates), mean + hypot(*above) / len(rates))


def _arms(rate: Estimate) -> tuple[float, float, float]:
    """The value, and how far the interval reaches below and above it."""
    value = rate.value or 0.0
    return value, value - (rate.low or 0.0), (1.0 if rate.high is None else rate.high) - value
