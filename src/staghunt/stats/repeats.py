"""95% intervals for a figure that is worked out in each of a few repeats."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum
from statistics import fmean

from scipy.special import betaincinv

from staghunt.stats.intervals import Estimate, repeated_mean


@dataclass(frozen=True, slots=True)
class Draws:
    """The independent results that one repeat's figure is the mean of."""

    count: float
    variance: float
    low: float
    high: float
    """`low` and `high` are the least and the most that a single result can be."""


RepeatFigure = tuple[float, Draws | None]
"""One repeat's figure, and its draws. The draws are None if the figure involves no chance."""


def mean_of_repeats(strata: Sequence[Sequence[RepeatFigure]], comparisons: int = 1) -> Estimate:
    """The mean of the strata's means. A single repeat gives no interval.

    Student's interval allows for dependence among the draws of one repeat. But a few repeats often
    agree by luck, or miss a rare result, so the interval also covers that of the single draws. It
    is widened (Bonferroni) so that `comparisons` such intervals all hold, 95% of the time.
    """
    student = repeated_mean([[value for value, _ in stratum] for stratum in strata], comparisons)
    mean, low, high = student.value, student.low, student.high
    certain = all(draws is None for stratum in strata for _, draws in stratum)
    if certain or mean is None or low is None or high is None:
        return student
    draws = _pooled(strata)
    tail = 0.025 / comparisons
    low = min(low, mean - _margin(mean - draws.low, draws, tail))
    high = max(high, mean + _margin(draws.high - mean, draws, tail))
    return Estimate(mean, min(max(low, draws.low), mean), max(min(high, draws.high), mean))


def _variance(values: Sequence[float]) -> float:
    mean = fmean(values)
    return fmean((value - mean) ** 2 for value in values)


def _pooled(strata: Sequence[Sequence[RepeatFigure]]) -> Draws:
    """One sample whose mean would be as uncertain as that of the strata's means."""
    samples = []
    for stratum in strata:
        values = [value for value, _ in stratum]
        known = [draws for _, draws in stratum if draws] or [Draws(1, 0, values[0], values[0])]
        samples.append(
            Draws(
                len(values) * min(draws.count for draws in known),
                fmean(draws.variance for draws in known) + _variance(values),
                min(*values, *(draws.low for draws in known)),
                max(*values, *(draws.high for draws in known)),
            )
        )
    count = len(samples) ** 2 / fsum(1 / sample.count for sample in samples)
    variance = (
        count * fsum(sample.variance / sample.count for sample in samples) / len(samples) ** 2
    )
    return Draws(
        count,
        variance,
        fmean(sample.low for sample in samples),
        fmean(sample.high for sample in samples),
    )


def _margin(distance: float, draws: Draws, tail: float) -> float:
    """How far the interval goes towards an end that is `distance` from the mean.

    One more draw is imagined at that end, and all get random weights (Gaffke's bound). A beta
    distribution approximates the weighted mean. For coin flips, this is Clopper-Pearson.
    """
    n, span = draws.count, draws.high - draws.low
    if distance <= 1e-12 * span or span <= 0:
        return 0.0
    share = min(distance / span, 1.0)
    centre = n * share / (n + 1)
    variance = n * (draws.variance / span**2 + share**2 / (n + 1)) / ((n + 1) * (n + 2))
    size = max(centre * (1 - centre) / variance - 1, n + 1)
    return distance - span * float(betaincinv(centre * size, (1 - centre) * size, tail))


def weighted_sum(parts: Sequence[RepeatFigure], weights: Sequence[float]) -> RepeatFigure:
    """Combine figures from the same repeat, for example into their difference."""
    value = low = high = error = 0.0
    for (figure, draws), weight in zip(parts, weights, strict=True):
        ends = (draws.low, draws.high) if draws else (figure, figure)
        value += weight * figure
        low += min(weight * end for end in ends)
        high += max(weight * end for end in ends)
        if draws:
            error += weight**2 * draws.variance / draws.count
    count = min((draws.count for _, draws in parts if draws), default=0)
    return value, Draws(count, error * count, low, high) if count else None
