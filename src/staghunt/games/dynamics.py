"""Replicator dynamics on a symmetric game between agents."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

STEPS = 1000
_RATE = 0.1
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


def evolve(payoffs: Array) -> Evolution:
    """Run the dynamics, starting from equal shares.

    `payoffs[i, j, ...]` is what agent i earns when it plays with agent j and the others.
    """
    weights = np.zeros(len(payoffs))  # Logarithms, so that huge payoffs cannot overflow.
    population = np.full(len(payoffs), 1 / len(payoffs))
    history = [population]
    for _ in range(STEPS):
        fitness = _fitness(payoffs, population)
        advantage = fitness - population @ fitness
        if np.abs(advantage).max() < _EQUAL_FITNESS:
            break
        weights += _RATE * advantage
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
        np.array(history + [population] * (STEPS + 1 - len(history))),
    )


def _fitness(payoffs: Array, population: Array) -> Array:
    while payoffs.ndim > 1:
        payoffs = payoffs @ population
    return payoffs
