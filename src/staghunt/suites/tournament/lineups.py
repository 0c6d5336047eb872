"""Line-ups: which agents play each match, and in which seats."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod
from typing import TypeVar

from staghunt.mechanisms.mechanism import Mechanism
from staghunt.suites.tournament.games import TournamentGame

T = TypeVar("T")


def unordered(game: TournamentGame, *, paper: bool) -> bool:
    """Whether one seating of a line-up stands for all of them."""
    return game.symmetric and not paper


def lineups(
    roster: Sequence[T], game: TournamentGame, mechanism: Mechanism, repeat: int, *, paper: bool
) -> Iterator[tuple[T, ...]]:
    """`roster` is in order of name, so that other agents never change a line-up's seating."""
    seats = game.seats
    if mechanism.whole_roster:
        yield tuple(agent for agent in roster for _ in range(seats))
    elif unordered(game, paper=paper):
        rotation = repeat % seats
        for group in combinations_with_replacement(roster, seats):
            yield group[rotation:] + group[:rotation]
    else:
        yield from product(roster, repeat=seats)


def count_lineups(agents: int, game: TournamentGame, mechanism: Mechanism, *, paper: bool) -> int:
    if mechanism.whole_roster:
        return 1
    if unordered(game, paper=paper):
        return comb(agents + game.seats - 1, game.seats)
    return int(agents**game.seats)


def seatings(lineup: Sequence[str]) -> int:
    """How many ordered line-ups an unordered one stands for."""
    return factorial(len(lineup)) // prod(map(factorial, Counter(lineup).values()))
