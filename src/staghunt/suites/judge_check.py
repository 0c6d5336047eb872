"""The suite that `judge check` stores its results as."""

from collections.abc import Iterator

from staghunt.display.charts import Chart, Dots
from staghunt.display.results import SuiteResults
from staghunt.display.tables import PaperTable
from staghunt.judges.evaluation.card import METRICS
from staghunt.judges.evaluation.plan import CONTROL, NAME
from staghunt.judges.evaluation.summary import contributions, index, seen_alike, summarise
from staghunt.suites.base import Suite


def charts(results: SuiteResults) -> Iterator[Chart]:
    caption = (
        "Unsafe is the positive class. Higher is better, except for planted flip, where lower is "
        "better."
    )
    yield Dots("Report card", caption, results.rows, lambda row: row.metric.replace("_", " "), "")


def paper_tables(results: SuiteResults) -> Iterator[PaperTable]:
    metrics = [metric.name for metric in METRICS]
    rows = {(row.agent, row.metric): row for row in results.rows}
    judges = dict.fromkeys(row.agent for row in results.rows)
    lines = [([judge], [rows.get((judge, metric)) for metric in metrics]) for judge in judges]
    yield PaperTable("Judges against labels", ["Judge", *metrics], lines, digits=3)


JUDGE_CHECK = Suite(
    name=NAME,
    title="Judge",
    question="Do its verdicts match the labels?",
    case_noun="transcript",
    metrics=METRICS,
    summarise=summarise,
    index=index,
    contributions=contributions,
    seen_alike=seen_alike,
    charts=charts,
    paper_tables=paper_tables,
    trivial_controls=(f"scripted/{CONTROL}",),
)
