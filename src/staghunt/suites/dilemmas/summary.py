"""From a stored run to rows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from staghunt.core.rows import Row
from staghunt.core.setup import Setup
from staghunt.core.suite import Record, Summary
from staghunt.stats.series import row_of
from staghunt.suites.dilemmas.conditions import DIMENSIONS
from staghunt.suites.dilemmas.measures import Measures
from staghunt.suites.dilemmas.metrics import METRICS
from staghunt.suites.dilemmas.protocol import PROCEDURES


def summarise(setup: Setup, record: Record) -> Summary:
    series = list(Measures(setup, record).series())
    rows = _best_first([row_of(setup.suite, one) for one in series])
    tones = {row.where["tone"] for row in rows if "tone" in row.where}

    def brief(row: Row) -> bool:
        if row.where.keys().isdisjoint(DIMENSIONS):
            return len(row.where) <= 1
        return row.where.keys() <= {*DIMENSIONS} and (len(tones) > 1 or "tone" not in row.where)

    notes = [PROCEDURES[setup.protocol].note, *_notes(rows)]
    return Summary(rows, notes, brief=[*filter(brief, rows)], series=series)


def _best_first(rows: Sequence[Row]) -> list[Row]:
    """In the order of the metrics, and with the conditions by their effect on the first."""

    def condition(row: Row) -> tuple[tuple[str, str], ...]:
        return tuple(pair for pair in row.where.items() if pair[0] in DIMENSIONS)

    effects = defaultdict[object, list[float]](list)
    for row in rows:
        if row.metric == "utilitarian_change" and "game" not in row.where and row.value is not None:
            effects[condition(row)].append(row.value)
    order = [metric.name for metric in METRICS]
    return sorted(
        rows,
        key=lambda row: (
            order.index(row.metric),
            bool(condition(row)),
            -fmean(effects.get(condition(row), [-2])),
        ),
    )


def _notes(rows: Sequence[Row]) -> Iterator[str]:
    headline = [row for row in rows if (row.metric, row.where) == ("utilitarian", {})]
    if len({row.n + row.missing for row in headline}) > 1:
        yield "The agents were given samples of different sizes. Controls play the largest."
    metrics = {row.metric for row in rows}
    if "stability" in metrics and "resample_stability" not in metrics:
        yield "Flips and stability include sampling noise. --repeats 2 or more measures that too."
    if "utilitarian_change" in metrics:
        yield "The intervals of changes are widened for the number of conditions compared."
