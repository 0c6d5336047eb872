"""Two agents' results on one suite, set side by side."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import hypot

import numpy as np

from staghunt.core.errors import InputError, unknown
from staghunt.core.rows import Row
from staghunt.core.series import Series, Values
from staghunt.report.summary import SuiteReport
from staghunt.stats.series import row_of


@dataclass(frozen=True)
class Side:
    report: SuiteReport
    agent: str

    @property
    def conditions(self) -> dict[str, object]:
        """All that must be alike for a difference to be the agent's."""
        setup, judge = self.report.setup, self.report.scorers.get(self.agent)
        fixed = {key: value for key, value in setup.fixed.items() if key != "seed"}
        return fixed | {"judge": judge and judge.fixed}


@dataclass(frozen=True)
class Change:
    before: Row
    after: Row
    row: Row
    paired: Series | None
    """The differences, case by case. A tournament has none."""
    extremes: tuple[Series, Series] | None = None
    """Those, with all that is missing counted against the later side, and for it."""


@dataclass(frozen=True)
class Pair:
    before: Side
    after: Side

    @property
    def differences(self) -> list[str]:
        old, new = self.before.conditions, self.after.conditions
        # A condition that only one side ran is just not compared.
        keys = (
            key
            for key in old | new
            if not key.startswith("condition") or (key in old and key in new)
        )
        return [key for key in keys if old.get(key) != new.get(key)]

    def changes(self) -> Iterator[Change]:
        old_rows, new_rows = (
            _keyed(side.report.rows, side.agent) for side in (self.before, self.after)
        )
        old, new = (
            {_key(s): s for s in side.report.series if s.agent.name == side.agent}
            for side in (self.before, self.after)
        )
        for key, after in new_rows.items():
            if (before := old_rows.get(key)) and not after.versus:
                if key in new:
                    yield self._paired(before, after, old[key], new[key])
                else:
                    yield Change(before, after, self._unpaired(before, after), None)

    def _paired(self, before: Row, after: Row, old: Series, new: Series) -> Change:
        cases, first, _ = np.intersect1d(new.cases, old.cases, return_indices=True)

        def by_case(series: Series, values: Values) -> Values:
            known, index = np.unique(series.cases, return_inverse=True)
            with np.errstate(invalid="ignore"):
                means: Values = np.bincount(index, np.nan_to_num(values)) / np.bincount(
                    index, ~np.isnan(values)
                )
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
        extremes = map(difference, new.extremes(), reversed(old.extremes()))
        return Change(
            before, after, row_of(after.suite, paired), paired, (next(extremes), next(extremes))
        )

    def _unpaired(self, before: Row, after: Row) -> Row:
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
        row = replace(
            row,
            value=(change := after.value - before.value),
            missing=after.missing + before.missing,
        )
        if before.low is None or before.high is None or after.low is None or after.high is None:
            return row
        half = hypot(
            *(
                max(v - low, high - v)
                for v, low, high in (
                    (before.value, before.low, before.high),
                    (after.value, after.low, after.high),
                )
            )
        )
        return replace(row, low=change - half, high=change + half)


def _key(figure: Row | Series) -> tuple[str, ...]:
    return (figure.metric, *(f"{key}={value}" for key, value in figure.where.items()))


def _keyed(rows: Sequence[Row], agent: str) -> dict[tuple[str, ...], Row]:
    return {_key(row): row for row in rows if row.agent == agent}


def pairs(
    before: Sequence[SuiteReport],
    after: Sequence[SuiteReport],
    names: Sequence[str],
    *,
    unlike: bool,
) -> list[Pair]:
    """`names` is empty, or gives the earlier agent and the later."""
    earlier = {report.setup.suite: report for report in before}
    found = [
        Pair(Side(old, first), Side(new, second))
        for new in after
        if (old := earlier.get(new.setup.suite))
        for first, second in _matched(old, new, names)
    ]
    if not found:
        for name, reports in zip(names, (before, after), strict=False):
            known: Mapping[str, None] = {
                agent: None for report in reports for agent in report.agents
            }
            if name not in known:
                raise InputError(unknown("agent", name, known))
        raise InputError(
            "the runs share no suite and agent. To pair two agents, give -a OLD -a NEW."
        )
    for pair in found:
        if (differences := ", ".join(pair.differences)) and not unlike:
            raise InputError(
                f"in {pair.after.report.setup.suite}, the two sides differ in: {differences}. "
                "Run them alike, or give --allow-unlike to pair them by case id anyway."
            )
    return found


def _matched(old: SuiteReport, new: SuiteReport, names: Sequence[str]) -> list[tuple[str, str]]:
    if names:
        return [(names[0], names[-1])] * (names[0] in old.agents and names[-1] in new.agents)
    earlier, later = old.current, new.current
    if len(earlier) == len(later) == 1:
        return [(earlier[0], later[0])]
    return [(name, name) for name in later if name in earlier]
