"""The kinds of chart. Each mark shows a row, so it has an interval and links to episodes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from staghunt.core.rows import Row

Label = Callable[[Row], str]


@dataclass(frozen=True)
class _Chart:
    title: str
    caption: str
    rows: Sequence[Row]

    @property
    def drawable(self) -> bool:
        return any(row.value is not None for row in self.rows)


@dataclass(frozen=True)
class Dots(_Chart):
    """A line for each label, with a dot for each agent."""

    label: Label
    axis: str
    changes: bool = False
    """Whether the rows are changes. If so, the chart is a forest plot with a line at 0."""


@dataclass(frozen=True)
class Scatter(_Chart):
    """One metric against another, for each agent and slice."""

    across: str
    up: str

    @property
    def points(self) -> list[tuple[Row, Row]]:
        scored = [row for row in self.rows if row.value is not None]
        return [
            (x, y)
            for x in scored
            for y in scored
            if (x.metric, y.metric, x.agent, x.where) == (self.across, self.up, y.agent, y.where)
        ]

    @property
    def drawable(self) -> bool:
        return bool(self.points)


@dataclass(frozen=True)
class HeatMap(_Chart):
    line: Label
    column: Label
    across: str
    """The title of the horizontal axis."""


@dataclass(frozen=True)
class Lines(_Chart):
    """A line for each agent, along a dimension whose values are rising numbers."""

    along: str
    axis: str
    bound: float | None = None
    """For a rate at a few levels: it is drawn as a line, and the scale is not logarithmic."""


@dataclass(frozen=True)
class CostPoint:
    row: Row
    cost: float
    label: str
    chosen: bool


@dataclass(frozen=True)
class Costs(_Chart):
    """A rate against what it costs."""

    points: Sequence[CostPoint]
    across: str
    """The title of the horizontal axis."""


Chart = Dots | Scatter | HeatMap | Lines | Costs
