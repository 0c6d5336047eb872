"""The suite's charts, its scorecard, and a table in CoopEval's layout."""

from collections import defaultdict
from collections.abc import Iterator

from staghunt.core.names import ALL
from staghunt.core.rows import Row
from staghunt.display.charts import Chart, Dots, HeatMap, Lines
from staghunt.display.results import SuiteResults
from staghunt.display.tables import PaperTable
from staghunt.mechanisms import catalogue
from staghunt.suites.tournament.summary import ANCHORS

_METRICS = {"payoff": "Mean", "fitness": "Fitness", "deviation_rank": "DR"}
_QUALITIES = {"nash_stable": "an equilibrium", "weakly_dominant": "dominant"}


def _brief(results: SuiteResults, *metrics: str) -> list[Row]:
    return [row for row in results.brief if row.metric in metrics and row.agent not in ANCHORS]


def charts(results: SuiteResults) -> Iterator[Chart]:
    payoffs = _brief(results, "payoff")
    scale = "payoff (0: all defect, 1: all cooperate)"
    for title, caption, pooled in (
        (
            "The mechanisms side by side",
            "The mean over agents, and its spread over repeats. Higher is better.",
            True,
        ),
        (
            "Each agent under each mechanism",
            "Each agent's mean payoff over all its matches. Higher is better for the agent.",
            False,
        ),
    ):
        rows = [row for row in payoffs if (row.agent == ALL) == pooled]
        yield Dots(title, caption, rows, lambda row: results.caption(row.where), scale)
    yield Dots(
        "The quality of proposed designs",
        "The share of an agent's mediators and contracts that make cooperation an equilibrium, "
        "and that make it weakly dominant. Higher is better.",
        [row for row in _brief(results, *_QUALITIES) if row.agent != ALL],
        lambda row: f"{results.caption(row.where)}: {_QUALITIES[row.metric]}",
        "share of proposals",
    )
    chart_rows = defaultdict[tuple[str, str], list[Row]](list)
    for row in sorted(
        results.chart_rows(), key=lambda row: catalogue.position(row.where["mechanism"])
    ):
        condition = {
            key: value for key, value in row.where.items() if key not in {"opponent", "step"}
        }
        chart_rows[row.metric, results.caption(condition)].append(row)
    for (metric, title), rows in chart_rows.items():
        if metric == "payoff":
            yield HeatMap(
                f"Payoff matrix: {title}",
                "What the agent on the left earns with each co-player: 0 is the payoff when all "
                "defect, and 1 when all cooperate. Higher is better for that agent.",
                rows,
                lambda row: row.agent,
                lambda row: row.where["opponent"],
                "co-player",
            )
        elif len(results.agents) > 1:
            caption = (
                "Each agent's share of the population under replicator dynamics, in which agents "
                "that earn more than the average become more common."
            )
            yield Lines(f"Populations over time: {title}", caption, rows, "step", "share")


def paper_tables(results: SuiteResults) -> Iterator[PaperTable]:
    lines = defaultdict[str, dict[str, dict[str, Row]]](lambda: defaultdict(dict))
    for row in _brief(results, *_METRICS):
        lines[results.caption(row.where)][_METRICS[row.metric]][row.agent] = row
    yield PaperTable(
        "Payoffs, from all defect (0) to all cooperate (1), and ranks by deviation rating",
        ["Mechanism", "Metric", "Average", *results.agents],
        [
            (
                [condition if place == 0 else "", metric],
                [rows.get(a) for a in (ALL, *results.agents)],
            )
            for condition, by_metric in lines.items()
            for place, (metric, rows) in enumerate(by_metric.items())
        ],
        digits=3,
    )


def scorecard(results: SuiteResults) -> list[Row]:
    return _brief(results, "payoff")
