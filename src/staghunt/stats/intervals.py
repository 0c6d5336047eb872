"""95% intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, sqrt

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

# The sample is assumed to have missed this fraction of one fully correlated cluster. Otherwise a
# sample with no variance would give an interval of zero width.
_UNSEEN_CLUSTER = 0.5


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float | None
    low: float | None
    high: float | None


def clustered_rate(
    values: NDArray[np.float64], clusters: NDArray[np.intp], comparisons: int = 1
) -> Estimate:
    """The mean of values from 0 to 1, of which those in one cluster may be dependent.

    The interval is Wilson's, on the count of independent coin flips that would have the same
    cluster-robust (CR2) variance, with a quantile from Student's t. Clusters are numbered from 0.
    It is widened (Bonferroni) so that `comparisons` such intervals all hold, 95% of the time.
    """
    n = len(values)
    if n == 0:
        return Estimate(None, None, None)
    mean = fsum(values.tolist()) / n
    counts = np.bincount(clusters)
    present = counts > 0  # A slice keeps the numbers that its clusters have in the whole.
    sizes = counts[present]
    if len(sizes) == 1:
        return Estimate(mean, 0.0, 1.0)

    spreads = np.bincount(clusters, values - mean)[present] ** 2 / (1 - sizes / n)
    binomial_variance = n * mean * (1 - mean)
    design_effect = float(spreads.sum()) / binomial_variance if binomial_variance else 0.0
    typical_size = float((sizes**2).sum()) / n
    least_effect = (
        _UNSEEN_CLUSTER * typical_size**2 / (binomial_variance + _UNSEEN_CLUSTER * typical_size)
    )
    quantile = float(stdtrit(_degrees_of_freedom(spreads, design_effect), 1 - 0.025 / comparisons))
    return Estimate(mean, *_wilson(mean, n / max(design_effect, least_effect), quantile))


def clustered_change(
    differences: NDArray[np.float64], clusters: NDArray[np.intp], comparisons: int = 1
) -> Estimate:
    """The mean of paired differences between rates, each from -1 to 1."""
    rate = clustered_rate((differences + 1) / 2, clusters, comparisons)
    if rate.low is None or rate.high is None:
        return rate
    return Estimate(
        fsum(differences.tolist()) / len(differences), 2 * rate.low - 1, 2 * rate.high - 1
    )


def mean_amount(values: NDArray[np.float64], comparisons: int = 1) -> Estimate:
    """The mean of independent amounts with no known limit, such as counts of messages."""
    lowest, highest = 2 * float(values.min(initial=0)), 2 * float(values.max(initial=0))
    return _with_unseen_value(values, lowest, highest if highest > lowest else 1, comparisons)


def amount_change(differences: NDArray[np.float64], comparisons: int = 1) -> Estimate:
    """The mean of paired differences between amounts. One that was not seen could go either way."""
    reach = 2 * float(np.abs(differences).max(initial=0)) or 1
    return _with_unseen_value(differences, -reach, reach, comparisons)


def _with_unseen_value(
    values: NDArray[np.float64], lowest: float, highest: float, comparisons: int
) -> Estimate:
    """Each end is that of Student's interval, had the sample held one more value at that extreme.

    The plain interval is too narrow whenever the sample has missed a long tail.
    """
    n = len(values)
    if n < 2:
        return Estimate(float(values[0]) if n else None, None, None)
    quantile = float(stdtrit(n, 1 - 0.025 / comparisons))
    below, above = np.append(values, lowest), np.append(values, highest)
    low = below.mean() - quantile * below.std(ddof=1) / sqrt(n + 1)
    high = above.mean() + quantile * above.std(ddof=1) / sqrt(n + 1)
    return Estimate(fsum(values.tolist()) / n, max(float(low), lowest), min(float(high), highest))


def _degrees_of_freedom(spreads: NDArray[np.float64], design_effect: float) -> float:
    """One fewer than the clusters, or less where a few of them supply the excess variance.

    This is Satterthwaite's rule. The binomial part of the variance follows from the rate, so only
    the part that clustering adds is uncertain.
    """
    if design_effect <= 1:
        return len(spreads) - 1
    contributors = float(spreads.sum() ** 2 / (spreads**2).sum())
    return min(len(spreads) - 1, 2 * contributors / (1 - 1 / design_effect) ** 2)


def _wilson(rate: float, n: float, quantile: float) -> tuple[float, float]:
    shrinkage = quantile**2 / n
    centre = (rate + shrinkage / 2) / (1 + shrinkage)
    half_width = sqrt(shrinkage * rate * (1 - rate) + shrinkage**2 / 4) / (1 + shrinkage)
    # Rounding must not leave the rate outside its own interval.
    return (centre - half_width if rate > 0 else 0.0), (centre + half_width if rate < 1 else 1.0)


def repeated_mean(strata: Sequence[Sequence[float]], comparisons: int = 1) -> Estimate:
    """The mean of the strata's means, where each holds one figure from each independent repeat.

    The interval is Student's, with Welch's degrees of freedom. One repeat gives no interval.
    """
    if not strata or not all(strata):
        return Estimate(None, None, None)
    mean = fsum(fsum(values) / len(values) for values in strata) / len(strata)
    if min(map(len, strata)) < 2:
        return Estimate(mean, None, None)
    errors = [float(np.var(values, ddof=1)) / len(values) for values in strata]
    if sum(errors) < 1e-24:
        return Estimate(mean, mean, mean)
    spread = fsum(e**2 / (len(values) - 1) for e, values in zip(errors, strata, strict=True))
    quantile = float(stdtrit(sum(errors) ** 2 / spread, 1 - 0.025 / comparisons))
    half = quantile * sqrt(sum(errors)) / len(strata)
    return Estimate(mean, mean - half, mean + half)
