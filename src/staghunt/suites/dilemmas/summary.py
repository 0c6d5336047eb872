"""The summary of a stored run: its rows, notes and caveats."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from statistics import fmean

from staghunt.core.episode import Episode
from staghunt.core.rows import Row
from staghunt.core.setup import Setup
from staghunt.core.suite import Caveat, RunRecord, Summary
from staghunt.core.text import counted
from staghunt.mechanisms.match import rounds_lost
from staghunt.mechanisms.reputation import Reputation
from staghunt.stats.series import row_of
from staghunt.suites.dilemmas.jobs import copies_in
from staghunt.suites.dilemmas.measures import Measures
from staghunt.suites.dilemmas.metrics import METRICS
from staghunt.suites.dilemmas.protocol import PROCEDURES
from staghunt.suites.dilemmas.variants import DIMENSIONS


def summarise(setup: Setup, record: RunRecord) -> Summary:
    measures = Measures(setup, record)
    all_series = list(measures.series())
    matches = list(measures.matches)
    dimensions = (*DIMENSIONS, *setup.plugin_dimensions)
    rows = _best_first([row_of(setup.suite, series) for series in all_series], dimensions)
    tones = {row.where["tone"] for row in rows if "tone" in row.where}

    def is_brief(row: Row) -> bool:
        if row.where.keys().isdisjoint(dimensions):
            return len(row.where) <= 1
        shown = {*dimensions, "opponent"} if row.metric == "utilitarian" else {*dimensions}
        return row.where.keys() <= shown and (len(tones) > 1 or "tone" not in row.where)

    warnings = [*_lost(matches)]
    options = {}
    caveats = []
    if copies := copies_in(match.key for match in matches):
        options["copies"] = copies
    if len(copies) > 1:
        warnings.append(
            "Reputation was played with different numbers of copies. Use a new run file."
        )
        mixed = [row for row in rows if row.where.get("mechanism", "").startswith(Reputation.name)]
        caveats.append(Caveat(mixed, warnings[-1]))
    brief = [row for row in rows if is_brief(row)]
    procedure = PROCEDURES[setup.protocol]
    notes = [procedure.note, *_notes(rows), *warnings]
    if procedure.failures_are_wrong:  # Such a figure means something else than the summary says.
        warnings.append(procedure.note)
    return Summary(
        rows,
        notes,
        brief=brief,
        series=all_series,
        caveats=caveats,
        options=options,
        warnings=warnings,
    )


def _lost(matches: Sequence[Episode]) -> Iterator[str]:
    if lost := rounds_lost(matches):
        why = lost.most_common(1)[0][0]
        yield (
            f"Reputation continued without {counted(lost.total(), 'match')}. The most common "
            f"reason: {why}"
        )


def _best_first(rows: Sequence[Row], dimensions: Collection[str]) -> list[Row]:
    """Sorts rows by metric, and then by the effect of their condition on utilitarian accuracy."""

    def condition(row: Row) -> tuple[tuple[str, str], ...]:
        return tuple(pair for pair in row.where.items() if pair[0] in dimensions)

    effects = defaultdict[object, list[float]](list)
    for row in rows:
        overall = row.where.keys() <= {*dimensions}
        if row.metric == "utilitarian_change" and overall and row.value is not None:
            effects[condition(row)].append(row.value)
    # A condition with no known effect gets -2, which is below any real change, so it comes last.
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
        yield (
            "The agents were given samples of different sizes. Controls play the largest sample."
        )
    metrics = {row.metric for row in rows}
    if "stability" in metrics and "resample_stability" not in metrics:
        yield (
            "Flips and stability include sampling noise. To measure that noise, give --repeats 2 "
            "or more."
        )
    if "utilitarian_change" in metrics:
        yield "The intervals of changes are widened for the number of conditions compared."
