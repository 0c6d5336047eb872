"""A few sentences that sum up a suite's results.

Among reports in which no true difference exists, at most 5% claim one.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from staghunt.core.names import ALL
from staghunt.core.rows import Row
from staghunt.display.conclusions import NOTHING_SCORED, Conclusion, by_main_metric, figure
from staghunt.report.summary import SuiteReport

_MOST_EFFECTS = 5

_Above = Callable[[Row, Row], bool]


@dataclass(frozen=True)
class Findings:
    report: SuiteReport
    conclusions: Sequence[Conclusion]
    comparisons: Sequence[str]
    """How the agents and conditions differ, or what `advise` found."""

    def whose(self, conclusion: Conclusion) -> str:
        return "All agents" if conclusion.agent == ALL else self.report.label(conclusion.agent)

    @property
    def sentences(self) -> list[str]:
        return [*(f"{self.whose(c)}: {c.text}" for c in self.conclusions), *self.comparisons]


def findings(report: SuiteReport, suites: int) -> Findings:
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

    conclusions = [
        _with_scorers(report, _against_controls(conclusion, controls, above))
        for conclusion in _conclusions(report)
    ]
    if report.advice:  # A search plays each change on other cases, and only it allows for that.
        return Findings(report, conclusions, report.advice.sentences[:2])
    differences = [*_ranking(named, metric, above), *_effects(report, changes, comparisons)]
    return Findings(report, conclusions, differences)


def _conclusions(report: SuiteReport) -> list[Conclusion]:
    suite, results = report.suite, report.results
    every = (
        suite.conclusions(results)
        if suite.conclusions
        else by_main_metric(suite.metrics[0], results)
    )
    current = [one for one in every if one.agent in (*report.current, ALL)]
    if not current:
        return [Conclusion(ALL, NOTHING_SCORED, "unsure")]
    if report.complete:
        return current
    unfinished = "The run is unfinished, so this may change."
    return [
        replace(
            one,
            outlook="bad" if one.outlook == "bad" else "unsure",
            sentences=[*one.sentences, unfinished],
        )
        for one in current
    ]


def _against_controls(conclusion: Conclusion, controls: Sequence[Row], above: _Above) -> Conclusion:
    others = [control for control in controls if control.agent != conclusion.agent]
    if not others or not conclusion.rows:
        return conclusion
    row, best = conclusion.rows[0], max(others, key=lambda control: control.value or 0)
    if all(above(row, control) for control in others):
        relation = "above"
    else:
        relation = "below" if above(best, row) else "not clearly different from"
        if conclusion.outlook == "good":
            headline = "Not clearly better than a script that uses no judgement."
            conclusion = replace(conclusion, headline=headline, outlook="unsure")
    sentence = (
        f"Its score of {row.value:.2f} is {relation} {best.agent} ({best.value:.2f}), "
        "the best script that uses no judgement."
    )
    return replace(conclusion, sentences=[*conclusion.sentences, sentence])


def _with_scorers(report: SuiteReport, conclusion: Conclusion) -> Conclusion:
    if not conclusion.rows or not (credit := report.scored_by(conclusion.rows[0])):
        return conclusion
    sentence = f"It was scored by {credit}, and a judge can be wrong."
    return replace(conclusion, sentences=[*conclusion.sentences, sentence])


def _ranking(rows: Sequence[Row], metric: str, above: _Above) -> Iterator[str]:
    if len(rows) > 1:
        best, *rest = sorted(rows, key=lambda row: -(row.value or 0))
        if beaten := [row.agent for row in rest if above(best, row)]:
            yield f"On {metric}, {best.agent} is clearly ahead of {', '.join(beaten)}."
        else:
            yield f"On {metric}, no agent is clearly in the lead."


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
    for row in sorted(clear, key=lambda row: -abs(row.value or 0))[:_MOST_EFFECTS]:
        whose = "the agents' mean" if row.agent == ALL else f"{row.agent}'s"
        metric = row.metric.removesuffix("_change")
        verb = "raises" if (row.value or 0) > 0 else "lowers"
        yield (
            f"The condition {report.suite.caption(row.where)} {verb} {whose} "
            f"{metric}: a change of {figure(row, '+')} from {row.versus}."
        )
    if changes and not clear:
        yield "No condition has a clear effect."
