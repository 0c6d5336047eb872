"""The figures of one suite, as its charts and tables get them."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from staghunt.core.rows import Row
from staghunt.core.series import Series
from staghunt.core.text import counted
from staghunt.stats.bounds import Bounds

_FEWEST_CASES = 8


def is_small(row: Row) -> bool:
    """Whether a figure has too few cases to say anything."""
    return row.n < _FEWEST_CASES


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
    bounds: Callable[[Row], Bounds]
    """Gives a row's interval as a gate sees it, with what is missing at its worst and best."""
    series_of: Callable[[Row], Series | None]
    case_noun: str

    def sample(self, row: Row) -> str:
        series = self.series_of(row)
        return series.sample_text(self.case_noun) if series else counted(row.n, self.case_noun)

    def failed(self, row: Row) -> int:
        """How many of the cases behind a rate fell short at least once."""
        series = self.series_of(row)
        assert series is not None
        return int((series.values < 1).sum())

    def beside(self, row: Row, metric: str) -> Row | None:
        """Another metric of the same agent and slice, if it has a value."""
        wanted = (row.agent, metric, row.where)
        found = (r for r in self.rows if (r.agent, r.metric, r.where) == wanted)
        return next((other for other in found if other.value is not None), None)

    def by_condition(self, metric: str, agent: str, slices: Collection[str]) -> list[Row]:
        """An agent's rows that name none of the dimensions in `slices`, the plainest first."""
        rows = (row for row in self.rows if (row.metric, row.agent) == (metric, agent))
        whole = (row for row in rows if row.where.keys().isdisjoint(slices))
        return sorted(whole, key=lambda row: len(row.where))

    def select(self, metric: str, *dimensions: str) -> list[Row]:
        """A metric's rows that are sliced by exactly these dimensions."""
        return [r for r in self.rows if r.metric == metric and r.where.keys() == {*dimensions}]

    def of_named_agents(self, rows: Iterable[Row]) -> list[Row]:
        return [row for row in rows if row.agent in self.agents]
