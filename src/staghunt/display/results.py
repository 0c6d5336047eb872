"""The figures of one suite, as its charts and tables get them."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from staghunt.core.rows import Row


@dataclass(frozen=True)
class SuiteResults:
    rows: Sequence[Row]
    brief: Sequence[Row]
    """The rows of the short report."""
    agents: Collection[str]
    """The agents that the user named. Other agents in the rows are computed controls."""
    chart_rows: Callable[[], Iterable[Row]]
    """Figures that are too many for a table, which only charts show."""
    caption: Callable[[Mapping[str, str]], str]
    """Gives the caption for a row's slice."""

    def select(self, metric: str, *dimensions: str) -> list[Row]:
        """A metric's rows that are sliced by exactly these dimensions."""
        return [r for r in self.rows if r.metric == metric and r.where.keys() == {*dimensions}]

    def of_named_agents(self, rows: Iterable[Row]) -> list[Row]:
        return [row for row in rows if row.agent in self.agents]
