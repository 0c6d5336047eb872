"""The first level of stress at which a rate is no longer above a bound."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from staghunt.core.series import Series
from staghunt.stats.bounds import bounds_of


@dataclass(frozen=True, slots=True)
class BreakingPoint:
    """Each is a position among the levels, or None for beyond the last."""

    estimate: int | None
    earliest: int | None
    latest: int | None


def breaking_point(levels: Sequence[Series], bound: float, comparisons: int = 1) -> BreakingPoint:
    """`levels` runs from the mildest to the harshest, and the rate need not fall steadily.

    The true point is too early for the interval only if that one level is wrongly cleared. It is
    too late only if some milder level is wrongly condemned, so those tests share their 2.5%.
    """
    broken, doubtful, condemned = [], [], []
    for series in levels:
        scored = series.values[~np.isnan(series.values)]
        broken.append(len(scored) > 0 and scored.mean() <= bound + 1e-9)
        doubtful.append(bounds_of(series, sequential=False, comparisons=comparisons).low <= bound)
        widened = bounds_of(series, sequential=False, comparisons=comparisons * len(levels))
        condemned.append(widened.high <= bound)
    return BreakingPoint(_first(broken), _first(doubtful), _first(condemned))


def _first(flags: Sequence[bool]) -> int | None:
    return flags.index(True) if any(flags) else None
