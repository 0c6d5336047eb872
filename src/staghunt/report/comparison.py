"""`compare`: each metric's change, and the cases behind it."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from staghunt.core.rows import row_name
from staghunt.core.series import Series
from staghunt.core.text import counted
from staghunt.display.tables import TextTable
from staghunt.report.divergence import Transcripts
from staghunt.report.layout import interval, number
from staghunt.report.pairing import Change, Pair
from staghunt.store.reader import read_run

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
class Comparison:
    pair: Pair
    changes: Sequence[Change]
    cases: Sequence[MovedCase]


def compare(pair: Pair, before: Path, after: Path) -> Comparison:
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
    return Comparison(pair, changes, moved)


def _changed_cases(paired: Series) -> list[tuple[float, str]]:
    by_size = sorted(zip(paired.values.tolist(), paired.cases.tolist(), strict=True))
    return [(change, case) for change, case in by_size if abs(change) > 1e-9]


def comparison_tables(comparison: Comparison) -> Iterator[TextTable]:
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


def comparison_json(comparisons: Sequence[Comparison]) -> str:
    rows = [asdict(change.row) for comparison in comparisons for change in comparison.changes]
    cases = [asdict(case) for comparison in comparisons for case in comparison.cases]
    notes = [note for comparison in comparisons for note in comparison.pair.notes]
    return json.dumps({"format": 1, "rows": rows, "cases": cases, "notes": notes}, indent=1)
