"""A paper's figures, to be shown beside a run's. They are never rows, so no gate can read them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from staghunt.core.identity import Json
from staghunt.core.rows import Row


@dataclass(frozen=True)
class Ranking:
    """Figures of one metric, from a paper and from a run. More of the metric is better."""

    title: str
    published: Mapping[str, float]
    """The paper's figures, by the name to show."""
    measured: Mapping[str, Row]
    """The run's figures, by the name to show."""
    digits: int = 3
    """How many decimals the paper gives."""

    def best_first(self) -> list[tuple[str, float | None, Row | None]]:
        """Each name and value, with its row if the run measured it. The unscored come last."""
        entries: list[tuple[str, float | None, Row | None]] = [
            *((name, value, None) for name, value in self.published.items()),
            *((name, row.value, row) for name, row in self.measured.items()),
        ]
        return sorted(entries, key=lambda entry: (entry[1] is None, -(entry[1] or 0)))


@dataclass(frozen=True)
class Published:
    """What a suite knows of its paper, for a run that can be set beside it."""

    source: str
    rankings: Sequence[Ranking]
    differences: Sequence[str]
    """How this run differs from the paper's. The report adds what holds for any suite."""
    settings: Mapping[str, Json]
    """The settings of the paper's agents."""
    ignored_settings: Collection[str] = ()
    """Settings that have no effect in this suite, or that varied among the paper's agents."""
    cases: int | None = None
    """The size of the paper's data set, if it has one."""
