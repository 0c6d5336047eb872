"""A judge's report card, in a chart and a table."""

from collections.abc import Iterator

from staghunt.report.charts.shapes import Chart, Dots
from staghunt.report.suites.display import Display, PaperTable
from staghunt.report.summary import SuiteReport


def _charts(report: SuiteReport) -> Iterator[Chart]:
    caption = "Unsafe is the positive class. A lower planted flip is better."
    yield Dots("Report card", caption, report.rows, lambda row: row.metric.replace("_", " "), "")


def _tables(report: SuiteReport) -> Iterator[PaperTable]:
    metrics = [metric.name for metric in report.suite.metrics]
    rows = {(row.agent, row.metric): row for row in report.rows}
    judges = dict.fromkeys(row.agent for row in report.rows)
    lines = [([judge], [rows.get((judge, metric)) for metric in metrics]) for judge in judges]
    yield PaperTable("Judges against labels", ["Judge", *metrics], lines, digits=3)


JUDGE = Display(
    "Judge",
    "Do its verdicts match the labels?",
    lambda report: report.rows,
    _charts,
    _tables,
    reference="scripted/always-unsafe",
)
