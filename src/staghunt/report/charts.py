"""Which charts a report has. Nothing here draws them, so nothing here needs matplotlib."""

from collections.abc import Iterator

from staghunt.core.text import slug
from staghunt.display.charts import Chart
from staghunt.display.reasons import reason_charts
from staghunt.report.advice import cost_chart
from staghunt.report.summary import SuiteReport


def named_charts(report: SuiteReport) -> Iterator[tuple[str, Chart]]:
    """Each chart that has something to show, with its name on the page and as a file."""
    suite = report.suite
    every = [*suite.charts(report.results), *reason_charts(report.results)]
    if report.advice:
        every.insert(0, cost_chart(report.advice, suite.metrics[0].name))
    for number, chart in enumerate((chart for chart in every if chart.drawable), start=1):
        yield f"{suite.name}-{number}-{slug(chart.title)[:60]}", chart
