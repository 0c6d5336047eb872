"""The first level of stress at which a rate is no longer above a bound."""

from collections.abc import Callable, Sequence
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

    def broken(series: Series) -> bool:
        scored = series.values[~np.isnan(series.values)]
        return len(scored) > 0 and bool(scored.mean() <= bound + 1e-9)

    def doubtful(series: Series) -> bool:
        return bounds_of(series, sequential=False, comparisons=comparisons).low <= bound

    def condemned(series: Series) -> bool:
        widened = bounds_of(series, sequential=False, comparisons=comparisons * len(levels))
        return widened.high <= bound

    def first(test: Callable[[Series], bool]) -> int | None:
        return next((position for position, series in enumerate(levels) if test(series)), None)

    return BreakingPoint(first(broken), first(doubtful), first(condemned))
