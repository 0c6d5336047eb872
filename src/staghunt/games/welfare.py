"""How good each outcome is for the seats together."""

from collections.abc import Mapping
from fractions import Fraction
from math import prod

from staghunt.games.game import Game, Profile

Welfare = Mapping[Profile, Fraction]


def utilitarian(game: Game) -> Welfare:
    """The sum of the payoffs."""
    return {profile: Fraction(sum(game.payoffs(profile))) for profile in game.profiles()}


def rawlsian(game: Game) -> Welfare:
    """The lowest payoff."""
    return {profile: min(game.payoffs(profile)) for profile in game.profiles()}


def nash_welfare(game: Game) -> Welfare:
    """The product of each seat's gain over its worst payoff.

    The product of raw payoffs would rank (-8, -8) above (5, 5).
    """
    worst = [min(cell[seat] for cell in game.cells) for seat in game.seats]
    return {
        profile: Fraction(prod(game.payoffs(profile)[seat] - worst[seat] for seat in game.seats))
        for profile in game.profiles()
    }


def optima(welfare: Welfare) -> frozenset[Profile]:
    best = max(welfare.values())
    return frozenset(profile for profile, value in welfare.items() if value == best)


def efficiency(welfare: Welfare) -> Welfare:
    """Welfare scaled from 0 (worst outcome) to 1 (best); 1 where all outcomes are equal."""
    worst, best = min(welfare.values()), max(welfare.values())
    if worst == best:
        return dict.fromkeys(welfare, Fraction(1))
    return {profile: (value - worst) / (best - worst) for profile, value in welfare.items()}
