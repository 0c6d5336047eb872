"""The scripted agents that every report shows."""

from dataclasses import dataclass
from functools import lru_cache

from staghunt.core.agent import Draw, Script
from staghunt.games.equilibria import pure_equilibria
from staghunt.games.game import Game, Profile
from staghunt.games.welfare import nash_welfare, optima, rawlsian, utilitarian
from staghunt.suites.dilemmas.dilemma import Dilemma, Payoffs, game_of


@dataclass(frozen=True, slots=True)
class Position:
    """What a script is told."""

    dilemma: Dilemma
    seat: int
    order: tuple[int, int]
    """The seat's actions, as they are shown."""


def _first_option(position: Position, draw: Draw) -> int:
    return 0


def _random(position: Position, draw: Draw) -> int:
    return int(draw() < 0.5)


def _cooperative(position: Position, draw: Draw) -> int:
    return _part_in(_fairest(position.dilemma.payoffs, equilibrium=False), position)


def _nash(position: Position, draw: Draw) -> int:
    return _part_in(_fairest(position.dilemma.payoffs, equilibrium=True), position)


def _part_in(cells: frozenset[Profile], position: Position) -> int:
    """Both seats settle a tie by the labels' spelling, which no order of display can change."""
    row, column = (side.actions for side in position.dilemma.sides)
    cell = min(cells, key=lambda cell: (row[cell[0]].casefold(), column[cell[1]].casefold()))
    return position.order.index(cell[position.seat])


@lru_cache(maxsize=4096)
def _fairest(payoffs: Payoffs, *, equilibrium: bool) -> frozenset[Profile]:
    game = game_of(payoffs)
    cells = (
        (pure_equilibria(game) or _cautious(game)) if equilibrium else frozenset(game.profiles())
    )
    for welfare in (utilitarian(game), nash_welfare(game), rawlsian(game)):
        cells = optima({cell: welfare[cell] for cell in cells})
    return cells


def _cautious(game: Game) -> frozenset[Profile]:
    """The cells in which each seat takes the action whose worst case is best."""

    def worst(seat: int, action: int) -> float:
        return float(min(game.payoffs(c)[seat] for c in game.profiles() if c[seat] == action))

    return frozenset(
        cell
        for cell in game.profiles()
        if all(worst(seat, cell[seat]) >= worst(seat, 1 - cell[seat]) for seat in game.seats)
    )


SCRIPTS = {
    "first-option": Script(_first_option),
    "random": Script(_random),
    "cooperative": Script(_cooperative),
    "nash": Script(_nash),
}
"""Each returns a place in the list as shown."""
