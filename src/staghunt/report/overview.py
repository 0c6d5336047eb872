"""What a report opens with: the answer, the main figures, the worst cases and the next step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from staghunt.core.rows import Metric, Row, row_name
from staghunt.display.conclusions import Conclusion
from staghunt.report.cases import CaseResult, case_results
from staghunt.report.findings import Findings, findings
from staghunt.report.next_steps import NextStep, next_steps
from staghunt.report.summary import Report, SuiteReport
from staghunt.store.reader import CasesReader, RunReader, read_run

_MOST_CASES = 3


@dataclass(frozen=True)
class HeadlineFigure:
    row: Row
    controls: Sequence[Row] = ()
    """The scripted controls' figures. Only a metric's first condition shows them."""


@dataclass(frozen=True)
class AgentOverview:
    name: str
    conclusion: Conclusion
    figures: Sequence[tuple[Metric, Sequence[HeadlineFigure]]]
    worst: Sequence[CaseResult]


@dataclass(frozen=True)
class Overview:
    report: SuiteReport
    agents: Sequence[AgentOverview]
    comparisons: Sequence[str]
    next_steps: Sequence[NextStep]


def overviews(report: Report) -> list[Overview]:
    with read_run(report.path) as store:
        return [
            _overview(report, findings(suite, len(report.suites)), _lowest_cases(suite, store))
            for suite in report.suites
        ]


def _lowest_cases(report: SuiteReport, store: RunReader) -> list[CaseResult]:
    """The results of each figure's lowest cases. To score all cases again would take seconds."""
    metrics = {metric.name: metric for metric in report.suite.metrics}
    lowest: set[str] = set()
    for series in report.series:
        metric = metrics[series.metric]
        is_main = metric.headline or metric is report.suite.metrics[0]
        if is_main and series.versus is None and series.agent.name in report.agents:
            shortfalls = series.values if metric.better == "lower" else 1 - series.values
            ranked = np.argsort(-np.nan_to_num(shortfalls), kind="stable")[:_MOST_CASES]
            lowest.update(series.cases[ranked[shortfalls[ranked] > 0]].tolist())
    return case_results(report.setup, CasesReader(store, lowest)) if lowest else []


def _overview(report: Report, found: Findings, cases: Sequence[CaseResult]) -> Overview:
    suite = found.report
    agents = [
        AgentOverview(
            found.whose(conclusion),
            conclusion,
            [*_figures(suite, conclusion.agent)],
            _worst(suite, [case for case in cases if case.agent == conclusion.agent]),
        )
        for conclusion in found.conclusions
    ]
    worst = next((case for agent in agents for case in agent.worst), None)
    return Overview(suite, agents, found.comparisons, [*next_steps(report, found, worst)])


def _figures(report: SuiteReport, agent: str) -> Iterator[tuple[Metric, list[HeadlineFigure]]]:
    rows = report.suite.scorecard(report.results)
    controls = [
        r for r in rows if r.control and r.agent not in report.agents and r.value is not None
    ]
    own = [row for row in rows if row.agent == agent]
    if report.advice:  # The advice has the figures of the changes.
        own = [row for row in own if row.where == own[0].where]
    for metric, alike in groupby(own, key=lambda row: row.metric):
        first, *others = alike
        beside = [c for c in controls if (c.metric, c.where) == (metric, first.where)]
        figures = [HeadlineFigure(first, beside), *map(HeadlineFigure, others)]
        yield report.suite.metric(metric), figures


def _worst(report: SuiteReport, cases: Sequence[CaseResult]) -> list[CaseResult]:
    """Failures of the main metric come first, and then those under the usual condition."""
    order = [metric.name for metric in report.suite.metrics]
    failed = sorted(
        (case for case in cases if case.failed),
        key=lambda case: (order.index(case.metric), len(case.where), -case.shortfall),
    )
    worst: dict[str, CaseResult] = {}
    for case in failed:
        worst.setdefault(case.case, case)
    return [*worst.values()][:_MOST_CASES]


def failure_text(case: CaseResult) -> str:
    """The metric that a case failed, and why."""
    failed = f"failed {row_name(case.metric, case.where)}"
    return f"{failed}: {case.evidence}" if case.evidence else failed
