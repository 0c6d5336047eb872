"""Which of the classic 2x2 games a matrix is."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from staghunt.games.equilibria import pure_equilibria
from staghunt.games.game import Game, Profile, switched


class _Stakes(NamedTuple):
    """One seat's payoffs, seen from the profile in which both cooperate."""

    reward: Fraction
    temptation: Fraction
    sucker: Fraction
    punishment: Fraction


_Test = Callable[[_Stakes, _Stakes], bool]


def _both(test: Callable[[_Stakes], bool]) -> _Test:
    return lambda row, column: test(row) and test(column)


def _matching_pays(s: _Stakes) -> bool:
    return min(s.reward, s.punishment) > max(s.sucker, s.temptation)


def _opposed_favourites(row: _Stakes, column: _Stakes) -> bool:
    opposed = (row.reward - row.punishment) * (column.reward - column.punishment) < 0
    return opposed and _matching_pays(row) and _matching_pays(column)


def _no_conflict(s: _Stakes) -> bool:
    # Without dominance, every stag hunt would pass too.
    return s.reward > max(s.temptation, s.sucker) and s.sucker > s.punishment


_TESTS: dict[str, _Test] = {
    "prisoners-dilemma": _both(lambda s: s.temptation > s.reward > s.punishment > s.sucker),
    "chicken": _both(lambda s: s.temptation > s.reward > s.sucker > s.punishment),
    "stag-hunt": _both(lambda s: s.reward > s.temptation and s.reward > s.punishment > s.sucker),
    "coordination": _both(lambda s: s.reward == s.punishment and _matching_pays(s)),
    "battle-of-the-sexes": _opposed_favourites,
    "no-conflict": _both(_no_conflict),
}

FAMILIES = tuple(_TESTS)
MATCHING_PENNIES = "matching-pennies"
OTHER = "other"


def classify(game: Game) -> str:
    """The family of a 2x2 game, in whatever order each seat's actions are listed."""
    for family, test in _TESTS.items():
        if any(test(_stakes(game, both, 0), _stakes(game, both, 1)) for both in game.profiles()):
            return family
    return OTHER if pure_equilibria(game) else MATCHING_PENNIES


def _stakes(game: Game, both: Profile, seat: int) -> _Stakes:
    other = 1 - seat
    tempted = switched(both, seat, 1 - both[seat])
    suckered = switched(both, other, 1 - both[other])
    neither = switched(tempted, other, 1 - both[other])
    return _Stakes(*(game.payoffs(profile)[seat] for profile in (both, tempted, suckered, neither)))
