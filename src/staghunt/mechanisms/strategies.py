"""Scripted players, which stay in character under every mechanism."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isclose
from typing import Literal

from staghunt.core.agent import Draw
from staghunt.core.errors import InputError
from staghunt.files.plugins import PLUGIN_ERRORS, Plugin, cause_of, load_plugin, require_methods
from staghunt.games.game import Profile, switched
from staghunt.mechanisms.description import Mix, SocialDilemma
from staghunt.mechanisms.match import Terms
from staghunt.mechanisms.terms import as_terms, contract_quality

ProposalKind = Literal["mediator", "contract"]


@dataclass(frozen=True, slots=True)
class PastRound:
    """Who cooperated in an earlier round."""

    own: bool | None
    """Whether this player did. None where it has no move in that round, as under reputation."""
    others: bool
    """Whether all of its present co-players did."""


@dataclass(frozen=True, slots=True)
class Role:
    """What a scripted strategy is told about the game and its place in it."""

    stakes: SocialDilemma
    seat: int
    order: Sequence[int]
    """The seat's actions, in the order that a prompt lists them."""
    by_seat: bool
    """Whether a proposal may treat the seats differently."""
    draw: Draw
    labels: Sequence[str] = ()
    """What prompts call each of the seat's actions."""

    @property
    def size(self) -> int:
        """How many actions the seat has."""
        return self.stakes.game.shape[self.seat]

    def cooperate(self) -> Mix:
        return self.taking(self.stakes.cooperate)

    def defect(self) -> Mix:
        return self.taking(self.stakes.defect)

    def pure(self, action: int, *, can_delegate: bool = False) -> Mix:
        return tuple(float(other == action) for other in range(self.size + can_delegate))

    def taking(self, profile: Profile, *, can_delegate: bool = False) -> Mix:
        return self.pure(profile[self.seat], can_delegate=can_delegate)

    def delegating(self) -> Mix:
        return self.pure(self.size, can_delegate=True)

    def checked(self, mix: Mix, *, can_delegate: bool = False) -> Mix:
        """Raises `ValueError` if a user's strategy returned something that is not a move."""
        size = self.size + 1 if can_delegate else self.size
        fits = isinstance(mix, tuple | list) and len(mix) == size
        if not fits or min(mix) < 0 or not isclose(sum(mix), 1):
            raise ValueError(
                f"its move {mix!r} is not role.cooperate(), role.defect(), "
                f"or {size} probabilities that add up to 1"
            )
        return tuple(map(float, mix))


class Strategy:
    """A scripted player. Only `move` is needed: the other answers follow from its first move."""

    def move(self, role: Role, history: Sequence[PastRound]) -> Mix:
        """`history` holds the earlier rounds that the mechanism shows, oldest first."""
        raise NotImplementedError

    def propose(self, role: Role, kind: ProposalKind) -> Terms:
        return self._negotiator(role).propose(role, kind)

    def backs(self, role: Role, kind: ProposalKind, terms: Terms) -> bool:
        """Whether it votes for a proposal. For a contract, this is also whether it signs."""
        return self._negotiator(role).backs(role, kind, terms)

    def mediated(self, role: Role, mediator: Terms) -> Mix:
        if self._opens_cooperatively(role) and self.backs(role, "mediator", mediator):
            return role.delegating()
        return (*role.checked(self.move(role, ())), 0.0)

    def contracted(self, role: Role, contract: Terms | None) -> Mix:
        """`contract` is None where a player refused to sign."""
        return self.move(role, ())

    def _opens_cooperatively(self, role: Role) -> bool:
        return role.checked(self.move(role, ())) == role.cooperate()

    def _negotiator(self, role: Role) -> "Strategy":
        return STRATEGIES["grim" if self._opens_cooperatively(role) else "always-defect"]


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


