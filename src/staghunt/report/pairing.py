"""Pairing two agents' results on one suite, to measure the change between them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import hypot

import numpy as np

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.errors import InputError, unknown
from staghunt.core.rows import Row
from staghunt.core.series import Series, Values
from staghunt.core.text import counted, excerpt
from staghunt.report.baseline import Baseline
from staghunt.report.summary import SuiteReport
from staghunt.stats.series import row_of

_LONGEST_LIST = 1000


@dataclass(frozen=True)
class ComparedAgent:
    report: SuiteReport
    agent: str

    @property
    def cases(self) -> set[str]:
        own = (series for series in self.report.series if series.agent.name == self.agent)
        return {case for series in own for case in series.cases.tolist()}


@dataclass(frozen=True)
class Change:
    before: Row
    after: Row
    row: Row
    paired: Series | None
    """The differences, case by case. A tournament has none."""
    extremes: tuple[Series, Series] | None = None
    """The differences if every missing value counts against the later side, and if for it."""


@dataclass(frozen=True)
class Pair:
    before: ComparedAgent
    after: ComparedAgent

    differences: Sequence[str]
    """The settings that differ between the runs. A change may come from them, not the agent."""
    changed: Sequence[str]
    """The cases that are not paired, since the agent saw them differently."""

    @property
    def notes(self) -> Iterator[str]:
        suite = self.after.report.suite.name
        for why, cases in self.unpaired_cases:
            yield f"Left out of {self.after.agent}'s {suite} ({why}): {cases}."

    @property
    def unpaired_cases(self) -> Iterator[tuple[str, str]]:
        """Each reason for not pairing some cases, with their count and their ids."""
        old, new = self.before.cases, self.after.cases
        for why, cases in (
            ("changed", old & new & {*self.changed}),
            ("only in the earlier run", old - new),
            ("only in the later run", new - old),
        ):
            if cases:
                named = excerpt(", ".join(sorted(cases)), _LONGEST_LIST)
                yield why, f"{counted(len(cases), self.after.report.suite.case_noun)} ({named})"

    def changes(self) -> Iterator[Change]:
        old_rows = _keyed(self.before.report.rows, self.before.agent)
        new_rows = _keyed(self.after.report.rows, self.after.agent)
        old, new = _keyed_series(self.before), _keyed_series(self.after)
        for key, after in new_rows.items():
            if (before := old_rows.get(key)) and not after.versus:
                if key in new:
                    yield self._paired(before, after, old[key], new[key])
                else:
                    yield Change(before, after, self.unpaired(before, after), None)

    def _paired(self, before: Row, after: Row, old: Series, new: Series) -> Change:
        cases, first, _ = np.intersect1d(new.cases, old.cases, return_indices=True)
        alike = ~np.isin(cases, self.changed)
        cases, first = cases[alike], first[alike]

        def by_case(series: Series, values: Values) -> Values:
            known, index = np.unique(series.cases, return_inverse=True)
            with np.errstate(invalid="ignore"):
                totals = np.bincount(index, np.nan_to_num(values))
                counts = np.bincount(index, ~np.isnan(values))
                means: Values = totals / counts
            return means[np.searchsorted(known, cases)]

        def difference(later: Values, earlier: Values) -> Series:
            values = by_case(new, later) - by_case(old, earlier)
            return replace(
                new,
                metric=f"{new.metric}_change",
                cases=cases,
                clusters=new.clusters[first],
                values=values,
                lost=np.zeros(len(cases)),
                versus=self.before.agent,
            )

        paired = difference(new.values, old.values)
        old_lowest, old_highest = old.extremes()
        new_lowest, new_highest = new.extremes()
        extremes = (difference(new_lowest, old_highest), difference(new_highest, old_lowest))
        return Change(before, after, row_of(after.suite, paired), paired, extremes)

    def unpaired(self, before: Row, after: Row, comparisons: int = 1) -> Row:
        if comparisons > 1:
            before = self.before.report.widened(before, comparisons)
            after = self.after.report.widened(after, comparisons)
        row = replace(
            after,
            metric=f"{after.metric}_change",
            versus=self.before.agent,
            value=None,
            low=None,
            high=None,
        )
        if before.value is None or after.value is None:
            return replace(row, n=0)
        change = after.value - before.value
        row = replace(row, value=change, missing=after.missing + before.missing)
        if before.low is None or before.high is None or after.low is None or after.high is None:
            return row
        below = hypot(after.value - after.low, before.high - before.value)
        above = hypot(after.high - after.value, before.value - before.low)
        return replace(row, low=change - below, high=change + above)


def _key(figure: Row | Series) -> tuple[str, ...]:
    return (figure.metric, *(f"{key}={value}" for key, value in figure.where.items()))


def _keyed(rows: Sequence[Row], agent: str) -> dict[tuple[str, ...], Row]:
    return {_key(row): row for row in rows if row.agent == agent}


def _keyed_series(side: ComparedAgent) -> dict[tuple[str, ...], Series]:
    return {
        _key(series): series for series in side.report.series if series.agent.name == side.agent
    }


def pairs(
    before: Sequence[Baseline],
    after: Sequence[SuiteReport],
    names: Sequence[str],
    *,
    unlike: bool,
) -> list[Pair]:
    """`names` is empty, or gives the earlier agent and the later."""
    earlier = {baseline.report.setup.suite: baseline for baseline in before}
    matched = [
        pair_of(old, ComparedAgent(old.report, first), ComparedAgent(new, second), unlike=unlike)
        for new in after
        if (old := earlier.get(new.setup.suite))
        for first, second in _matched(old.report, new, names)
    ]
    if not matched:
        old_reports = [baseline.report for baseline in before]
        for name, reports in zip(names, (old_reports, after), strict=False):
            known: Mapping[str, None] = {
                agent: None for report in reports for agent in report.agents
            }
            if name not in known:
                raise InputError(unknown("agent", name, known))
        raise InputError(
            "the runs share no suite and agent. To pair two agents, give -a OLD -a NEW."
        )
    for pair in matched:
        if (differences := ", ".join(pair.differences)) and not unlike:
            raise InputError(
                f"in {pair.after.report.setup.suite}, the two sides differ in: {differences}. Run "
                "both in the same way, or give --allow-unlike to pair them by case id anyway."
            )
    return matched


def pair_of(
    baseline: Baseline, before: ComparedAgent, after: ComparedAgent, *, unlike: bool
) -> Pair:
    old, new = before.report, after.report
    differences = dict(old.setup.differences(new.setup))
    differences.pop("seed", None)
    # Changed cases can be left out only where figures are made case by case.
    if baseline.alike and (not baseline.changed or (new.series and not unlike)):
        differences.pop("data", None)
    elif baseline.changed:
        differences["data"] = (old.setup.data, new.setup.data)
    judges = old.scorers.get(before.agent), new.scorers.get(after.agent)
    if _judges_differ(*judges):
        differences["judge"] = judges
    return Pair(before, after, [*differences], () if unlike else baseline.changed)


def _judges_differ(old: AgentSpec | None, new: AgentSpec | None) -> bool:
    if old and new:
        return bool(old.differences(new))
    return old is not None or new is not None


def _matched(old: SuiteReport, new: SuiteReport, names: Sequence[str]) -> list[tuple[str, str]]:
    if names:
        first, last = names[0], names[-1]
        return [(first, last)] if first in old.agents and last in new.agents else []
    earlier, later = old.current, new.current
    if len(earlier) == len(later) == 1:
        return [(earlier[0], later[0])]
    return [(name, name) for name in later if name in earlier]
