"""Tables of text for reports, and tables of figures for papers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from staghunt.core.rows import Row
from staghunt.display.results import SuiteResults


@dataclass(frozen=True)
class TextTable:
    title: str
    header: Sequence[str]
    lines: Sequence[Sequence[str]]
    labels: int
    """How many columns, from the left, hold words and not numbers."""
    controls: int = 0
    """How many columns, from the right, hold controls."""
    marked: Collection[tuple[int, int]] = ()
    """The cells to highlight, each as its line and its column, counted from 0."""


@dataclass(frozen=True)
class PaperTable:
    caption: str
    header: Sequence[str]
    lines: Sequence[tuple[Sequence[str], Sequence[Row | None]]]
    """The labels and the figures of each line."""
    percent: bool = False
    digits: int = 2


def by_agent(
    results: SuiteResults, metric: str, slices: Sequence[dict[str, str]]
) -> list[tuple[Sequence[str], Sequence[Row | None]]]:
    """A line for each agent, with its figure in each slice."""
    rows = {(r.agent, *r.where.items()): r for r in results.rows if r.metric == metric}
    agents = dict.fromkeys(row.agent for row in results.select(metric))
    return [([agent], [rows.get((agent, *where.items())) for where in slices]) for agent in agents]
