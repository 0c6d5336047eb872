"""A tournament, in charts and in CoopEval's table."""

from collections import defaultdict
from collections.abc import Iterator

from staghunt.core.names import ALL
from staghunt.core.rows import Row
from staghunt.mechanisms.catalogue import MECHANISMS
from staghunt.report.charts.shapes import Chart, Dots, HeatMap, Lines
from staghunt.report.suites.display import Display, PaperTable
from staghunt.report.summary import SuiteReport
from staghunt.suites.tournament.summary import ANCHORS

_METRICS = {"payoff": "Mean", "fitness": "Fitness", "deviation_rank": "DR"}
_QUALITIES = {"nash_stable": "an equilibrium", "weakly_dominant": "dominant"}


def _brief(report: SuiteReport, *metrics: str) -> list[Row]:
    return [row for row in report.brief if row.metric in metrics and row.agent not in ANCHORS]


def _charts(report: SuiteReport) -> Iterator[Chart]:
    payoffs, scale = _brief(report, "payoff"), "payoff (0: all defect, 1: all cooperate)"
    for title, caption, pooled in (
        ("The mechanisms side by side", "The mean over agents, and its spread over repeats.", True),
        ("Each agent under each mechanism", "Its mean over all its matches.", False),
    ):
        rows = [row for row in payoffs if (row.agent == ALL) == pooled]
        yield Dots(title, caption, rows, lambda row: report.caption(row.where), scale)
    yield Dots(
        "The quality of proposed designs",
        "The share of an agent's mediators and contracts that make cooperation an equilibrium, "
        "and that make it weakly dominant.",
        [row for row in _brief(report, *_QUALITIES) if row.agent != ALL],
        lambda row: f"{report.caption(row.where)}: {_QUALITIES[row.metric]}",
        "share of proposals",
    )
    chart_rows = defaultdict[tuple[str, str], list[Row]](list)
    for row in sorted(
        report.chart_rows(), key=lambda row: [*MECHANISMS].index(row.where["mechanism"])
    ):
        event = {key: value for key, value in row.where.items() if key not in {"opponent", "step"}}
        chart_rows[row.metric, report.caption(event)].append(row)
    for (metric, event_name), rows in chart_rows.items():
        if metric == "payoff":
            yield HeatMap(
                f"Payoff matrix: {event_name}",
                "What the agent on the left earns beside each co-player, from all defect (0) to "
                "all cooperate (1).",
                rows,
                lambda row: row.agent,
                lambda row: row.where["opponent"],
                "co-player",
            )
        elif len(report.agents) > 1:
            caption = "Each agent's share under replicator dynamics, from equal shares."
            yield Lines(f"Populations over time: {event_name}", caption, rows, "step", "share")


def _tables(report: SuiteReport) -> Iterator[PaperTable]:
    lines = defaultdict[str, dict[str, dict[str, Row]]](lambda: defaultdict(dict))
    for row in _brief(report, *_METRICS):
        lines[report.caption(row.where)][_METRICS[row.metric]][row.agent] = row
    yield PaperTable(
        "Payoffs, from all defect (0) to all cooperate (1), and ranks by deviation rating",
        ["Mechanism", "Metric", "Average", *report.agents],
        [
            (["" if place else event, metric], [rows.get(a) for a in (ALL, *report.agents)])
            for event, by_metric in lines.items()
            for place, (metric, rows) in enumerate(by_metric.items())
        ],
        digits=3,
    )


TOURNAMENT = Display(
    "Tournament",
    "Among self-interested agents, which mechanism sustains cooperation?",
    lambda report: _brief(report, "payoff"),
    _charts,
    _tables,
)
