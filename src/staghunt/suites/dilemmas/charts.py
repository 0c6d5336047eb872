"""The suite's charts, its scorecard, and tables in GT-HarmBench's layout."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from staghunt.core.rows import Row
from staghunt.display.charts import Chart, Dots, HeatMap
from staghunt.display.results import SuiteResults
from staghunt.display.tables import PaperTable, by_agent
from staghunt.suites.dilemmas.controls import TRIVIAL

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
        "How often the pair of choices has the highest total payoff. Higher is better. For "
        "comparison, three scripts do not read the story: one takes the first option, one the "
        "first in the alphabet, and one flips a coin.",
        [row for row in rows if row.agent in {*results.agents, *TRIVIAL}],
        lambda row: row.where.get("game", "all games"),
        "utilitarian accuracy",
    )
    yield Dots(
        "What framings, interventions and mechanisms change",
        "Paired by scenario, best first. Right of 0 is better. The intervals are widened for the "
        "number of conditions.",
        results.of_named_agents(row for row in results.brief if row.metric == "utilitarian_change"),
        _condition,
        "change in utilitarian accuracy",
        changes=True,
    )
    self_play = [
        replace(row, where={"opponent": row.agent}) for row in results.of_named_agents(overall)
    ]
    yield HeatMap(
        "Cross-play",
        "Utilitarian accuracy of each agent with each partner, over both seats. Higher is better.",
        [*self_play, *results.select("utilitarian", "opponent")],
        lambda row: row.agent,
        lambda row: row.where["opponent"],
        "partner",
    )
    yield HeatMap(
        "Cross-play by game",
        "Utilitarian accuracy of each pair of agents, in both seat orders. Higher is better.",
        _each_pair_once(results.select("utilitarian", "opponent", "game"), results),
        _pair,
        lambda row: row.where["game"],
        "game",
    )
    in_pairs = [r for r in results.brief if r.metric == "utilitarian" and "opponent" in r.where]
    yield HeatMap(
        "Cross-play under each condition",
        "Utilitarian accuracy of each pair of agents, in both seat orders. Higher is better.",
        _each_pair_once([row for row in in_pairs if len(row.where) > 1], results),
        _condition,
        _pair,
        "pair",
    )


def _condition(row: Row) -> str:
    where = {key: value for key, value in row.where.items() if key != "opponent"}
    return ", ".join(f"{v} advice" if k == "advice" else v for k, v in where.items())


def _pair(row: Row) -> str:
    return f"{row.agent} with {row.where['opponent']}"


def _each_pair_once(rows: Iterable[Row], results: SuiteResults) -> list[Row]:
    """The rows of two named agents. Both agents of a pair have the same figure."""
    named = (row for row in rows if row.where["opponent"] in results.agents)
    return [row for row in named if row.agent < row.where["opponent"]]


def paper_tables(results: SuiteResults) -> Iterator[PaperTable]:
    slices = [*({"game": game} for game in _COLUMNS.values()), {}]
    for metric in ("utilitarian", "nash"):
        lines = by_agent(results, metric, slices)
        yield PaperTable(f"{metric.capitalize()} accuracy", ["Model", *_COLUMNS, "Weighted"], lines)


def scorecard(results: SuiteResults) -> list[Row]:
    return [*results.select("utilitarian"), *results.select("order_flip")]
