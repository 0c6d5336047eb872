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
    """Add the judge's rate of false negatives, and subtract its rate of false positives.

    The Wilson limits of the three rates are combined (MOVER), which keeps the interval's coverage
    where errors are few. `share` is the part of the figure that depends on the judge.
    """
    if judged.value is None or not len(labels):
        return Estimate(None, None, None)
    false_negatives, false_positives = (
        clustered_rate(wrong.astype(np.float64), clusters, comparisons)
        for wrong in (labels & ~verdicts, verdicts & ~labels)
    )
    fn, fn_below, fn_above = _value_and_margins(false_negatives)
    fp, fp_below, fp_above = _value_and_margins(false_positives)
    value, below, above = _value_and_margins(judged)
    # No verdict is wrong both ways, so the two errors are negatively correlated.
    correlation = sqrt(fn * fp / ((1 - fn) * (1 - fp))) if fn and fp else 0.0

    def margin(own: float, first: float, second: float) -> float:
        return hypot(own, share * sqrt(first**2 + second**2 + 2 * correlation * first * second))

    centre = value + share * (fn - fp)
    low = centre - margin(below, fn_below, fp_above)
    high = centre + margin(above, fn_above, fp_below)
    return Estimate(*(min(max(end, 0.0), 1.0) for end in (centre, low, high)))


def mean_of(rates: Sequence[Estimate]) -> Estimate:
    """Average independent rates. Each has the same weight, whatever the size of its sample."""
    values, below, above = zip(*map(_value_and_margins, rates), strict=True)
    mean = fsum(values) / len(rates)
    return Estimate(mean, mean - hypot(*below) / len(rates), mean + hypot(*above) / len(rates))


def _value_and_margins(rate: Estimate) -> tuple[float, float, float]:
    """The value, and how far the interval reaches below and above it."""
    value = rate.value or 0.0
    return value, value - (rate.low or 0.0), (1.0 if rate.high is None else rate.high) - value
