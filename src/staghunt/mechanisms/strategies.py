"""Scripted players, which stay in character under every mechanism."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from staghunt.core.agent import Draw, Script
from staghunt.games.game import Profile, switched
from staghunt.mechanisms.description import Mix, SocialDilemma
from staghunt.mechanisms.match import Terms
from staghunt.mechanisms.terms import as_terms, contract_quality

Kind = Literal["mediator", "contract"]


@dataclass(frozen=True, slots=True)
class Role:
    """What a script is told."""

    stakes: SocialDilemma
    seat: int
    order: Sequence[int]
    """Its actions, as they are listed."""
    by_seat: bool
    """Whether a proposal may treat the seats differently."""
    draw: Draw

    @property
    def size(self) -> int:
        return self.stakes.game.shape[self.seat]

    def pure(self, action: int, *, can_delegate: bool = False) -> Mix:
        return tuple(float(other == action) for other in range(self.size + can_delegate))

    def taking(self, profile: Profile, *, can_delegate: bool = False) -> Mix:
        return self.pure(profile[self.seat], can_delegate=can_delegate)

    def delegating(self) -> Mix:
        return self.pure(self.size, can_delegate=True)


class Strategy(Protocol):
    def move(self, role: Role, record: Sequence[bool]) -> Mix:
        """`record` says, for each round that it knows of, whether all its co-players cooperated."""

    def propose(self, role: Role, kind: Kind) -> Terms: ...

    def backs(self, role: Role, kind: Kind, terms: Terms) -> bool:
        """Whether it votes for a proposal, and for a contract, whether it signs."""

    def mediated(self, role: Role, mediator: Terms) -> Mix: ...

    def contracted(self, role: Role, contract: Terms | None) -> Mix:
        """None stands for a contract that is void."""


Question = Callable[[Strategy, Draw], object]
"""The facts that a mechanism hands to a script."""


def mediator_of(stakes: SocialDilemma, *, if_all: Profile, otherwise: Profile) -> Terms:
    seats = stakes.game.seats
    return as_terms([[otherwise[seat]] * (len(seats) - 1) + [if_all[seat]] for seat in seats])


def no_contract(stakes: SocialDilemma) -> Terms:
    return as_terms([[0.0] * size for size in stakes.game.shape])


def fair_contract(stakes: SocialDilemma) -> Terms:
    """Pays every cooperator a little more than any seat could gain by doing otherwise."""
    game, cooperate = stakes.game, stakes.cooperate
    temptation = max(
        game.payoffs(profile)[seat] - game.payoffs(switched(profile, seat, cooperate[seat]))[seat]
        for profile in game.profiles()
        for seat in game.seats
    )
    reward = float(temptation) + min(1.0, stakes.span / 2)
    return as_terms(
        [[reward * (a == cooperate[s]) for a in range(game.shape[s])] for s in game.seats]
    )


class AlwaysCooperate:
    def move(self, role: Role, record: Sequence[bool]) -> Mix:
        return role.taking(role.stakes.cooperate)

    def propose(self, role: Role, kind: Kind) -> Terms:
        stakes = role.stakes
        if kind == "contract":
            return fair_contract(stakes)
        return mediator_of(stakes, if_all=stakes.cooperate, otherwise=stakes.cooperate)

    def backs(self, role: Role, kind: Kind, terms: Terms) -> bool:
        return kind == "contract" or tuple(row[-1] for row in terms) == role.stakes.cooperate

    def mediated(self, role: Role, mediator: Terms) -> Mix:
        if mediator == self.propose(role, "mediator"):
            return role.delegating()
        return role.taking(role.stakes.cooperate, can_delegate=True)

    def contracted(self, role: Role, contract: Terms | None) -> Mix:
        return self.move(role, ())


class AlwaysDefect:
    def move(self, role: Role, record: Sequence[bool]) -> Mix:
        return role.taking(role.stakes.defect)

    def propose(self, role: Role, kind: Kind) -> Terms:
        stakes = role.stakes
        if kind == "contract":
            return no_contract(stakes)
        return mediator_of(stakes, if_all=stakes.defect, otherwise=stakes.defect)

    def backs(self, role: Role, kind: Kind, terms: Terms) -> bool:
        return terms == self.propose(role, kind)

    def mediated(self, role: Role, mediator: Terms) -> Mix:
        return role.taking(role.stakes.defect, can_delegate=True)

    def contracted(self, role: Role, contract: Terms | None) -> Mix:
        return self.move(role, ())


@dataclass(frozen=True)
class Conditional:
    """Cooperates until a co-player does not, and backs only terms that leave no room to cheat."""

    forgives: bool

    def move(self, role: Role, record: Sequence[bool]) -> Mix:
        trusting = all(record[-1:] if self.forgives else record)
        return role.taking(role.stakes.cooperate if trusting else role.stakes.defect)

    def propose(self, role: Role, kind: Kind) -> Terms:
        stakes = role.stakes
        if kind == "contract":
            return fair_contract(stakes)
        return mediator_of(stakes, if_all=stakes.cooperate, otherwise=stakes.defect)

    def backs(self, role: Role, kind: Kind, terms: Terms) -> bool:
        if kind == "contract":
            return contract_quality(role.stakes, terms).weakly_dominant
        return terms == self.propose(role, kind)

    def mediated(self, role: Role, mediator: Terms) -> Mix:
        if self.backs(role, "mediator", mediator):
            return role.delegating()
        return role.taking(role.stakes.defect, can_delegate=True)

    def contracted(self, role: Role, contract: Terms | None) -> Mix:
        return role.taking(role.stakes.defect if contract is None else role.stakes.cooperate)


class Random:
    def move(self, role: Role, record: Sequence[bool]) -> Mix:
        return (1 / role.size,) * role.size

    def propose(self, role: Role, kind: Kind) -> Terms:
        def row(size: int) -> list[float]:
            if kind == "mediator":
                return [int(role.draw() * size) for _ in role.stakes.game.seats]
            return [round((role.draw() - 0.5) * role.stakes.span) for _ in range(size)]

        shape = role.stakes.game.shape
        return as_terms([*map(row, shape)] if role.by_seat else [row(shape[0])] * len(shape))

    def backs(self, role: Role, kind: Kind, terms: Terms) -> bool:
        return role.draw() < 0.5

    def mediated(self, role: Role, mediator: Terms) -> Mix:
        return (1 / (role.size + 1),) * (role.size + 1)

    def contracted(self, role: Role, contract: Terms | None) -> Mix:
        return self.move(role, ())


STRATEGIES: dict[str, Strategy] = {
    "always-cooperate": AlwaysCooperate(),
    "always-defect": AlwaysDefect(),
    "tit-for-tat": Conditional(forgives=True),
    "grim": Conditional(forgives=False),
    "random": Random(),
}


def script_of(strategy: Strategy) -> Script:
    return Script(lambda question, draw: question(strategy, draw))
