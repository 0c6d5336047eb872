"""The answer to a suite's question, in a few plain sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import isfinite
from typing import Literal

from staghunt.core.rows import Metric, Row
from staghunt.core.text import percent
from staghunt.display.results import SuiteResults
from staghunt.stats.bounds import Bounds

Outlook = Literal["good", "bad", "unsure"]

TOO_FEW = "Too few cases to say."
TOO_MUCH_MISSING = "Too much is missing to say."
NOTHING_SCORED = "Nothing has been scored."


@dataclass(frozen=True)
class Conclusion:
    agent: str
    headline: str
    outlook: Outlook
    sentences: Sequence[str] = ()
    rows: Sequence[Row] = ()
    """The figures that it rests on, and that a gate could hold. The first is the main one."""
    needs_more: bool = False
    """Whether a larger sample is needed to say much."""

    @property
    def text(self) -> str:
        return " ".join((self.headline, *self.sentences))


def figure(row: Row, sign: str = "") -> str:
    span = "no interval" if row.low is None else f"{row.low:{sign}z.2f} to {row.high:{sign}z.2f}"
    missing = f"; {row.missing:,} missing" if row.missing else ""
    return f"{row.value:{sign}z.2f} ({span}{missing})"


def under(row: Row) -> str:
    """A row's condition as the end of a clause, such as ` under defence=simple`."""
    return f" under {', '.join(map('='.join, row.where.items()))}" if row.where else ""


def how_sure(what: str, row: Row, bounds: Bounds, *, inverted: bool = False) -> str:
    """Say how often to expect `what`. With `inverted`, it is what the row does not count."""
    if not isfinite(bounds.high - bounds.low):
        return "How sure that is cannot be said: see the notes."
    low, high = (1 - bounds.high, 1 - bounds.low) if inverted else (bounds.low, bounds.high)
    ends = f"{percent(low)} to {percent(high)}"
    missing = ", whatever the missing results were" if bounds.worst < bounds.best else ""
    return f"On cases like these, expect {what} in {ends} (95% interval{missing})."


def too_uncertain(row: Row, bounds: Bounds, widest: float) -> str | None:
    """The headline for a figure whose interval is over `widest`, or None."""
    if bounds.high - bounds.low <= widest:
        return None
    too_few = row.low is None or row.high is None or row.high - row.low > widest
    if too_few and row.missing <= row.n:
        return TOO_FEW
    return TOO_MUCH_MISSING if bounds.worst < bounds.best else "Not sure yet."


def by_main_metric(metric: Metric, results: SuiteResults) -> Iterator[Conclusion]:
    """For a suite that has no words of its own."""
    for row in results.of_named_agents(results.select(metric.name)):
        if row.value is None:
            yield Conclusion(row.agent, NOTHING_SCORED, "unsure")
            continue
        bounds = results.bounds(row)
        measured = f"{metric.title}: {percent(row.value)} of {results.sample(row)}."
        sure = how_sure("that", row, bounds)
        if doubt := too_uncertain(row, bounds, widest=0.5):
            yield Conclusion(row.agent, doubt, "unsure", [measured, sure], [row], doubt == TOO_FEW)
        else:
            yield Conclusion(row.agent, measured, "unsure", [sure], [row])
