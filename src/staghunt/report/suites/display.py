"""What a suite gives a page and a paper."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from staghunt.core.rows import Row
from staghunt.report.charts.shapes import Chart
from staghunt.report.summary import SuiteReport


@dataclass(frozen=True)
class PaperTable:
    caption: str
    header: Sequence[str]
    lines: Sequence[tuple[Sequence[str], Sequence[Row | None]]]
    """Each one's labels, and its figures."""
    percent: bool = False
    digits: int = 2


@dataclass(frozen=True)
class Display:
    title: str
    question: str
    scorecard: Callable[[SuiteReport], Sequence[Row]]
    charts: Callable[[SuiteReport], Iterable[Chart]]
    tables: Callable[[SuiteReport], Iterable[PaperTable]]
    reference: str | None = None
    """The control that an agent's first figure is set against in words."""


def by_agent(
    report: SuiteReport, metric: str, slices: Sequence[dict[str, str]]
) -> list[tuple[Sequence[str], Sequence[Row | None]]]:
    """A line for each agent, with its figure in each slice."""
    found = {(r.agent, *r.where.items()): r for r in report.rows if r.metric == metric}
    agents = dict.fromkeys(row.agent for row in report.select(metric))
    return [([a], [found.get((a, *where.items())) for where in slices]) for a in agents]


def named(report: SuiteReport, rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if row.agent in report.agents]
