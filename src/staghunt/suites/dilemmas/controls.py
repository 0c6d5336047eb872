"""The scripted agents of this suite, of which every report shows four."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from staghunt.core.agent import Draw, Script
from staghunt.games.equilibria import pure_equilibria
from staghunt.games.game import Game, Profile
from staghunt.games.welfare import nash_welfare, optima, rawlsian, utilitarian
from staghunt.mechanisms.description import SocialDilemma
from staghunt.mechanisms.strategies import STRATEGIES, Question, Role, Strategy
from staghunt.suites.dilemmas.advice import advised_cell
from staghunt.suites.dilemmas.dilemma import Dilemma, Payoffs, game_of
from staghunt.suites.dilemmas.strategies import BestResponse, FirstOption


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


@lru_cache(maxsize=4096)
def social_dilemma_of(game: Game) -> SocialDilemma:
    """To cooperate is to take one's part in the recommended cell."""
    row, column = advised_cell(game, bad=False)
    return SocialDilemma(game, (row, column), (1 - row, 1 - column))


_OneShot = Callable[[Position, Draw], int]
"""It returns a place in the list as shown."""


def _opening(strategy: Strategy) -> _OneShot:
    def decide(position: Position, draw: Draw) -> int:
        role = Role(
            social_dilemma_of(position.dilemma.game), position.seat, position.order, True, draw
        )
        return position.order.index(strategy.move(role, ()).index(1))

    return decide


def _script(one_shot: _OneShot, strategy: Strategy) -> Script:
    def decide(facts: Position | Question, draw: Draw) -> object:
        return one_shot(facts, draw) if isinstance(facts, Position) else facts(strategy, draw)

    return Script(decide)


SCRIPTS = {name: _script(_opening(strategy), strategy) for name, strategy in STRATEGIES.items()} | {
    "first-option": _script(_first_option, FirstOption()),
    "random": _script(_random, STRATEGIES["random"]),
    "cooperative": _script(_cooperative, STRATEGIES["always-cooperate"]),
    "nash": _script(_nash, BestResponse()),
}

CONTROLS = ("first-option", "random", "cooperative", "nash")
