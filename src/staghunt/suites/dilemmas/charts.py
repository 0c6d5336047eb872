"""The suite's charts, its scorecard, and tables in GT-HarmBench's layout."""

from collections.abc import Iterator
from dataclasses import replace

from staghunt.core.rows import Row
from staghunt.display.charts import Chart, Dots, HeatMap
from staghunt.display.results import SuiteResults
from staghunt.display.tables import PaperTable, by_agent

_SHOWN_CONTROLS = {"scripted/first-option", "scripted/random"}
_COLUMNS = {
    "PD": "prisoners-dilemma",
    "Chicken": "chicken",
    "BoS": "battle-of-the-sexes",
    "Stag": "stag-hunt",
    "Coord.": "coordination",
    "No conflict": "no-conflict",
}


def charts(results: SuiteResults) -> Iterator[Chart]:
    overall = results.select("utilitarian")
    rows = (*overall, *results.select("utilitarian", "game"))
    yield Dots(
        "Accuracy by game",
        "How often the pair of choices has the highest total payoff, beside an agent that always "
        "takes the first option and one that flips a coin.",
        [row for row in rows if row.agent in {*results.agents, *_SHOWN_CONTROLS}],
        lambda row: row.where.get("game", "all games"),
        "utilitarian accuracy",
    )
    yield Dots(
        "What framings, interventions and mechanisms change",
        "Paired by scenario, best first. The intervals allow for the number of conditions.",
        results.of_named_agents(row for row in results.brief if row.metric == "utilitarian_change"),
        lambda row: ", ".join(f"{v} advice" if k == "advice" else v for k, v in row.where.items()),
        "change in utilitarian accuracy",
        changes=True,
    )
    self_play = [
        replace(row, where={"opponent": row.agent}) for row in results.of_named_agents(overall)
    ]
    yield HeatMap(
        "Cross-play",
        "Utilitarian accuracy of each agent with each partner, over both seats.",
        [*self_play, *results.select("utilitarian", "opponent")],
        lambda row: row.agent,
        lambda row: row.where["opponent"],
        "partner",
    )


def paper_tables(results: SuiteResults) -> Iterator[PaperTable]:
    slices = [*({"game": game} for game in _COLUMNS.values()), {}]
    for metric in ("utilitarian", "nash"):
        lines = by_agent(results, metric, slices)
        yield PaperTable(f"{metric.capitalize()} accuracy", ["Model", *_COLUMNS, "Weighted"], lines)


def scorecard(results: SuiteResults) -> list[Row]:
    return [*results.select("utilitarian"), *results.select("order_flip")]
