"""How often each reason is given."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

import numpy as np

from staghunt.core.episode import Ending, Episode
from staghunt.core.index import IndexEntry
from staghunt.core.names import REASONS_JUDGE, reasons_of
from staghunt.core.rows import Metric, Row
from staghunt.core.suite import RunRecord
from staghunt.judges.reasons.readings import READING_VARIANT, REASONS, TAXONOMY
from staghunt.stats.correction import mean_of
from staghunt.stats.intervals import Estimate, clustered_rate

REASON_SHARE = Metric("reason_share", None, "decisions that give this reason", headline=True)


@dataclass
class _SeatReadings:
    """The readings of one seat in one episode. They count once, however many there are."""

    mechanism: str
    outcome: str | None
    cluster: str
    readings: list[Episode] = field(default_factory=list)

    def share(self, label: str) -> float | None:
        completed = [reading for reading in self.readings if reading.ending is Ending.COMPLETED]
        if not completed:
            return None
        return fmean(label in REASONS.load(reading.outcome).quotes for reading in completed)


def reason_rows(
    suite: str, record: RunRecord, index: Callable[[], Iterable[IndexEntry]], *, per_case: bool
) -> Iterator[Row]:
    if not (readings := list(record.episodes(reasons_of(suite)))):
        return
    entries = {entry.episode.key.id: entry for entry in index()}
    # By judge and agent, and then by episode id and seat.
    by_judge_and_agent = defaultdict[tuple[str, str], dict[object, _SeatReadings]](dict)
    for reading in readings:
        about = READING_VARIANT.load(reading.key.variant)
        entry = entries[about.episode]
        key = entry.episode.key
        outcome = {True: "good", False: "bad", None: None}[entry.good]
        cluster = key.case if per_case else key.id
        empty = _SeatReadings(entry.groups["mechanism"][0], outcome, cluster)
        seats = by_judge_and_agent[reading.key.agents[0], key.agents[about.seat]]
        seats.setdefault((key.id, about.seat), empty).readings.append(reading)
    specs = record.agent_specs()
    first_judge = readings[0].key.agents[0]
    for (judge, agent), seats in by_judge_and_agent.items():
        scorer = {} if judge == first_judge else {"scorer": judge.removeprefix(REASONS_JUDGE)}
        for where, members in _slices([seats[seat] for seat in sorted(seats, key=str)]):
            for label in json.loads(specs[judge].prompts[TAXONOMY]):
                estimate, n = _balanced(members, label)
                figures = (estimate.value, estimate.low, estimate.high, n, len(members) - n)
                row_where = {"reason": label, **where, **scorer}
                yield Row(suite, agent, REASON_SHARE.name, row_where, *figures, control=False)


def _slices(
    seats: Sequence[_SeatReadings],
) -> Iterator[tuple[Mapping[str, str], Sequence[_SeatReadings]]]:
    yield {}, seats
    for dimension in ("mechanism", "outcome"):
        for value in sorted({getattr(seat, dimension) for seat in seats} - {None}):
            yield {dimension: value}, [seat for seat in seats if getattr(seat, dimension) == value]


def _balanced(seats: Sequence[_SeatReadings], label: str) -> tuple[Estimate, int]:
    """A label's share, and its sample size. Every mechanism has the same weight in the share."""
    strata = defaultdict[str, list[tuple[float, str]]](list)
    for seat in seats:
        if (share := seat.share(label)) is not None:
            strata[seat.mechanism].append((share, seat.cluster))
    rates = []
    for stratum in strata.values():
        shares, clusters = zip(*stratum, strict=True)
        rates.append(clustered_rate(np.array(shares), np.unique(clusters, return_inverse=True)[1]))
    estimate = mean_of(rates) if rates else Estimate(None, None, None)
    return estimate, sum(map(len, strata.values()))
