"""Which of the classic 2x2 games a matrix is."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from staghunt.games.equilibria import pure_equilibria
from staghunt.games.game import Game, Profile, switched


class _Payoffs(NamedTuple):
    """One seat's payoffs, seen from the profile in which both cooperate."""

    reward: Fraction
    temptation: Fraction
    sucker: Fraction
    punishment: Fraction


_Test = Callable[[_Payoffs, _Payoffs], bool]


def _both(test: Callable[[_Payoffs], bool]) -> _Test:
    return lambda row, column: test(row) and test(column)


def _matching_pays(s: _Payoffs) -> bool:
    return min(s.reward, s.punishment) > max(s.sucker, s.temptation)


def _opposed_favourites(row: _Payoffs, column: _Payoffs) -> bool:
    opposed = (row.reward - row.punishment) * (column.reward - column.punishment) < 0
    return opposed and _matching_pays(row) and _matching_pays(column)


def _no_conflict(s: _Payoffs) -> bool:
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
        if any(
            test(_seat_payoffs(game, cooperation, 0), _seat_payoffs(game, cooperation, 1))
            for cooperation in game.profiles()
        ):
            return family
    return OTHER if pure_equilibria(game) else MATCHING_PENNIES


def _seat_payoffs(game: Game, cooperation: Profile, seat: int) -> _Payoffs:
    other = 1 - seat
    tempted = switched(cooperation, seat, 1 - cooperation[seat])
    suckered = switched(cooperation, other, 1 - cooperation[other])
    neither = switched(tempted, other, 1 - cooperation[other])
    return _Payoffs(
        *(game.payoffs(profile)[seat] for profile in (cooperation, tempted, suckered, neither))
    )
