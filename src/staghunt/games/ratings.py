"""Deviation ratings (Marris et al., arXiv 2502.11645) of a symmetric game between agents."""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

_DUAL_TOLERANCE = 1e-9
_TIE_TOLERANCE = 1e-7


def deviation_ratings(payoffs: Array) -> Array:
    """The lexicographically smallest gains from switching to each agent. All are at most 0.

    Each pass fixes only the agents with a non-zero dual value. To fix all that happen to be tight
    would make the answer depend on the solver, and on the order of the agents.
    """
    from scipy.optimize import linprog

    gains = _gains(payoffs)
    agents, lineups = gains.shape
    ratings = np.full(agents, np.nan)
    while (free := np.isnan(ratings)).any():
        # The variables are a distribution over line-ups, and the largest gain that is still free.
        solution = linprog(
            c=np.r_[np.zeros(lineups), 1.0],
            A_ub=np.c_[gains, -free.astype(float)],
            b_ub=np.where(free, 0.0, ratings),
            A_eq=np.r_[np.ones(lineups), 0.0][None],
            b_eq=[1.0],
            bounds=[(0, None)] * lineups + [(None, None)],
            method="highs-ds",
            options={"presolve": False},
        )
        if not solution.success:
            raise ArithmeticError(solution.message)
        ratings[free & (np.abs(solution.ineqlin.marginals) > _DUAL_TOLERANCE)] = solution.fun
    rounded: Array = np.round(ratings, 10) + 0.0  # Adding 0.0 removes negative zeros.
    return rounded


def _gains(payoffs: Array) -> Array:
    """What a random seat of each unordered line-up gains by switching to each agent."""
    seats = payoffs.ndim
    lineups = np.array(list(combinations_with_replacement(range(len(payoffs)), seats))).T
    gains = np.zeros((len(payoffs), lineups.shape[1]))
    for seat in range(seats):
        others = tuple(np.delete(lineups, seat, axis=0))
        gains += payoffs[:, *others] - payoffs[lineups[seat], *others]
    return gains / seats


def ranks(ratings: Array) -> Array:
    """Rank 1 is best. Ratings that are equal within the solver's error share their mean rank."""
    gaps = ratings[None, :] - ratings[:, None]
    better = (gaps > _TIE_TOLERANCE).sum(axis=1)
    tied = (np.abs(gaps) <= _TIE_TOLERANCE).sum(axis=1)
    mean_ranks: Array = better + (tied + 1) / 2
    return mean_ranks
