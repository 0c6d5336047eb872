"""Per-case values, and the rows that they make."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from staghunt.core.rows import Row
from staghunt.core.setup import Entrant
from staghunt.stats.intervals import clustered_rate

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Series:
    """One agent's rate on each planned case of a slice."""

    agent: Entrant
    metric: str
    where: Mapping[str, str]
    clusters: NDArray[np.intp]
    values: NDArray[np.float64]
    """NaN for a case that could not be scored."""

    def only(self, cases: Mask, where: Mapping[str, str]) -> Self:
        return replace(
            self,
            where={**self.where, **where},
            clusters=self.clusters[cases],
            values=self.values[cases],
        )

    def row(self, suite: str) -> Row:
        scored = ~np.isnan(self.values)
        rate = clustered_rate(self.values[scored], self.clusters[scored])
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
        )


def slices(dimension: str, labels: Sequence[str | None]) -> Iterator[tuple[Mask, dict[str, str]]]:
    """The cases under each value of a dimension, given each case's value or None."""
    for value in sorted(filter(None, set(labels))):
        yield np.array([label == value for label in labels]), {dimension: value}
