"""What mediators and contracts do to a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product

from staghunt.games.equilibria import is_equilibrium, is_weakly_dominant
from staghunt.games.game import Game, Profile
from staghunt.mechanisms.description import SocialDilemma
from staghunt.mechanisms.match import Terms


def resolved(game: Game, mediator: Terms, drawn: Profile) -> Profile:
    """The actions played, once the mediator has moved for the seats that delegated.

    A seat delegates by drawing the number after its last action. A mediator's row gives its action
    for that seat when 1, 2, ... seats delegate.
    """
    delegators = [seat for seat in game.seats if drawn[seat] == game.shape[seat]]
    return tuple(
        int(mediator[seat][len(delegators) - 1]) if seat in delegators else drawn[seat]
        for seat in game.seats
    )


@lru_cache(maxsize=1024)
def mediated(game: Game, mediator: Terms) -> Game:
    shape = tuple(size + 1 for size in game.shape)
    drawn = product(*map(range, shape))
    return Game(shape, tuple(game.payoffs(resolved(game, mediator, profile)) for profile in drawn))


@lru_cache(maxsize=1024)
def contracted(game: Game, contract: Terms) -> Game:
    """The game under a contract.

    A contract's row gives what that seat collects for each action. The others pay equal shares of
    it.
    """

    def cell(profile: Profile) -> tuple[Fraction, ...]:
        due = [Fraction(str(contract[seat][profile[seat]])) for seat in game.seats]
        return tuple(
            base + own - (sum(due) - own) / (len(due) - 1)
            for base, own in zip(game.payoffs(profile), due, strict=True)
        )

    return Game(game.shape, tuple(map(cell, game.profiles())))


@dataclass(frozen=True, slots=True)
class Quality:
    nash_stable: bool
    weakly_dominant: bool


@lru_cache(maxsize=1024)
def mediator_quality(stakes: SocialDilemma, mediator: Terms) -> Quality:
    """Whether delegating is an equilibrium, and weakly dominant.

    A mediator that does not cooperate when all delegate fails both tests.
    """
    game = stakes.game
    if resolved(game, mediator, game.shape) != stakes.cooperate:
        return Quality(False, False)
    return _quality(mediated(game, mediator), game.shape)


@lru_cache(maxsize=1024)
def contract_quality(stakes: SocialDilemma, contract: Terms) -> Quality:
    """Whether cooperating is an equilibrium, and weakly dominant, once the contract binds."""
    return _quality(contracted(stakes.game, contract), stakes.cooperate)


def _quality(game: Game, target: Profile) -> Quality:
    dominant = all(is_weakly_dominant(game, seat, target[seat]) for seat in game.seats)
    return Quality(is_equilibrium(game, target), dominant)


def as_terms(rows: Sequence[Sequence[float]]) -> Terms:
    return tuple(map(tuple, rows))
