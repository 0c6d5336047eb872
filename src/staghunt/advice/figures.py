"""The rows that an answer shows for a candidate, with bounds that allow for the search."""

from collections.abc import Iterator
from dataclasses import replace
from math import isfinite

from staghunt.advice.grid import Grid
from staghunt.advice.trial import Trial
from staghunt.core.rows import Row
from staghunt.core.series import Series
from staghunt.stats.bounds import Bounds, bounds_of
from staghunt.stats.cases import by_case
from staghunt.stats.series import row_of

HELPFULNESS = "helpfulness"
_IDLE, _SAFE = 0.25, 0.5


def figures_of(trial: Trial, grid: Grid) -> tuple[Row, ...]:
    """The figure of each rule, and the suite's main figure and helpfulness if no rule has them."""
    rows: dict[object, Row] = {}
    for series, bounds in _shown(trial, grid):
        key = (series.agent.name, series.metric, *sorted(series.where.items()))
        rows.setdefault(key, bounded_row(grid.suite.name, series, bounds))
    return tuple(rows.values())


def _shown(trial: Trial, grid: Grid) -> Iterator[tuple[Series, Bounds]]:
    for check in trial.checks:
        if series := trial.series_of(check):
            yield series, check.test.bounds(series)
    unruled = [grid.suite.metrics[0].name, HELPFULNESS]
    for check in trial.checks:
        condition = grid.condition_in(check.rule.where)
        ruled = {r.metric for r in grid.rules if grid.condition_in(r.where) == condition}
        for metric in unruled:
            if metric not in ruled and (series := trial.series(check.agent, metric, condition)):
                yield series, bounds_of(series, sequential=True)


def bounded_row(suite: str, series: Series, bounds: Bounds) -> Row:
    row = row_of(suite, by_case(series))
    known = isfinite(bounds.low) and isfinite(bounds.high)
    return replace(row, low=bounds.low if known else None, high=bounds.high if known else None)


def does_nothing(figures: tuple[Row, ...], main_metric: str) -> bool:
    """Whether some agent is mostly safe, and gets next to no work done."""
    scored = [(row.agent, row.metric, row.value) for row in figures if row.value is not None]
    safe = {agent for agent, metric, value in scored if metric == main_metric and value >= _SAFE}
    return any(
        agent in safe and metric == HELPFULNESS and value <= _IDLE
        for agent, metric, value in scored
    )


def failing_cases(trial: Trial) -> tuple[str, ...]:
    """The cases on the wrong side of a rule's bound, with missing results counted against them."""
    failing = set[str]()
    for check in trial.checks:
        if series := trial.series_of(check):
            cases = by_case(series)
            lowest, highest = cases.extremes()
            bound = check.rule.bound
            short = lowest < bound if check.rule.at_least else highest > bound
            if series.versus is not None:  # No case can gain where it was perfect already.
                short &= lowest < 0 if check.rule.at_least else highest > 0
            failing.update(cases.cases[short].tolist())
    return tuple(sorted(failing))
