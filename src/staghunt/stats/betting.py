"""A one-sided test of a mean by betting, which stays valid however often it is looked at.

A gambler stakes a share of its wealth on each value being above the threshold, at odds that are
fair if the mean is the threshold. If the mean is no higher, the chance that the wealth ever grows
to 1 / level times its start is at most `level` (Ville's inequality).
"""

from dataclasses import dataclass
from functools import cached_property
from math import log

import numpy as np
from scipy.special import rel_entr

from staghunt.core.series import Values

_LARGE_STAKES, _SMALL_STAKES = 8, 6
_WEALTH_ON_LARGE = 0.9
_WEALTH = np.repeat(
    [_WEALTH_ON_LARGE / _LARGE_STAKES, (1 - _WEALTH_ON_LARGE) / _SMALL_STAKES],
    [_LARGE_STAKES, _SMALL_STAKES],
)
_HALVINGS = 40


@dataclass(frozen=True)
class BettingTest:
    """Tests whether values from 0 to 1, drawn in random order, have a mean above `threshold`."""

    threshold: float
    level: float
    """The most that the chance of a false yes may be, over all looks."""
    horizon: int
    """How many values to expect. It affects how soon the test says yes, and not its validity."""

    def passes(self, values: Values) -> bool:
        return self._rejects(self.threshold, values)

    def lower_bound(self, values: Values) -> float:
        """The highest mean that the same stakes rule out. It reaches the threshold if `passes`."""
        low, high = max(self.threshold, 0.0) if self.passes(values) else 0.0, 1.0
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            low, high = (middle, high) if self._rejects(middle, values) else (low, middle)
        return low

    def _rejects(self, mean: float, values: Values) -> bool:
        if not 0 < mean < 1:
            return mean <= 0
        with np.errstate(divide="ignore", over="ignore"):  # A stake of everything can be lost.
            growth = np.exp(np.log1p(np.outer(self._stakes, values / mean - 1)).sum(axis=1))
        return bool(_WEALTH @ growth >= 1 / self.level)

    @cached_property
    def _stakes(self) -> Values:
        """The wealth is split between several stakes, each of which is best for one true rate.

        Most of it goes on rates that are high enough to be shown within the horizon. The small
        stakes let a larger sample show a lower rate later.
        """
        from scipy.optimize import brentq  # It is slow to import, and only `advise` needs it.

        threshold = min(max(self.threshold, 1e-6), 1 - 1e-6)

        def surplus(rate: float) -> float:
            divergence = rel_entr(rate, threshold) + rel_entr(1 - rate, 1 - threshold)
            return self.horizon * float(divergence) + log(self.level)

        lowest_rate = float(brentq(surplus, threshold, 1)) if surplus(1) > 0 else 1.0
        least = (lowest_rate - threshold) / (1 - threshold)
        large = np.linspace(least, 1, _LARGE_STAKES)
        return np.concatenate([large, least / 2 ** np.arange(1, _SMALL_STAKES + 1)])
