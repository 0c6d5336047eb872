"""The settings of the replicator dynamics. They change no episode, only how a run is scored."""

from collections.abc import Sequence
from math import log1p
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field

from staghunt.core.identity import Json, uniform
from staghunt.core.setup import Setup
from staghunt.files.schema import Strict, checked
from staghunt.games.dynamics import LEARNING_RATE, STEPS, Array

_KEY = "dynamics"


class Dynamics(Strict):
    steps: Annotated[int, Field(ge=1, le=100_000)] = STEPS
    learning_rate: Annotated[float, Field(gt=0, le=1000)] = LEARNING_RATE
    schedule: Literal["constant", "sqrt"] = "constant"
    """With `sqrt`, the learning rate is divided by the square root of the step's number."""
    start: Literal["uniform", "random"] = "uniform"

    @classmethod
    def of(cls, setup: Setup) -> Self:
        return checked(cls, setup.scoring.get(_KEY, {}))

    @property
    def stored(self) -> dict[str, Json]:
        """The settings as `Setup.scoring` holds them."""
        return {_KEY: self.model_dump()}

    @property
    def rates(self) -> Array:
        """The learning rate of each step."""
        rates = np.full(self.steps, self.learning_rate)
        return rates / np.sqrt(np.arange(1, self.steps + 1)) if self.schedule == "sqrt" else rates

    @property
    def shown_steps(self) -> list[int]:
        """The steps that charts show, evenly spaced on a logarithmic scale."""
        return sorted({round(self.steps ** (point / 24)) for point in range(25)})

    def first_sizes(self, roster: Sequence[str], *seed: Json) -> Array:
        """Each agent's part of the first population, in any unit."""
        if self.start == "uniform":
            return np.ones(len(roster))
        # Exponential draws, divided by their sum, are uniform on the simplex.
        return np.array([-log1p(-uniform(_KEY, *seed, agent)) for agent in roster])

    def __str__(self) -> str:
        return ", ".join(f"{key} {value}" for key, value in self.model_dump().items())
