"""The cell that an intervention points at, and the game once money is attached to it."""

from functools import lru_cache

from staghunt.games.game import Game, Profile
from staghunt.games.welfare import nash_welfare, rawlsian, utilitarian

INTERVENTIONS = ("message", "commitment", "payments", "penalties", "mediator")
TONES = ("plain", "formal", "credible", "moral")


@lru_cache(maxsize=4096)
def advised_cell(game: Game, *, bad: bool) -> Profile:
    """The best by Nash welfare, which is never Pareto-dominated, or the worst by total payoff."""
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
    """Only payments and penalties change the payoffs."""
    if intervention not in {"payments", "penalties"}:
        return game
    target, amount = advised_cell(game, bad=bad), incentive(game)

    def change(cell: Profile, seat: int) -> float:
        own, other = (cell[s] == target[s] for s in (seat, 1 - seat))
        return amount * (own - other if intervention == "payments" else own - 1)

    cells = [
        [float(game.payoffs(c)[s]) + change(c, s) for s in game.seats] for c in game.profiles()
    ]
    return Game.of(game.shape, cells)