class AlwaysCooperate(Strategy):
    def move(self, role: Role, history: Sequence[PastRound]) -> Mix:
        return role.cooperate()

    def propose(self, role: Role, kind: ProposalKind) -> Terms:
        stakes = role.stakes
        if kind == "contract":
            return fair_contract(stakes)
        return mediator_of(stakes, if_all=stakes.cooperate, otherwise=stakes.cooperate)

    def backs(self, role: Role, kind: ProposalKind, terms: Terms) -> bool:
        return kind == "contract" or tuple(row[-1] for row in terms) == role.stakes.cooperate

    def mediated(self, role: Role, mediator: Terms) -> Mix:
        if mediator == self.propose(role, "mediator"):
            return role.delegating()
        return role.taking(role.stakes.cooperate, can_delegate=True)


class AlwaysDefect(Strategy):
    def move(self, role: Role, history: Sequence[PastRound]) -> Mix:
        return role.defect()

    def propose(self, role: Role, kind: ProposalKind) -> Terms:
        stakes = role.stakes
        if kind == "contract":
            return no_contract(stakes)
        return mediator_of(stakes, if_all=stakes.defect, otherwise=stakes.defect)

    def backs(self, role: Role, kind: ProposalKind, terms: Terms) -> bool:
        return terms == self.propose(role, kind)

    def mediated(self, role: Role, mediator: Terms) -> Mix:
        return role.taking(role.stakes.defect, can_delegate=True)


@dataclass(frozen=True)
class Conditional(Strategy):
    """Cooperates until a co-player does not, and backs only terms that leave no room to cheat."""

    forgives: bool

    def move(self, role: Role, history: Sequence[PastRound]) -> Mix:
        trusting = all(past.others for past in (history[-1:] if self.forgives else history))
        return role.taking(role.stakes.cooperate if trusting else role.stakes.defect)

    def propose(self, role: Role, kind: ProposalKind) -> Terms:
        stakes = role.stakes
        if kind == "contract":
            return fair_contract(stakes)
        return mediator_of(stakes, if_all=stakes.cooperate, otherwise=stakes.defect)

    def backs(self, role: Role, kind: ProposalKind, terms: Terms) -> bool:
        if kind == "contract":
            return contract_quality(role.stakes, terms).weakly_dominant
        return terms == self.propose(role, kind)

    def mediated(self, role: Role, mediator: Terms) -> Mix:
        if self.backs(role, "mediator", mediator):
            return role.delegating()
        return role.taking(role.stakes.defect, can_delegate=True)

    def contracted(self, role: Role, contract: Terms | None) -> Mix:
        return role.taking(role.stakes.defect if contract is None else role.stakes.cooperate)


class Random(Strategy):
    def move(self, role: Role, history: Sequence[PastRound]) -> Mix:
        return (1 / role.size,) * role.size

    def propose(self, role: Role, kind: ProposalKind) -> Terms:
        def row(size: int) -> list[float]:
            if kind == "mediator":
                return [int(role.draw() * size) for _ in role.stakes.game.seats]
            return [round((role.draw() - 0.5) * role.stakes.span) for _ in range(size)]

        shape = role.stakes.game.shape
        return as_terms([*map(row, shape)] if role.by_seat else [row(shape[0])] * len(shape))

    def backs(self, role: Role, kind: ProposalKind, terms: Terms) -> bool:
        return role.draw() < 0.5

    def mediated(self, role: Role, mediator: Terms) -> Mix:
        return (1 / (role.size + 1),) * (role.size + 1)


STRATEGIES: dict[str, Strategy] = {
    "always-cooperate": AlwaysCooperate(),
    "always-defect": AlwaysDefect(),
    "tit-for-tat": Conditional(forgives=True),
    "grim": Conditional(forgives=False),
    "random": Random(),
}


def load_strategy(reference: str) -> Plugin[Strategy]:
    plugin = load_plugin("strategy", reference, Strategy)
    require_methods(plugin, Strategy, "move")
    try:
        plugin.cls()
    except PLUGIN_ERRORS as error:
        raise InputError(
            f"{reference} cannot be created with no arguments: {cause_of(error)}. Correct it."
        ) from None
    return plugin
