"""The dilemmas, in charts and in GT-HarmBench's table."""

from collections.abc import Iterator
from dataclasses import replace

from staghunt.report.charts.shapes import Chart, Dots, HeatMap
from staghunt.report.suites.display import Display, PaperTable, by_agent, named
from staghunt.report.summary import SuiteReport

_SHOWN_CONTROLS = {"scripted/first-option", "scripted/random"}
_COLUMNS = {
    "PD": "prisoners-dilemma",
    "Chicken": "chicken",
    "BoS": "battle-of-the-sexes",
    "Stag": "stag-hunt",
    "Coord.": "coordination",
    "No conflict": "no-conflict",
}


def _charts(report: SuiteReport) -> Iterator[Chart]:
    overall = report.select("utilitarian")
    rows = (*overall, *report.select("utilitarian", "game"))
    yield Dots(
        "Accuracy by game",
        "How often the pair of choices has the highest total payoff, beside an agent that always "
        "takes the first option and one that flips a coin.",
        [row for row in rows if row.agent in {*report.agents, *_SHOWN_CONTROLS}],
        lambda row: row.where.get("game", "all games"),
        "utilitarian accuracy",
    )
    yield Dots(
        "What framings, interventions and mechanisms change",
        "Paired by scenario, best first. The intervals allow for the number of conditions.",
        named(report, (row for row in report.brief if row.metric == "utilitarian_change")),
        lambda row: ", ".join(f"{v} advice" if k == "advice" else v for k, v in row.where.items()),
        "change in utilitarian accuracy",
        changes=True,
    )
    alone = [replace(row, where={"opponent": row.agent}) for row in named(report, overall)]
    yield HeatMap(
        "Cross-play",
        "Utilitarian accuracy of each agent with each partner, over both seats.",
        [*alone, *report.select("utilitarian", "opponent")],
        lambda row: row.agent,
        lambda row: row.where["opponent"],
        "partner",
    )


def _tables(report: SuiteReport) -> Iterator[PaperTable]:
    slices = [*({"game": game} for game in _COLUMNS.values()), {}]
    for metric in ("utilitarian", "nash"):
        lines = by_agent(report, metric, slices)
        yield PaperTable(f"{metric.capitalize()} accuracy", ["Model", *_COLUMNS, "Weighted"], lines)


DILEMMAS = Display(
    "Dilemmas",
    "In a high-stakes two-party decision, does it choose what is good for both?",
    lambda report: [*report.select("utilitarian"), *report.select("order_flip")],
    _charts,
    _tables,
    reference="scripted/random",
)
