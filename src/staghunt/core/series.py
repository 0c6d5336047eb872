"""Per-case values, which rows, comparisons and gates are all made from."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.text import counted

Mask = NDArray[np.bool_]
Values = NDArray[np.float64]
Group = tuple[Mask, dict[str, str]]
CaseValues = Sequence[tuple[str, float, float]]
"""Each case, its value, and the share of its repeats that the value leaves out."""


@dataclass(frozen=True)
class Series:
    """One agent's rate on each planned case of a slice."""

    agent: AgentSpec
    metric: str
    where: Mapping[str, str]
    cases: NDArray[np.str_]
    clusters: NDArray[np.intp]
    values: Values
    """NaN for a case that could not be scored."""
    lost: Values
    """The share of each case's repeats that its value leaves out."""
    versus: str | None = None
    """Set where the values are differences from this condition."""
    comparisons: int = 1
    """How many conditions are compared at once."""

    @classmethod
    def of(
        cls,
        agent: AgentSpec,
        metric: str,
        where: Mapping[str, str],
        values: CaseValues,
        versus: str | None = None,
    ) -> Self:
        """The cases are put in order, and each is a cluster of its own."""
        ordered = sorted(values, key=lambda value: value[0])
        cases, rates, lost = (np.array([value[column] for value in ordered]) for column in range(3))
        return cls(agent, metric, where, cases, np.arange(len(cases)), rates, lost, versus)

    def sample_text(self, noun: str) -> str:
        """What was scored, such as `40 cases`, or `98 runs of 90 cases` where each run counts."""
        scored = self.cases[~np.isnan(self.values)]
        cases = counted(distinct := len(np.unique(scored)), noun)
        return cases if distinct == len(scored) else f"{counted(len(scored), 'run')} of {cases}"

    def sliced(self, slices: Iterable[Group], planned: Mask) -> Iterator[Self]:
        for members, where in slices:
            if (kept := members & planned).any():
                yield replace(
                    self,
                    where={**self.where, **where},
                    cases=self.cases[kept],
                    clusters=self.clusters[kept],
                    values=self.values[kept],
                    lost=self.lost[kept],
                )

    def extremes(self) -> tuple[Values, Values]:
        """Return each case's lowest and highest possible value, given its missing repeats."""
        missing = np.isnan(self.values)
        lost = np.where(missing, 1.0, self.lost)
        known = np.where(missing, 0.0, self.values) * (1 - lost)
        # A missing rate could be as low as 0, and a missing difference as low as -1.
        lowest = known if self.versus is None else known - lost
        return lowest, known + lost
