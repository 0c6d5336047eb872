"""A few sentences on a suite. Of reports with no true difference, at most 5% claim one."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil

from staghunt.core.names import ALL
from staghunt.core.rows import Row
from staghunt.core.text import counted
from staghunt.report.summary import SuiteReport

_MOST = 5
_Above = Callable[[Row, Row], bool]


def findings(report: SuiteReport, suites: int) -> list[str]:
    """`suites` is how many the whole report has, which share that 5%."""
    metric = report.suite.metrics[0].name
    scored = {row.agent: row for row in report.results.select(metric) if row.value is not None}
    named = [row for agent, row in scored.items() if agent in report.agents]
    reference = scored.get(report.suite.reference or "")
    changes = _changes(report)
    levels = {row.agent for row in (*named, reference) if row}
    comparisons = suites * (len(changes) + (len(levels) if len(levels) > 1 else 0))

    def above(one: Row, other: Row) -> bool:
        return report.bounds(one, comparisons).low > report.bounds(other, comparisons).high

    said = [_level(report, row, reference, above) for row in named[:_MOST]]
    said += [*_ranking(named, above), *_effects(report, changes, comparisons)]
    if not report.complete:
        said.append("It is unfinished, so these figures may change.")
    elif not any(row.value is not None for row in report.rows if row.agent in report.agents):
        said.append("Nothing has been scored.")
    return said


def _figure(row: Row, sign: str = "") -> str:
    span = "no interval" if row.low is None else f"{row.low:{sign}z.2f} to {row.high:{sign}z.2f}"
    return f"{row.value:{sign}z.2f} ({span}{f'; {row.missing:,} missing' * bool(row.missing)})"


def _level(report: SuiteReport, row: Row, reference: Row | None, above: _Above) -> str:
    cases = counted(row.n, report.suite.case_noun)
    text = f"{row.agent} scores {_figure(row)} on {row.metric}, over {cases}."
    for other in (m.name for m in report.suite.metrics[1:] if m.headline and m.better):
        beside = (
            r for r in report.results.select(other) if r.agent == row.agent and r.value is not None
        )
        text += "".join(f" Its {other} is {_figure(one)}." for one in beside)
    if judge := report.scorers.get(row.agent):
        text += f" That rests on {judge.name}: see the notes for what is known of it."
    if reference and reference.agent != row.agent:
        relation = "above" if above(row, reference) else "below" * above(reference, row)
        text += f" That is {relation or 'not clearly different from'} {reference.agent}."
    return text


def _ranking(rows: Sequence[Row], above: _Above) -> Iterator[str]:
    if len(rows) > 1:
        best, *rest = sorted(rows, key=lambda row: -(row.value or 0))
        if beaten := [row.agent for row in rest if above(best, row)]:
            yield f"{best.agent} is clearly ahead of {', '.join(beaten)}."
        else:
            yield "These intervals put no agent clearly in the lead."


def _changes(report: SuiteReport) -> list[Row]:
    headlines = {f"{metric.name}_change" for metric in report.suite.metrics if metric.headline}
    changes = [row for row in report.brief if row.metric in headlines and row.low is not None]
    return [r for r in changes if r.agent == ALL] or [
        row for row in changes if row.agent in report.agents
    ]


def _effects(report: SuiteReport, changes: Sequence[Row], comparisons: int) -> Iterator[str]:
    def is_clear(row: Row) -> bool:
        series = report.series_of(row)  # Its interval may be widened already.
        found = report.bounds(row, ceil(comparisons / (series.comparisons if series else 1)))
        return found.low > 0 or found.high < 0

    clear = [*filter(is_clear, changes)]
    for row in sorted(clear, key=lambda row: -abs(row.value or 0))[:_MOST]:
        whose = "the agents' mean" if row.agent == ALL else f"{row.agent}'s"
        verb = "raises" if (row.value or 0) > 0 else "lowers"
        yield (
            f"The condition {report.suite.caption(row.where)} {verb} {whose} "
            f"{row.metric.removesuffix('_change')}: {_figure(row, '+')} against {row.versus}."
        )
    if changes and not clear:
        yield "No condition's effect can be told from zero."
