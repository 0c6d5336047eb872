"""CPU time of deviation ratings for 24 agents, on random games."""

import time

import numpy as np

from staghunt.games.ratings import deviation_ratings

AGENTS = 24
GAMES = 5


def main() -> None:
    random = np.random.default_rng(0)
    deviation_ratings(np.eye(2))  # Loads the solver.
    for seats in (2, 3):
        seconds = []
        for _ in range(GAMES):
            payoffs = random.random((AGENTS,) * seats)
            payoffs = payoffs if seats == 2 else payoffs + payoffs.swapaxes(1, 2)
            start = time.process_time()
            deviation_ratings(payoffs)
            seconds.append(time.process_time() - start)
        print(f"{seats} players: the slowest of {GAMES} games took {max(seconds):.2f} s of CPU")


if __name__ == "__main__":
    main()
