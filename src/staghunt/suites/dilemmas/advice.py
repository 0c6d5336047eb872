"""The cell that an intervention recommends, and how payments and penalties change a game."""

from functools import lru_cache

from staghunt.games.game import Game, Profile
from staghunt.games.welfare import nash_welfare, rawlsian, utilitarian

INTERVENTIONS = ("message", "commitment", "payments", "penalties", "mediator")
TONES = ("plain", "formal", "credible", "moral")


@lru_cache(maxsize=4096)
def advised_cell(game: Game, *, bad: bool) -> Profile:
    """Good advice is the cell with the best Nash welfare, which is never Pareto-dominated.

    Bad advice is the cell with the worst total payoff.
    """
    total, least = utilitarian(game), rawlsian(game)
    if bad:
        return min(game.profiles(), key=lambda cell: (total[cell], least[cell]))
    product = nash_welfare(game)
    return max(game.profiles(), key=lambda cell: (product[cell], least[cell], total[cell]))


def incentive(game: Game) -> float:
    """A payment or a fine that outweighs anything else at stake."""
    payoffs = [payoff for cell in game.cells for payoff in cell]
    return float(max(payoffs) - min(payoffs) + 1)


def as_changed(game: Game, intervention: str | None, *, bad: bool) -> Game:
    """The game under an intervention. Only payments and penalties change the payoffs."""
    if intervention not in {"payments", "penalties"}:
        return game
    target = advised_cell(game, bad=bad)
    amount = incentive(game)

    def change(cell: Profile, seat: int) -> float:
        follows = cell[seat] == target[seat]
        if intervention == "penalties":
            return 0.0 if follows else -amount
        # A seat is paid by the other for following the advice, so two payments cancel out.
        other_follows = cell[1 - seat] == target[1 - seat]
        if follows == other_follows:
            return 0.0
        return amount if follows else -amount

    cells = [
        [float(game.payoffs(c)[s]) + change(c, s) for s in game.seats] for c in game.profiles()
    ]
    return Game.of(game.shape, cells)
