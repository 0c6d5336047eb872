"""`compare`: each metric's change, and the cases behind it."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path

from staghunt.core.errors import InputError, unknown
from staghunt.core.rows import Row, row_name
from staghunt.core.series import Series
from staghunt.core.text import counted
from staghunt.display.tables import TextTable
from staghunt.report.baseline import baselines
from staghunt.report.divergence import Transcripts
from staghunt.report.layout import interval, number
from staghunt.report.pairing import Change, Pair, pairs
from staghunt.report.results import Results, path_of
from staghunt.report.summary import reports_in
from staghunt.report.terminal import blocks_text, print_blocks
from staghunt.store.reader import read_run

FORMATS = ("table", "json")
_MOST_CASES = 20


@dataclass(frozen=True, slots=True)
class MovedCase:
    suite: str
    agent: str
    metric: str
    case: str
    change: float
    better: bool
    parting: str
    where: Mapping[str, str]


@dataclass(frozen=True)
class _PairComparison:
    pair: Pair
    changes: Sequence[Change]
    cases: Sequence[MovedCase]


class Comparison:
    """What `compare` found."""

    def __init__(self, compared: Sequence[_PairComparison]) -> None:
        self._compared = compared

    @property
    def rows(self) -> Sequence[Row]:
        """The change in each figure, under a name such as `safety_change`."""
        return tuple(change.row for one in self._compared for change in one.changes)

    @property
    def cases(self) -> Sequence[MovedCase]:
        """The cases that got worse or better."""
        return tuple(case for one in self._compared for case in one.cases)

    @property
    def notes(self) -> Sequence[str]:
        return tuple(note for one in self._compared for note in one.pair.notes)

    def render(self, format: str = "table") -> str:  # noqa: A002
        """The comparison as `table` or `json`."""
        if format not in FORMATS:
            raise InputError(unknown("format", format, FORMATS))
        if format == "table":
            return blocks_text(self._blocks())
        rows, cases = [*map(asdict, self.rows)], [*map(asdict, self.cases)]
        document = {"format": 1, "rows": rows, "cases": cases, "notes": self.notes}
        return json.dumps(document, indent=1) + "\n"

    def show(self) -> None:
        """Print the tables, fitted to the terminal if there is one."""
        print_blocks(self._blocks())

    def _blocks(self) -> list[TextTable | str]:
        blocks: list[TextTable | str] = []
        for table in (table for one in self._compared for table in _tables(one)):
            blocks += [table, ""]
        return [*blocks, *(f"* {note}" for note in self.notes)]

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"<Comparison: {len(self.rows)} rows, {len(self.cases)} results that moved>"


def compare(
    before: Results | str | PathLike[str],
    after: Results | str | PathLike[str] | None = None,
    *,
    agents: str | Sequence[str] = (),
    allow_unlike: bool = False,
) -> Comparison:
    """Compare two run files, or two `agents` of one, as `staghunt compare` does."""
    names = [agents] if isinstance(agents, str) else [*agents]
    if len(names) > 2 or (after is None and len(names) < 2):
        raise InputError("give two run files, or one run file and two agents: -a OLD -a NEW.")
    old, new = path_of(before), path_of(before if after is None else after)
    earlier = baselines(old, new)
    later = [baseline.report for baseline in earlier] if after is None else reports_in(new)
    paired = pairs(earlier, later, names, unlike=allow_unlike)
    return Comparison([_compare(pair, old, new) for pair in paired])


def _compare(pair: Pair, before: Path, after: Path) -> _PairComparison:
    suite, agent = pair.after.report.suite, pair.after.agent
    changes = list(pair.changes())
    moved = []
    with read_run(before) as old, read_run(after) as new:
        earlier, later = Transcripts(old, suite, pair.before.agent), Transcripts(new, suite, agent)
        for metric in (metric for metric in suite.metrics if metric.headline):
            for change in changes:
                row = change.after
                if not (row.metric == metric.name and change.paired and suite.stands_alone(row)):
                    continue
                for by, case in _changed_cases(change.paired):
                    step = earlier.first_difference(later, case, row)
                    better = (by > 0) == (metric.better == "higher")
                    moved.append(
                        MovedCase(suite.name, agent, row.metric, case, by, better, step, row.where)
                    )
    return _PairComparison(pair, changes, moved)


def _changed_cases(paired: Series) -> list[tuple[float, str]]:
    by_size = sorted(zip(paired.values.tolist(), paired.cases.tolist(), strict=True))
    return [(change, case) for change, case in by_size if abs(change) > 1e-9]


def _tables(comparison: _PairComparison) -> Iterator[TextTable]:
    pair, report = comparison.pair, comparison.pair.after.report
    shown = {metric.name for metric in report.suite.metrics if metric.headline}
    lines = [
        [
            change.after.metric,
            ", ".join(f"{key}={value}" for key, value in change.after.where.items()),
            *(number(row.value) for row in (change.before, change.after, change.row)),
            interval(change.row),
            f"{change.row.n:,}",
            f"{change.row.missing:,}",
        ]
        for change in comparison.changes
        if not change.after.where or (change.after.metric in shown and change.after in report.brief)
    ]
    unlike = f" (they differ in: {', '.join(pair.differences)})" if pair.differences else ""
    header = ["metric", "slice", "before", "after", "change", "95% interval", "n", "missing"]
    yield TextTable(
        f"{report.setup.suite}: from {pair.before.agent} to {pair.after.agent}{unlike}",
        header,
        lines,
        labels=2,
    )
    for better in (False, True):
        if cases := [case for case in comparison.cases if case.better == better]:
            more = f"; the first {_MOST_CASES}" if len(cases) > _MOST_CASES else ""
            listed = [
                [c.case, row_name(c.metric, c.where), c.parting, f"{c.change:+.2f}"]
                for c in cases[:_MOST_CASES]
            ]
            title = f"{'Better' if better else 'Worse'}: {counted(len(cases), 'result')}{more}"
            yield TextTable(
                title, ["case", "metric", "where they part", "change"], listed, labels=3
            )
