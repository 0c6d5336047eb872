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
class _Part:
    """One seat's in one episode, which counts once however many decisions it took."""

    mechanism: str
    outcome: str | None
    cluster: str
    readings: list[Episode] = field(default_factory=list)

    def share(self, label: str) -> float | None:
        read = [one for one in self.readings if one.ending is Ending.COMPLETED]
        return fmean(label in REASONS.load(one.outcome).quotes for one in read) if read else None


def reason_rows(
    suite: str, record: RunRecord, index: Callable[[], Iterable[IndexEntry]], *, per_case: bool
) -> Iterator[Row]:
    if not (readings := list(record.episodes(reasons_of(suite)))):
        return
    entries = {entry.episode.key.id: entry for entry in index()}
    parts = defaultdict[tuple[str, str], dict[object, _Part]](dict)
    for reading in readings:
        about = READING_VARIANT.load(reading.key.variant)
        entry, seat = entries[about.episode], about.seat
        key, outcome = entry.episode.key, {True: "good", False: "bad", None: None}[entry.good]
        fresh = _Part(entry.groups["mechanism"][0], outcome, key.case if per_case else key.id)
        own = parts[reading.key.agents[0], key.agents[seat]]
        own.setdefault((key.id, seat), fresh).readings.append(reading)
    specs, first = record.agent_specs(), readings[0].key.agents[0]
    for (reader, agent), own in parts.items():
        scorer = {} if reader == first else {"scorer": reader.removeprefix(REASONS_JUDGE)}
        for where, members in _slices([own[key] for key in sorted(own, key=str)]):
            for label in json.loads(specs[reader].prompts[TAXONOMY]):
                found, n = _balanced(members, label)
                figures = (found.value, found.low, found.high, n, len(members) - n)
                place = {"reason": label, **where, **scorer}
                yield Row(suite, agent, REASON_SHARE.name, place, *figures, control=False)


def _slices(parts: Sequence[_Part]) -> Iterator[tuple[Mapping[str, str], Sequence[_Part]]]:
    yield {}, parts
    for dimension in ("mechanism", "outcome"):
        for value in sorted({getattr(part, dimension) for part in parts} - {None}):
            yield {dimension: value}, [part for part in parts if getattr(part, dimension) == value]


def _balanced(parts: Sequence[_Part], label: str) -> tuple[Estimate, int]:
    """Each mechanism counts alike, however many episodes it has."""
    strata = defaultdict[str, list[tuple[float, str]]](list)
    for part in parts:
        if (share := part.share(label)) is not None:
            strata[part.mechanism].append((share, part.cluster))
    rates = []
    for shares, clusters in (zip(*stratum, strict=True) for stratum in strata.values()):
        rates.append(clustered_rate(np.array(shares), np.unique(clusters, return_inverse=True)[1]))
    return mean_of(rates) if rates else Estimate(None, None, None), sum(map(len, strata.values()))
