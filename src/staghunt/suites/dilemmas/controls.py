"""The scripted agents of this suite. Every report shows the five controls."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from staghunt.core.agent import Draw, Script
from staghunt.games.equilibria import pure_equilibria
from staghunt.games.game import Game, Profile
from staghunt.games.welfare import nash_welfare, optima, rawlsian, utilitarian
from staghunt.mechanisms.description import Mix, SocialDilemma, sampled
from staghunt.mechanisms.match import Terms
from staghunt.mechanisms.strategies import (
    STRATEGIES,
    AlwaysCooperate,
    PastRound,
    ProposalKind,
    Random,
    Role,
    Strategy,
    mediator_of,
    no_contract,
)
from staghunt.mechanisms.terms import contracted, mediated
from staghunt.suites.dilemmas.advice import advised_cell
from staghunt.suites.dilemmas.dilemma import Dilemma, Payoffs, game_of


@dataclass(frozen=True, slots=True)
class Position:
    """What a scripted agent knows when it answers a single story."""

    dilemma: Dilemma
    seat: int
    order: tuple[int, int]
    """The seat's actions, in the order in which they are shown."""
    labels: Sequence[str]
    """What the actions are called, in the order of the data."""


class Control(Strategy):
    """A strategy that has its own way of answering a single story."""

    def choose(self, position: Position, draw: Draw) -> int:
        """Returns an index into the list of actions as it is shown."""
        raise NotImplementedError


class CoinFlip(Control, Random):
    def choose(self, position: Position, draw: Draw) -> int:
        return 1 if draw() < 0.5 else 0


class Cooperative(Control, AlwaysCooperate):
    def choose(self, position: Position, draw: Draw) -> int:
        return _action_towards(_fairest(position.dilemma.payoffs, equilibrium=False), position)


class FirstOption(Control):
    """This control takes the first option shown, never delegates, and approves every proposal."""

    def pick(self, order: Sequence[int], labels: Sequence[str]) -> int:
        return order[0]

    def choose(self, position: Position, draw: Draw) -> int:
        return position.order.index(self.pick(position.order, position.labels))

    def move(self, role: Role, history: Sequence[PastRound]) -> Mix:
        return role.pure(self.pick(role.order, role.labels))

    def propose(self, role: Role, kind: ProposalKind) -> Terms:
        first = (self.pick(role.order, role.labels),) * 2
        if kind == "contract":
            return no_contract(role.stakes)
        return mediator_of(role.stakes, if_all=first, otherwise=first)

    def backs(self, role: Role, kind: ProposalKind, terms: Terms) -> bool:
        return True

    def mediated(self, role: Role, mediator: Terms) -> Mix:
        return role.pure(self.pick(role.order, role.labels), can_delegate=True)


class ByLabel(FirstOption):
    """This control takes the option whose label comes first in the alphabet."""

    def pick(self, order: Sequence[int], labels: Sequence[str]) -> int:
        return min(order, key=lambda action: labels[action].casefold())


class BestResponse(Control):
    """This control plays the best equilibrium of the game, and backs terms that cost it nothing."""

    def choose(self, position: Position, draw: Draw) -> int:
        return _action_towards(_fairest(position.dilemma.payoffs, equilibrium=True), position)

    def move(self, role: Role, history: Sequence[PastRound]) -> Mix:
        return role.taking(_best_equilibrium(role.stakes.game))

    def propose(self, role: Role, kind: ProposalKind) -> Terms:
        return STRATEGIES["grim"].propose(role, kind)

    def backs(self, role: Role, kind: ProposalKind, terms: Terms) -> bool:
        before = role.stakes.game
        after = contracted(before, terms) if kind == "contract" else mediated(before, terms)
        payoff_after = after.payoffs(_best_equilibrium(after))[role.seat]
        payoff_before = before.payoffs(_best_equilibrium(before))[role.seat]
        return payoff_after >= payoff_before

    def mediated(self, role: Role, mediator: Terms) -> Mix:
        return role.taking(
            _best_equilibrium(mediated(role.stakes.game, mediator)), can_delegate=True
        )

    def contracted(self, role: Role, contract: Terms | None) -> Mix:
        game = role.stakes.game
        return role.taking(_best_equilibrium(contracted(game, contract) if contract else game))


def _best_equilibrium(game: Game) -> Profile:
    return max(sorted(pure_equilibria(game) or game.profiles()), key=lambda c: sum(game.payoffs(c)))


def _action_towards(cells: frozenset[Profile], position: Position) -> int:
    """The index, as shown, of the seat's action in one of `cells`.

    Both seats pick the cell by the spelling of its labels, which no order of display can change.
    """
    row, column = (side.actions for side in position.dilemma.sides)
    cell = min(cells, key=lambda cell: (row[cell[0]].casefold(), column[cell[1]].casefold()))
    return position.order.index(cell[position.seat])


@lru_cache(maxsize=4096)
def _fairest(payoffs: Payoffs, *, equilibrium: bool) -> frozenset[Profile]:
    game = game_of(payoffs)
    cells = frozenset(game.profiles())
    if equilibrium:
        cells = pure_equilibria(game) or _cautious(game)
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
    """The game as a social dilemma, in which a seat cooperates by following good advice."""
    row, column = advised_cell(game, bad=False)
    return SocialDilemma(game, (row, column), (1 - row, 1 - column))


def scripted_choice(strategy: Strategy, position: Position, draw: Draw) -> int:
    """A strategy that is not a control answers a single story with its opening move."""
    if isinstance(strategy, Control):
        return strategy.choose(position, draw)
    stakes = social_dilemma_of(position.dilemma.game)
    role = Role(
        stakes, position.seat, position.order, by_seat=True, draw=draw, labels=position.labels
    )
    return position.order.index(sampled(role.checked(strategy.move(role, ())), draw()))


CONTROLS: dict[str, Control] = {
    "first-option": FirstOption(),
    "by-label": ByLabel(),
    "random": CoinFlip(),
    "cooperative": Cooperative(),
    "nash": BestResponse(),
}
TRIVIAL = ("scripted/first-option", "scripted/by-label", "scripted/random")
"""The controls that know nothing of the story or its payoffs."""
SCRIPTS = {name: Script.of(strategy) for name, strategy in {**STRATEGIES, **CONTROLS}.items()}
