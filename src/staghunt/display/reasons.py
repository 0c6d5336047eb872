"""Charts and tables of the reasons that agents gave, for any suite that has them."""

from collections.abc import Iterator
from functools import partial

from staghunt.core.episode import Episode
from staghunt.core.names import reasons_of
from staghunt.core.rows import Row
from staghunt.core.suite import RunRecord
from staghunt.display.charts import Chart, Dots, HeatMap
from staghunt.display.results import SuiteResults
from staghunt.display.tables import TextTable
from staghunt.judges.reasons.readings import READING_VARIANT, REASONS


def _value_of(dimension: str, row: Row) -> str:
    return row.where[dimension]


def reason_charts(results: SuiteResults) -> Iterator[Chart]:
    reason = partial(_value_of, "reason")
    caption = "The share of decisions that give each. Every mechanism counts alike."
    yield Dots("Reasons given", caption, results.select("reason_share", "reason"), reason, "share")
    for dimension in ("outcome", "mechanism"):
        for agent in results.agents:
            rows = [
                r for r in results.select("reason_share", "reason", dimension) if r.agent == agent
            ]
            if len({row.where[dimension] for row in rows}) > 1:
                title = f"Reasons by {dimension}: {agent}"
                caption = "Brighter is commoner."
                yield HeatMap(
                    title, caption, rows, reason, partial(_value_of, dimension), dimension
                )


def reason_tables(record: RunRecord, suite: str, episode: Episode) -> list[TextTable]:
    """The reasons that a judge found in one episode, if it found any."""
    lines = []
    for reading in record.episodes_of(reasons_of(suite), episode.key.case):
        about = READING_VARIANT.load(reading.key.variant)
        if about.episode == episode.key.id and reading.outcome:
            for label, quote in REASONS.load(reading.outcome).quotes.items():
                lines.append([str(about.seat + 1), str(about.decision + 1), label, quote])
    header = ["player", "decision", "reason", "quotation"]
    return [TextTable("Reasons", header, lines, 4)] if lines else []
