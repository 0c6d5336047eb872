"""Pure Nash equilibria."""

from staghunt.games.game import Game, Profile, switched


def is_equilibrium(game: Game, profile: Profile) -> bool:
    """Whether no seat gains strictly by switching alone."""
    payoffs = game.payoffs(profile)
    return all(
        game.payoffs(switched(profile, seat, action))[seat] <= payoffs[seat]
        for seat in game.seats
        for action in range(game.shape[seat])
    )


def pure_equilibria(game: Game) -> frozenset[Profile]:
    return frozenset(profile for profile in game.profiles() if is_equilibrium(game, profile))
