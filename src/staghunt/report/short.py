"""The summary that a run ends with. For one agent and suite, it fits on one screen."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from rich.text import Text

from staghunt.core.text import counted, excerpt, money, printable
from staghunt.report import layout
from staghunt.report.overview import AgentOverview, HeadlineFigure, Overview, failure_text
from staghunt.report.summary import SuiteReport

_MOST_LINES = 27
"""This leaves room, in 30 lines, for what a command prints before and after it."""
_COLUMNS = 100
_COLOURS = {"good": "bold green", "bad": "bold red", "unsure": "bold"}


class _Lengths(NamedTuple):
    conditions: int
    cases: int
    notes: int


_LONGEST_FIRST = [*map(_Lengths._make, [(8, 3, 4), (4, 3, 3), (3, 2, 2), (2, 1, 2), (1, 1, 1)])]


def summary_lines(overviews: Sequence[Overview]) -> Iterator[Text]:
    for number, overview in enumerate(overviews):
        yield from [Text()] * (2 if number else 0)
        yield from _fitted(overview)


def _fitted(overview: Overview) -> list[Text]:
    """Each list is cut shorter until the whole fits."""
    for most in _LONGEST_FIRST:
        lines = [*_lines(overview, most)]
        height = sum(ceil(len(line) / _COLUMNS) or 1 for line in lines)
        if height <= _MOST_LINES * len(overview.agents):
            break
    return lines


def _lines(overview: Overview, most: _Lengths) -> Iterator[Text]:
    report = overview.report
    yield _text(layout.heading(report), "underline")
    for agent in overview.agents:
        yield Text()
        yield from _agent(report, agent, most)
    if overview.comparisons:
        yield Text()
        yield from map(_text, overview.comparisons[: max(most.conditions, 2)])
    notes = [f"* {excerpt(note, 3 * _COLUMNS)}" for note in report.warnings[: most.notes]]
    if hidden := len(report.warnings) - len(notes):
        notes.append(f"* The full report has {counted(hidden, 'more note')} like these.")
    if report.published:
        notes.append("* The full report sets this run beside the paper's figures.")
    if notes := [*notes, *_cost(report)]:
        yield Text()
        yield from (_text(note, "dim") for note in notes)
    yield Text()
    for label, step in zip(("Next: ", "Then: "), overview.next_steps, strict=False):
        yield Text.assemble((label, "bold"), _text(step.text))
        if step.command:  # A line break would spoil a command that is copied.
            yield Text(printable(f"  {step.command}"), no_wrap=True)


def _agent(report: SuiteReport, agent: AgentOverview, most: _Lengths) -> Iterator[Text]:
    conclusion = agent.conclusion
    headline = _text(conclusion.headline, _COLOURS[conclusion.outlook])
    yield _text(f"{agent.name}: ") + headline
    if conclusion.sentences:
        yield _text(" ".join(conclusion.sentences))
    if agent.figures:
        yield Text()
    for metric, figures in agent.figures:
        yield _text(f"{metric.title} ({metric.name}; {metric.direction})", "bold")
        yield from (_figure(report, figure) for figure in figures[: most.conditions])
        if hidden := len(figures[most.conditions :]):
            yield _text(f"  The full report has {counted(hidden, 'more condition')}.", "dim")
    if agent.worst:
        yield Text()
        yield _text("Worst cases", "bold")
        for case in agent.worst[: most.cases]:
            yield _text(f"  {excerpt(f'{case.case} {failure_text(case)}', 2 * _COLUMNS - 2)}")


def _figure(report: SuiteReport, figure: HeadlineFigure) -> Text:
    row = figure.row
    condition = f"{report.suite.caption(row.where)}: " if row.where else ""
    value = "not scored" if row.value is None else f"{row.value:z.2f}"
    support = f" ({text})" if (text := layout.support(report, row)) else ""
    scripts = f". Fixed scripts: {layout.controls_text(figure.controls)}" if figure.controls else ""
    return Text.assemble(_text(f"  {condition}{value}{support}"), _text(scripts, "dim"))


def _cost(report: SuiteReport) -> Iterator[str]:
    spent = [one.spending for one in (*report.agents.values(), *report.judges.values())]
    if calls := sum(spending.calls for spending in spent):
        dollars = [spending.dollars for spending in spent if spending.calls]
        total = None if None in dollars else sum(filter(None, dollars))
        yield f"* Model calls: {calls:,}. Cost: {money(total)}."


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)
