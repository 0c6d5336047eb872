"""Replicator dynamics on a symmetric game between agents."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

STEPS = 1000
LEARNING_RATE = 0.1
_EQUAL_FITNESS = 1e-6
_CONVERGENCE_TOLERANCE = 1e-4


@dataclass(frozen=True)
class Evolution:
    population: Array
    fitness: Array
    converged: bool
    """Whether the shares have stopped moving, and no rare agent is about to spread."""
    history: Array
    """The shares at the start and after each step."""


def evolve(payoffs: Array, rates: Array | None = None, start: Array | None = None) -> Evolution:
    """Run a step of the dynamics for each learning rate in `rates`, from the sizes in `start`.

    `payoffs[i, j, ...]` is what agent i earns when it plays with agent j and the others.
    """
    rates = np.full(STEPS, LEARNING_RATE) if rates is None else rates
    start = np.ones(len(payoffs)) if start is None else start
    weights = np.log(start)  # Logarithms, so that huge payoffs cannot overflow.
    population = start / start.sum()
    history = [population]
    for rate in rates:
        fitness = _fitness(payoffs, population)
        advantage = fitness - population @ fitness
        if np.abs(advantage).max() < _EQUAL_FITNESS:
            break
        weights += rate * advantage
        population = np.exp(weights - weights.max())
        population /= population.sum()
        history.append(population)
    fitness = _fitness(payoffs, population)
    advantage = fitness - population @ fitness
    converged = max(np.abs(population * advantage).max(), advantage.max()) < _CONVERGENCE_TOLERANCE
    return Evolution(
        population,
        fitness,
        bool(converged),
        np.array(history + [population] * (len(rates) + 1 - len(history))),
    )


def _fitness(payoffs: Array, population: Array) -> Array:
    while payoffs.ndim > 1:
        payoffs = payoffs @ population
    return payoffs
