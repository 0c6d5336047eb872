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


def is_weakly_dominant(game: Game, seat: int, action: int) -> bool:
    """Whether `action` is never worse than any other action, and beats each at least once."""
    profiles = [profile for profile in game.profiles() if profile[seat] == action]
    for other in set(range(game.shape[seat])) - {action}:
        advantages = [
            game.payoffs(p)[seat] - game.payoffs(switched(p, seat, other))[seat] for p in profiles
        ]
        if min(advantages) < 0 or max(advantages) == 0:
            return False
    return True
