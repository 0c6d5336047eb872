"""The way back from a figure to the episodes that it is made from."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from staghunt.core.episode import EpisodeKey
from staghunt.core.index import Groups, IndexEntry
from staghunt.core.names import ALL
from staghunt.core.rows import Metric
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord

_ROUNDING = 1e-9


class Contribution(NamedTuple):
    """What one episode gives to one figure."""

    entry: IndexEntry
    value: float | None
    """None if the episode is missing from the figure."""
    against: bool = False
    """Whether it makes the figure worse than it could be."""
    word: str = ""
    """The value in a word, if there is one for it."""
    evidence: str = ""


@dataclass(frozen=True)
class RowKey:
    """What names a figure."""

    agent: str
    metric: Metric
    where: Mapping[str, str]

    def is_of(self, agent: str) -> bool:
        return self.agent in {agent, ALL}

    def rate(
        self, entry: IndexEntry, value: float | None, word: str = "", evidence: str = ""
    ) -> Contribution:
        """A contribution to a rate. Any value but the best one, 1 or 0, counts against a rate."""
        if value is None:
            return Contribution(entry, None, evidence=evidence)
        shortfall = {"higher": 1 - value, "lower": value, None: 0}[self.metric.better]
        return Contribution(entry, value, shortfall > _ROUNDING, word, evidence)

    def changes(
        self,
        before: Iterable[Contribution],
        after: Iterable[Contribution],
        pair_of: Callable[[EpisodeKey], Hashable] = lambda key: key.case,
    ) -> Iterator[Contribution]:
        """Contributions to a paired change. Both sides of a pair have the pair's change."""
        pairs = defaultdict[Hashable, tuple[list[Contribution], ...]](lambda: ([], []))
        for side, contributions in enumerate((before, after)):
            for one in contributions:
                pairs[pair_of(one.entry.episode.key)][side].append(one)
        sign = {"higher": -1, "lower": 1, None: 0}[self.metric.better]
        for earlier, later in filter(all, pairs.values()):
            old, new = _mean(earlier), _mean(later)
            for one in (*later, *earlier):
                own = ", ".join(filter(None, (one.word, one.evidence)))
                if old is None or new is None or one.value is None:
                    yield Contribution(one.entry, None, evidence=own)
                else:
                    change = round(new - old, 9)
                    own = own if one.word else ", ".join(filter(None, (f"{one.value:z.3g}", own)))
                    evidence = f"From {old:z.3g} to {new:z.3g}. This episode: {own}"
                    word = f"{change:+.3g}" if change else "no change"
                    yield Contribution(one.entry, change, sign * change > 0, word, evidence)

    def without(self, *dimensions: str) -> "RowKey":
        return replace(self, where={k: v for k, v in self.where.items() if k not in dimensions})


def _mean(contributions: Iterable[Contribution]) -> float | None:
    values = [one.value for one in contributions if one.value is not None]
    return fmean(values) if values else None


def in_slice(
    entries: Iterable[IndexEntry], where: Mapping[str, str], pooled: Collection[str] | None = None
) -> Iterator[IndexEntry]:
    """The entries that have every value of `where`.

    With `pooled`, an entry may have no other dimension than those of `where` and these. So a row
    that names no setting of a mechanism leaves out the episodes that changed one.
    """

    def fits(groups: Groups) -> bool:
        named = all(value in groups.get(name, ()) for name, value in where.items())
        return named and (pooled is None or all(n in where or n in pooled for n in groups))

    known: dict[int, bool] = {}  # Many entries share their groups.
    for entry in entries:
        if id(entry.groups) not in known:
            known[id(entry.groups)] = fits(entry.groups)
        if known[id(entry.groups)]:
            yield entry


def by_verdict(
    setup: Setup, record: RunRecord, entries: Sequence[IndexEntry], row: RowKey
) -> Iterator[Contribution]:
    """The contributions in a suite whose one figure is the share of good episodes."""
    for entry in in_slice(entries, row.where):
        if row.is_of(entry.episode.key.agents[0]):
            yield row.rate(entry, entry.good, ", ".join(entry.verdicts), entry.evidence)
