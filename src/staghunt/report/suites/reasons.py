"""The reasons that agents gave, in any suite that has them."""

from collections.abc import Iterator
from functools import partial

from staghunt.core.rows import Row
from staghunt.report.charts.shapes import Chart, Dots, HeatMap
from staghunt.report.summary import SuiteReport


def _of(dimension: str, row: Row) -> str:
    return row.where[dimension]


def reason_charts(report: SuiteReport) -> Iterator[Chart]:
    reason = partial(_of, "reason")
    caption = "The share of decisions that give each. Every mechanism counts alike."
    yield Dots("Reasons given", caption, report.select("reason_share", "reason"), reason, "share")
    for dimension in ("outcome", "mechanism"):
        for agent in report.agents:
            rows = [
                r for r in report.select("reason_share", "reason", dimension) if r.agent == agent
            ]
            if len({row.where[dimension] for row in rows}) > 1:
                title, caption = f"Reasons by {dimension}: {agent}", "Brighter is commoner."
                yield HeatMap(title, caption, rows, reason, partial(_of, dimension), dimension)
