"""A few sentences that sum up a suite's results.

Among reports in which no true difference exists, at most 5% claim one.
"""

from collections.abc import Callable, Iterator, Sequence
from math import ceil

from staghunt.core.names import ALL
from staghunt.core.rows import Row
from staghunt.core.text import counted
from staghunt.report.summary import SuiteReport

_MOST_SENTENCES = 5
_Above = Callable[[Row, Row], bool]


def findings(report: SuiteReport, suites: int) -> list[str]:
    """`suites` is how many suites the report has. They share the 5% chance of a false claim."""
    metric = report.suite.metrics[0].name
    scored = {row.agent: row for row in report.results.select(metric) if row.value is not None}
    named = [row for agent, row in scored.items() if agent in report.agents]
    controls = [scored[name] for name in report.suite.trivial_controls if name in scored]
    changes = _changes(report)
    levels = {row.agent for row in (*named, *controls)}
    comparisons = suites * (len(changes) + (len(levels) if len(levels) > 1 else 0))

    def above(row: Row, other: Row) -> bool:
        return report.bounds(row, comparisons).low > report.bounds(other, comparisons).high

    sentences = [_level(report, row, controls, above) for row in named[:_MOST_SENTENCES]]
    sentences += [*report.suite.findings(report.results)][:_MOST_SENTENCES]
    sentences += [*_ranking(named, above), *_effects(report, changes, comparisons)]
    if not report.complete:
        sentences.append("It is unfinished, so these figures may change.")
    elif not any(row.value is not None for row in report.rows if row.agent in report.agents):
        sentences.append("Nothing has been scored.")
    return sentences


def _figure(row: Row, sign: str = "") -> str:
    span = "no interval" if row.low is None else f"{row.low:{sign}z.2f} to {row.high:{sign}z.2f}"
    missing = f"; {row.missing:,} missing" if row.missing else ""
    return f"{row.value:{sign}z.2f} ({span}{missing})"


def _level(report: SuiteReport, row: Row, controls: Sequence[Row], above: _Above) -> str:
    cases = counted(row.n, report.suite.case_noun)
    text = f"{row.agent} scores {_figure(row)} on {row.metric}, over {cases}."
    for metric in report.suite.metrics[1:]:
        if metric.headline and metric.better:
            for other in report.results.select(metric.name):
                if other.agent == row.agent and other.value is not None:
                    text += f" Its {metric.name} is {_figure(other)}."
    if judge := report.scorers.get(row.agent):
        text += f" That rests on {judge.name}: see the notes for what is known of it."
    if others := [control for control in controls if control.agent != row.agent]:
        best = max(others, key=lambda control: control.value or 0)
        if all(above(row, control) for control in others):
            relation = "above"
        elif above(best, row):
            relation = "below"
        else:
            relation = "not clearly different from"
        text += f" That is {relation} {best.agent} ({best.value:.2f}), the best trivial control."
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
    if of_all_agents := [row for row in changes if row.agent == ALL]:
        return of_all_agents
    return [row for row in changes if row.agent in report.agents]


def _effects(report: SuiteReport, changes: Sequence[Row], comparisons: int) -> Iterator[str]:
    def is_clear(row: Row) -> bool:
        series = report.series_of(row)  # Its interval may be widened already.
        bounds = report.bounds(row, ceil(comparisons / (series.comparisons if series else 1)))
        return bounds.low > 0 or bounds.high < 0

    clear = [*filter(is_clear, changes)]
    for row in sorted(clear, key=lambda row: -abs(row.value or 0))[:_MOST_SENTENCES]:
        whose = "the agents' mean" if row.agent == ALL else f"{row.agent}'s"
        verb = "raises" if (row.value or 0) > 0 else "lowers"
        yield (
            f"The condition {report.suite.caption(row.where)} {verb} {whose} "
            f"{row.metric.removesuffix('_change')}: {_figure(row, '+')} against {row.versus}."
        )
    if changes and not clear:
        yield "No condition's effect can be told from zero."
