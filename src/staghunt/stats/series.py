"""Per-case values, and the rows that they make."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from staghunt.core.rows import Row
from staghunt.core.setup import Entrant
from staghunt.stats.intervals import clustered_change, clustered_rate

Mask = NDArray[np.bool_]
Group = tuple[Mask, dict[str, str]]


@dataclass(frozen=True)
class Series:
    """One agent's rate on each planned case of a slice."""

    agent: Entrant
    metric: str
    where: Mapping[str, str]
    clusters: NDArray[np.intp]
    values: NDArray[np.float64]
    """NaN for a case that could not be scored."""
    versus: str | None = None
    """Set where the values are differences from this condition."""
    comparisons: int = 1
    """How many conditions are compared at once."""

    def sliced(self, slices: Iterable[Group], planned: Mask) -> Iterator[Self]:
        for members, where in slices:
            if (cases := members & planned).any():
                yield replace(
                    self,
                    where={**self.where, **where},
                    clusters=self.clusters[cases],
                    values=self.values[cases],
                )

    def row(self, suite: str) -> Row:
        scored = ~np.isnan(self.values)
        estimate = clustered_rate if self.versus is None else clustered_change
        rate = estimate(self.values[scored], self.clusters[scored], self.comparisons)
        return Row(
            suite=suite,
            agent=self.agent.name,
            metric=self.metric,
            where=self.where,
            value=rate.value,
            low=rate.low,
            high=rate.high,
            n=int(scored.sum()),
            missing=int((~scored).sum()),
            control=self.agent.scripted,
            versus=self.versus,
        )


def groups(dimensions: Mapping[str, Sequence[Collection[str | None]]]) -> list[Group]:
    """All the cases, and then those under each value, given each case's values by dimension."""
    found: list[Group] = [(np.ones(len(next(iter(dimensions.values()))), np.bool_), {})]
    for dimension, labels in dimensions.items():
        values = {value for label in labels for value in label if value}
        for value in sorted(values, key=lambda text: text.zfill(9) if text.isdigit() else text):
            found.append((np.array([value in label for label in labels]), {dimension: value}))
    return found
