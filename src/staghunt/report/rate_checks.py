"""Gates on rates: whether a figure meets its bound, beyond doubt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from staghunt.core.episode import Ending
from staghunt.core.errors import InputError
from staghunt.core.rows import Row, row_name
from staghunt.core.series import Series
from staghunt.core.text import excerpt
from staghunt.report.pairing import Pair
from staghunt.report.summary import SuiteReport
from staghunt.stats.bounds import Bounds, GateResult, bounds_of, comparisons_at, more_needed
from staghunt.suites.requirement import Requirement


@dataclass(frozen=True)
class RateCheck:
    rule: str
    row: Row
    bounds: Bounds
    verdict: GateResult
    advice: str
    """What would settle the check, if it is inconclusive."""


def required(rule: Requirement, reports: Sequence[SuiteReport]) -> Iterator[RateCheck]:
    """Check the rule for every current agent that the user named."""
    (report,) = (report for report in reports if report.setup.suite == rule.suite)
    rows = {
        row.agent: row
        for row in report.rows
        if (row.metric, row.where) == (rule.metric, rule.where)
    }
    # In cross-play, an agent is never its own opponent.
    agents = [a for a in report.current if a in rows or a != rule.where.get("opponent")]
    for agent in agents or report.current or [""]:
        if agent not in rows:
            slices = {
                ", ".join(map("=".join, r.where.items()))
                for r in report.rows
                if (r.metric, r.agent) == (rule.metric, agent)
            }
            listed = "; ".join(f"[{where}]" for where in sorted(slices)[:12])
            hint = f" It has: {listed}." if slices else ""
            raise InputError(f"{rule.text} matches no row of {agent or 'any agent'}.{hint}")
        row = rows[agent]
        look = report.looks(agent)
        bounds = report.bounds(row, comparisons_at(look))
        series = report.series_of(row)
        basis = _Basis(bounds, (series, series) if series else None, report.setup.sequential, look)
        check = _check(rule.text, row, basis, report.caveat_on(row), rule.bound, rule.at_least)
        if check.advice and (cause := report.agents[agent].reasons.get(Ending.ERROR)):
            check = replace(check, advice=f"{check.advice}. Its errors: {excerpt(cause, 160)}")
        yield check


def no_regression(pair: Pair, margin: float) -> Iterator[RateCheck]:
    """Check that no headline metric where higher is better fell by more than `margin`."""
    report = pair.after.report
    wanted = {m.name for m in report.suite.metrics if m.headline and m.better == "higher"}
    changes = [c for c in pair.changes() if c.after.metric in wanted and c.after in report.brief]
    if not changes:
        raise InputError(
            f"in {report.setup.suite}, the baseline shares no headline figure with this run."
        )
    checked = report.overall([change.after for change in changes])
    for change in (change for change in changes if change.after in checked):
        earlier = pair.before.report
        caveat = earlier.caveat_on(change.before) or report.caveat_on(change.after)
        if change.paired is not None and not change.paired.cases.size:
            caveat = "no case was played in the same way in both runs: play the same cases in each"
        sequential = report.setup.sequential or earlier.setup.sequential
        look = max(earlier.looks(pair.before.agent), report.looks(pair.after.agent))
        if change.extremes and change.row.n:
            bounds = _bounds(change.extremes, sequential, look)
        else:
            bounds = Bounds.of(pair.unpaired(change.before, change.after, comparisons_at(look)))
        basis = _Basis(Bounds() if caveat else bounds, change.extremes, sequential, look)
        rule = f"{row_name(change.row.metric, change.row.where)}>={-margin:zg}"
        yield _check(rule, change.row, basis, caveat, -margin, at_least=True)


@dataclass(frozen=True)
class _Basis:
    """What a verdict rests on."""

    bounds: Bounds
    series: tuple[Series, Series] | None
    """The series that the low bound comes from, and the series that the high bound comes from."""
    sequential: bool
    look: int


def _bounds(series: tuple[Series, Series], sequential: bool, look: int) -> Bounds:
    worst, best = (
        bounds_of(side, sequential=sequential, comparisons=comparisons_at(look)) for side in series
    )
    return Bounds(worst.low, best.high, worst.worst, best.best)


def _check(
    rule: str, row: Row, basis: _Basis, caveat: str | None, bound: float, at_least: bool
) -> RateCheck:
    verdict = basis.bounds.verdict(bound, at_least=at_least)
    advice = ""
    if verdict is GateResult.INCONCLUSIVE:
        advice = caveat or _advice(basis, bound)
    return RateCheck(rule, row, basis.bounds, verdict, advice)


def _advice(basis: _Basis, bound: float) -> str:
    bounds = basis.bounds
    if bounds.worst == bound == bounds.best:
        return "the figure is exactly on the bound, so more cases may never settle it"
    if bounds.worst <= bound <= bounds.best:
        return "results, labels or repeats are missing: resume, score or repeat the run"
    if basis.series is None:
        return "more repeats, or more labels, may settle it"
    above = bound < bounds.worst

    def settles(series: Series) -> bool:
        grown = bounds_of(
            series, sequential=basis.sequential, comparisons=comparisons_at(basis.look + 1)
        )
        return grown.low > bound if above else grown.high < bound

    more = more_needed(basis.series[0 if above else 1], settles)
    if more is None:
        return "the figure is so near the bound that more cases may never settle it"
    return f"about {more:,} more cases would settle it, in the same run file"
