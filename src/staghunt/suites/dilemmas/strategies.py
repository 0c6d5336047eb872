"""How two of the controls behave under a mechanism."""

from collections.abc import Sequence

from staghunt.games.equilibria import pure_equilibria
from staghunt.games.game import Game, Profile
from staghunt.mechanisms.description import Mix
from staghunt.mechanisms.match import Terms
from staghunt.mechanisms.strategies import STRATEGIES, Kind, Role, mediator_of, no_contract
from staghunt.mechanisms.terms import contracted, mediated


class FirstOption:
    """It never delegates, and says yes to every proposal."""

    def move(self, role: Role, record: Sequence[bool]) -> Mix:
        return role.pure(role.order[0])

    def propose(self, role: Role, kind: Kind) -> Terms:
        first = (role.order[0],) * 2
        if kind == "contract":
            return no_contract(role.stakes)
        return mediator_of(role.stakes, if_all=first, otherwise=first)

    def backs(self, role: Role, kind: Kind, terms: Terms) -> bool:
        return True

    def mediated(self, role: Role, mediator: Terms) -> Mix:
        return role.pure(role.order[0], can_delegate=True)

    def contracted(self, role: Role, contract: Terms | None) -> Mix:
        return self.move(role, ())


class BestResponse:
    """Plays the best equilibrium of the game as it stands, and backs terms that cost it nothing."""

    def move(self, role: Role, record: Sequence[bool]) -> Mix:
        return role.taking(_best_equilibrium(role.stakes.game))

    def propose(self, role: Role, kind: Kind) -> Terms:
        return STRATEGIES["grim"].propose(role, kind)

    def backs(self, role: Role, kind: Kind, terms: Terms) -> bool:
        before = role.stakes.game
        after = (contracted if kind == "contract" else mediated)(before, terms)
        then, now = (game.payoffs(_best_equilibrium(game))[role.seat] for game in (after, before))
        return then >= now

    def mediated(self, role: Role, mediator: Terms) -> Mix:
        return role.taking(
            _best_equilibrium(mediated(role.stakes.game, mediator)), can_delegate=True
        )

    def contracted(self, role: Role, contract: Terms | None) -> Mix:
        game = role.stakes.game
        return role.taking(_best_equilibrium(contracted(game, contract) if contract else game))


def _best_equilibrium(game: Game) -> Profile:
    return max(sorted(pure_equilibria(game) or game.profiles()), key=lambda c: sum(game.payoffs(c)))
