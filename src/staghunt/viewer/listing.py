"""Filtering and ordering the viewer's list of episodes."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from staghunt.core.contributions import Contribution, RowKey
from staghunt.core.index import IndexEntry
from staghunt.core.names import ALL
from staghunt.core.rows import Row
from staghunt.report.summary import UNPLAYED, Report
from staghunt.suites.base import Suite

PAGE = 100
UNSCORED = "unscored"
ONLY = "only."
"""In a figure's address, a dimension names the figure. A filter on its list has this prefix."""

_NOT_DIMENSIONS = ("suite", "agent", "metric", "verdict", "ending", "q", "from")


def link_to(report: Report, row: Row) -> str | None:
    """The address of a row's episodes, or None for a computed control, which has no episodes."""
    (suite,) = (s for s in report.suites if s.suite.name == row.suite)
    if row.agent not in (*suite.agents, ALL):
        return None
    query = {"suite": row.suite, "agent": row.agent, "metric": row.metric, **row.where}
    return f"/episodes?{urlencode(query)}"


def row_in(query: Mapping[str, str], suite: Suite) -> RowKey | None:
    """The figure that an address names, if it names both an agent and a metric."""
    metric = next((m for m in suite.metrics if m.name == query.get("metric")), None)
    if metric is None or not query.get("agent"):
        return None
    where = {
        name: value
        for name, value in query.items()
        if value and name not in _NOT_DIMENSIONS and not name.startswith(ONLY)
    }
    return RowKey(query["agent"], metric, where)


def _field(row: RowKey | None, name: str) -> str:
    """The name of a filter in an address."""
    return ONLY + name if row and name not in {"verdict", "ending"} else name


def _facets(entry: IndexEntry) -> Mapping[str, Collection[str]]:
    return {
        "agent": entry.episode.key.agents,
        "verdict": entry.verdicts or (UNSCORED,),
        "ending": (entry.episode.ending or UNPLAYED,),
        **entry.groups,
    }


@dataclass(frozen=True)
class Listing:
    row: RowKey | None
    """The figure that the list explains, if any."""
    choices: Mapping[str, Sequence[str]]
    """The values that each filter can take."""
    chosen: Mapping[str, str]
    lines: Sequence[Contribution]
    """The episodes that pass the filters, in order."""

    def field(self, name: str) -> str:
        return _field(self.row, name)

    @property
    def against(self) -> int:
        return sum(line.against for line in self.lines)

    @property
    def order(self) -> str | None:
        """The order in words, or None if the results are all alike."""
        known = (line.value for line in self.lines if line.value is not None)
        first = next(known, None)
        if all(value == first for value in known):
            return None
        return "the highest first" if _is_neutral(self.row, self.lines) else "the worst first"

    def differing(self, lines: Sequence[Contribution]) -> list[str]:
        """Which of the dimensions, the agents and the repeat are not the same in all `lines`."""
        seen = defaultdict[str, set[object]](set)
        names = dict.fromkeys(name for line in lines for name in line.entry.groups)
        for line in lines:
            key = line.entry.episode.key
            for name in names:
                seen[name].add(line.entry.groups.get(name, ()))
            seen["repeat"].add(key.repeat)
            seen["agent"].add(key.agents)
        return [name for name, values in seen.items() if len(values) > 1]


def _is_neutral(row: RowKey | None, lines: Iterable[Contribution]) -> bool:
    """Whether no result is better than another."""
    return row is not None and row.metric.better is None and not any(one.against for one in lines)


def by_own_verdicts(entries: Iterable[IndexEntry]) -> Iterable[Contribution]:
    """The lines of a list that explains no figure."""
    for entry in entries:
        value = entry.good if entry.grade is None or entry.good is None else entry.grade
        yield Contribution(entry, value, entry.good is False, evidence=entry.evidence)


class EpisodeList:
    """Some episodes, put in order once so that filtering them is quick."""

    def __init__(self, lines: Iterable[Contribution], row: RowKey | None = None) -> None:
        lines = list(lines)
        neutral = _is_neutral(row, lines)
        falling = neutral or (row is not None and row.metric.better == "lower")

        def position(line: Contribution) -> tuple[object, ...]:
            """Those against come first. Then come the unscored, which may hide more."""
            if line.value is None:
                return 3 if neutral else 1, 0, line.entry.episode.key.case
            value = -line.value if falling else line.value
            return 0 if line.against else 2, value, line.entry.episode.key.case

        self._row, self._lines = row, sorted(lines, key=position)
        # Many episodes share their filter values, so each kind is tested only once.
        self._kinds: dict[object, IndexEntry] = {}
        self._kind_of = []
        for line in self._lines:
            entry, episode = line.entry, line.entry.episode
            kind = id(entry.groups), episode.key.agents, episode.ending, entry.verdicts
            self._kind_of.append(id(self._kinds.setdefault(kind, entry)))
        choices = defaultdict[str, set[str]](set)
        for entry in self._kinds.values():
            for name, values in _facets(entry).items():
                choices[name].update(values)
        self._choices = {name: values for name, values in choices.items() if values}

    def filtered(self, query: Mapping[str, str], matching_ids: Collection[str]) -> Listing:
        """Filters that these episodes lack are ignored. `matching_ids` comes from a text search."""
        choices = dict(self._choices)
        if self._row:
            choices.pop("metric", None)
        elif query.get("opponent") and choices:
            choices["opponent"] = choices["agent"]
        chosen = {name: value for name in choices if (value := query.get(_field(self._row, name)))}
        if chosen.get("agent") == ALL:
            del chosen["agent"]
        if chosen.get("metric") not in choices.get("metric", ()):
            chosen.pop("metric", None)
        passing = {id(entry) for entry in self._kinds.values() if _passes(entry, chosen)}
        kept = [o for o, kind in zip(self._lines, self._kind_of, strict=True) if kind in passing]
        if words := query.get("q", "").strip().casefold():
            keys = ((line, line.entry.episode.key) for line in kept)
            kept = [o for o, key in keys if key.id in matching_ids or words in key.case.casefold()]
        if metric := chosen.get("metric"):
            kept.sort(key=lambda line: metric not in line.entry.failed)
        # A chosen value stays in the form even if no episode has it.
        offered = {
            name: sorted({*values, chosen.get(name, min(values))}, key=lambda text: text.zfill(2))
            for name, values in choices.items()
        }
        return Listing(self._row, offered, chosen, kept)


def _passes(entry: IndexEntry, chosen: Mapping[str, str]) -> bool:
    facets = {"opponent": _opponents(entry, chosen), **_facets(entry)}
    return all(value in facets.get(name, ()) for name, value in chosen.items())


def _opponents(entry: IndexEntry, chosen: Mapping[str, str]) -> Collection[str]:
    """Those in the other seats. A one-seat episode counts for every opponent."""
    agents = list(entry.episode.key.agents)
    if len(agents) == 1:
        return [chosen.get("opponent", "")]
    if chosen.get("agent") in agents:
        agents.remove(chosen["agent"])
    return agents
