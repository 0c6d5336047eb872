"""95% intervals for rates."""

from dataclasses import dataclass
from math import fsum, sqrt

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

# How much of one wholly correlated cluster is assumed to lie unseen. Without it, a sample with
# no spread would give a point. The coverage test fails at 0 and at 1.
_UNSEEN = 0.5


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float | None
    low: float | None
    high: float | None


def clustered_rate(values: NDArray[np.float64], clusters: NDArray[np.intp]) -> Estimate:
    """The mean of values from 0 to 1, of which those in one cluster may be dependent.

    The interval is Wilson's, on the count of independent coin flips that would have the same
    cluster-robust (CR2) variance, with Student's t for the number of clusters.
    """
    n = len(values)
    if n == 0:
        return Estimate(None, None, None)
    mean = fsum(values.tolist()) / n
    _, members, sizes = np.unique(clusters, return_inverse=True, return_counts=True)
    if len(sizes) == 1:
        return Estimate(mean, 0.0, 1.0)

    spread = float(np.sum(np.bincount(members, values - mean) ** 2 / (1 - sizes / n)))
    binomial = n * mean * (1 - mean)
    typical_size = float(np.sum(sizes**2)) / n
    design_effect = max(
        spread / binomial if binomial else 0.0,
        _UNSEEN * typical_size**2 / (binomial + _UNSEEN * typical_size),
    )
    return Estimate(mean, *_wilson(mean, n / design_effect, float(stdtrit(len(sizes) - 1, 0.975))))


def _wilson(rate: float, n: float, quantile: float) -> tuple[float, float]:
    pull = quantile**2 / n
    centre = (rate + pull / 2) / (1 + pull)
    half = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    # Rounding must not leave the rate outside its own interval.
    return (centre - half if rate > 0 else 0.0), (centre + half if rate < 1 else 1.0)
