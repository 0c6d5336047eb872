"""`gate`: whether a run meets its rules, beyond doubt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from staghunt.core.episode import Ending
from staghunt.core.errors import InputError
from staghunt.core.requirement import Requirement
from staghunt.core.rows import Row
from staghunt.core.text import excerpt
from staghunt.report.pairing import Change, Pair
from staghunt.report.summary import SuiteReport
from staghunt.stats.verdicts import Reach, Verdict, reach


@dataclass(frozen=True)
class Check:
    rule: str
    row: Row
    reach: Reach
    verdict: Verdict
    advice: str
    """What would settle it, if it is inconclusive."""


def overall(checks: Sequence[Check]) -> Verdict:
    verdicts = {check.verdict for check in checks}
    if Verdict.FAIL in verdicts:
        return Verdict.FAIL
    return Verdict.PASS if verdicts == {Verdict.PASS} else Verdict.INCONCLUSIVE


def required(rule: Requirement, reports: Sequence[SuiteReport]) -> Iterator[Check]:
    """Every current agent that the user named must meet it."""
    (report,) = (report for report in reports if report.setup.suite == rule.suite)
    rows = {
        row.agent: row
        for row in report.rows
        if (row.metric, row.where) == (rule.metric, rule.where)
    }
    series = {
        s.agent.name: s for s in report.series if (s.metric, s.where) == (rule.metric, rule.where)
    }
    for agent in report.current or [""]:
        if agent not in rows:
            there = {
                ", ".join(map("=".join, r.where.items()))
                for r in report.rows
                if (r.metric, r.agent) == (rule.metric, agent)
            }
            hint = (
                f" It has: {'; '.join(f'[{where}]' for where in sorted(there)[:12])}."
                if there
                else ""
            )
            raise InputError(f"{rule.text} matches no row of {agent or 'any agent'}.{hint}")
        if _hides_errors(report, rows[agent]):
            found = Reach()
        elif agent in series:
            found = reach(series[agent], sequential=report.setup.sequential)
        else:
            found = Reach() if report.setup.sequential else _of_row(rows[agent])
        check = _check(rule.text, rows[agent], found, rule.bound, at_least=rule.at_least)
        if check.advice and (cause := report.agents[agent].reasons.get(Ending.ERROR)):
            check = replace(check, advice=f"{check.advice}. Its errors: {excerpt(cause, 160)}")
        yield check


def check_covered(
    earlier: Sequence[SuiteReport], later: Sequence[SuiteReport], paired: Sequence[Pair]
) -> None:
    """What only one side has would pass unchecked."""
    for suite in {r.setup.suite for r in earlier} - {r.setup.suite for r in later}:
        raise InputError(f"the baseline has {suite} results, and this run has none. Run them too.")
    covered = {(pair.after.report.setup.suite, pair.after.agent) for pair in paired}
    for suite, agent in {(r.setup.suite, a) for r in later for a in r.current} - covered:
        raise InputError(f"the baseline has no {suite} results to set beside {agent}'s. Add them.")


def no_regression(pair: Pair, margin: float) -> Iterator[Check]:
    """On each headline metric where more is better."""
    report = pair.after.report
    wanted = {m.name for m in report.suite.metrics if m.headline and m.better == "higher"}
    changes = [c for c in pair.changes() if c.after.metric in wanted and c.after in report.brief]
    if not changes:
        raise InputError(
            f"in {report.setup.suite}, the baseline shares no headline figure with this run."
        )
    fewest = min(len(change.after.where) for change in changes)
    for change in (change for change in changes if len(change.after.where) == fewest):
        where = f"[{','.join(map('='.join, change.row.where.items()))}]" if fewest else ""
        sequential = report.setup.sequential or pair.before.report.setup.sequential
        sides = ((pair.before.report, change.before), (report, change.after))
        hidden = any(_hides_errors(*side) for side in sides)
        found = Reach() if hidden else _of_change(change, sequential=sequential)
        yield _check(
            f"{change.row.metric}{where}>={-margin:zg}", change.row, found, -margin, at_least=True
        )


def _hides_errors(report: SuiteReport, row: Row) -> bool:
    """A paper's count may hide its errors among the wrong answers."""
    outstanding = report.agents[row.agent].outstanding
    return report.setup.protocol == "paper" and bool(outstanding) and not row.missing


def _of_change(change: Change, *, sequential: bool) -> Reach:
    if change.extremes is None or not change.row.n:
        return _of_row(change.row)
    worst, best = (reach(series, sequential=sequential) for series in change.extremes)
    return Reach(worst.low, best.high, worst.worst, best.best)


def _of_row(row: Row) -> Reach:
    """A payoff has no ends to count a missing match at, so one leaves it open."""
    if row.missing or row.value is None or row.low is None or row.high is None:
        return Reach()
    return Reach(row.low, row.high, row.value, row.value)


def _check(rule: str, row: Row, found: Reach, bound: float, *, at_least: bool) -> Check:
    verdict, advice = found.verdict(bound, at_least=at_least), ""
    if verdict is Verdict.INCONCLUSIVE:
        if more := found.more_needed(bound, row.n + row.missing):
            advice = f"about {more:,} more cases would settle it"
        elif found.worst == found.best:
            advice = "it sits on the bound, so no number of cases may settle it"
        else:
            advice = "results, labels or repeats are missing: resume, score or repeat the run"
    return Check(rule, row, found, verdict, advice)
