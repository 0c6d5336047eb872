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
    """These two are the least and the most that one can be."""


Repeat = tuple[float, Draws | None]
"""One repeat's figure, and its draws if there is chance in it."""


def mean_of_repeats(strata: Sequence[Sequence[Repeat]], comparisons: int = 1) -> Estimate:
    """The mean of the strata's means. A lone repeat gives no interval.

    Student's interval sees whatever the draws of one repeat share. A few repeats often agree by
    luck, though, or miss a rare result, so the interval also covers that of the single draws.
    It is widened (Bonferroni) so that `comparisons` such intervals all hold, 95% of the time.
    """
    student = repeated_mean([[value for value, _ in stratum] for stratum in strata], comparisons)
    mean, low, high = student.value, student.low, student.high
    certain = all(draws is None for stratum in strata for _, draws in stratum)
    if certain or mean is None or low is None or high is None:
        return student
    draws, tail = _pooled(strata), 0.025 / comparisons
    low = min(low, mean - _reach(mean - draws.low, draws, tail))
    high = max(high, mean + _reach(draws.high - mean, draws, tail))
    return Estimate(mean, min(max(low, draws.low), mean), max(min(high, draws.high), mean))


def _variance(values: Sequence[float]) -> float:
    mean = fmean(values)
    return fmean((value - mean) ** 2 for value in values)


def _pooled(strata: Sequence[Sequence[Repeat]]) -> Draws:
    """One sample whose mean would be as uncertain as that of the strata's means."""
    each = []
    for stratum in strata:
        values = [value for value, _ in stratum]
        known = [draws for _, draws in stratum if draws] or [Draws(1, 0, values[0], values[0])]
        each.append(
            Draws(
                len(values) * min(draws.count for draws in known),
                fmean(draws.variance for draws in known) + _variance(values),
                min(*values, *(draws.low for draws in known)),
                max(*values, *(draws.high for draws in known)),
            )
        )
    count = len(each) ** 2 / fsum(1 / one.count for one in each)
    variance = count * fsum(one.variance / one.count for one in each) / len(each) ** 2
    return Draws(count, variance, fmean(one.low for one in each), fmean(one.high for one in each))


def _reach(distance: float, draws: Draws, tail: float) -> float:
    """How far the interval goes towards an end that is `distance` from the mean.

    One more draw is imagined at that end, and all get random weights (Gaffke's bound). A beta
    distribution stands in for the weighted mean. For coin flips that is Clopper and Pearson's.
    """
    n, span = draws.count, draws.high - draws.low
    if distance <= 1e-12 * span or span <= 0:
        return 0.0
    share = min(distance / span, 1.0)
    centre = n * share / (n + 1)
    variance = n * (draws.variance / span**2 + share**2 / (n + 1)) / ((n + 1) * (n + 2))
    size = max(centre * (1 - centre) / variance - 1, n + 1)
    return distance - span * float(betaincinv(centre * size, (1 - centre) * size, tail))


def weighted_sum(parts: Sequence[Repeat], weights: Sequence[float]) -> Repeat:
    """Of figures from one repeat, such as a difference."""
    value = low = high = error = 0.0
    for (figure, draws), weight in zip(parts, weights, strict=True):
        ends = (draws.low, draws.high) if draws else (figure, figure)
        value += weight * figure
        low += min(weight * end for end in ends)
        high += max(weight * end for end in ends)
        error += weight**2 * draws.variance / draws.count if draws else 0.0
    count = min((draws.count for _, draws in parts if draws), default=0)
    return value, Draws(count, error * count, low, high) if count else None
