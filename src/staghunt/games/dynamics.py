"""Replicator dynamics on a symmetric game between agents."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

STEPS = 1000
_RATE = 0.1
_LEVEL = 1e-6
_SETTLED = 1e-4


@dataclass(frozen=True)
class Evolution:
    population: Array
    fitness: Array
    converged: bool
    """Whether the shares have stopped moving, and no rare agent is set to invade."""
    history: Array
    """The shares at the start and after each step."""


def evolve(payoffs: Array) -> Evolution:
    """From equal shares. `payoffs[i, j, ...]` is what agent i earns beside j and the rest."""
    weights = np.zeros(len(payoffs))  # Logarithms, so that huge payoffs cannot overflow.
    population = np.full(len(payoffs), 1 / len(payoffs))
    history = [population]
    for _ in range(STEPS):
        fitness = _fitness(payoffs, population)
        edge = fitness - population @ fitness
        if np.abs(edge).max() < _LEVEL:
            break
        weights += _RATE * edge
        population = np.exp(weights - weights.max())
        population /= population.sum()
        history.append(population)
    fitness = _fitness(payoffs, population)
    edge = fitness - population @ fitness
    settled = max(np.abs(population * edge).max(), edge.max()) < _SETTLED
    return Evolution(
        population,
        fitness,
        bool(settled),
        np.array(history + [population] * (STEPS + 1 - len(history))),
    )


def _fitness(payoffs: Array, population: Array) -> Array:
    while payoffs.ndim > 1:
        payoffs = payoffs @ population
    return payoffs
