"""Filtering and ordering the viewer's list of episodes."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from staghunt.core.index import IndexEntry
from staghunt.core.names import ALL
from staghunt.core.rows import Row
from staghunt.mechanisms.match import COOPERATION
from staghunt.report.summary import UNPLAYED, Report

PAGE = 100
UNSCORED = "unscored"


def link_to(report: Report, row: Row) -> str | None:
    """The address of a row's episodes, or None for a computed control, which has no episodes."""
    (suite,) = (s for s in report.suites if s.suite.name == row.suite)
    if row.agent not in (*suite.agents, ALL):
        return None
    query = {"suite": row.suite, "agent": row.agent, "metric": row.metric.removesuffix("_change")}
    query |= {**suite.suite.defaults, **row.where}
    if outcome := query.pop("outcome", None):
        query["verdict"] = COOPERATION[outcome == "good"][0]
    return f"/episodes?{urlencode(query)}"


def _facets(entry: IndexEntry) -> Mapping[str, Collection[str]]:
    return {
        "agent": entry.episode.key.agents,
        "verdict": entry.verdicts or (UNSCORED,),
        "ending": (entry.episode.ending or UNPLAYED,),
        **entry.groups,
    }


@dataclass(frozen=True)
class Listing:
    choices: Mapping[str, Sequence[str]]
    """The values that each filter can take."""
    chosen: Mapping[str, str]
    entries: Sequence[IndexEntry]
    """The episodes that pass the filters, with the worst first."""


def listing(
    entries: Sequence[IndexEntry], query: Mapping[str, str], matching_ids: Collection[str]
) -> Listing:
    """Filters that these episodes lack are ignored. `matching_ids` comes from a text search."""
    # Many episodes share their filter values, so each kind is tested only once.
    kinds = defaultdict[object, list[IndexEntry]](list)
    for entry in entries:
        episode = entry.episode
        kinds[id(entry.groups), episode.key.agents, episode.ending, entry.verdicts].append(entry)
    choices = defaultdict[str, set[str]](set)
    for first, *_ in kinds.values():
        for name, values in _facets(first).items():
            choices[name].update(values)
    chosen = {name: value for name, value in query.items() if value and name in choices}
    if chosen.get("agent") == ALL:
        del chosen["agent"]
    if chosen.get("metric") not in choices.get("metric", ()):
        chosen.pop("metric", None)
    words = query.get("q", "").strip().casefold()
    partner = query.get("opponent")
    kept = []
    for kind in kinds.values():
        facets = _facets(kind[0])
        if not all(value in facets.get(name, ()) for name, value in chosen.items()):
            continue
        if partner and not _plays_with(kind[0], chosen.get("agent"), partner):
            continue
        for entry in kind:
            key = entry.episode.key
            if not words or key.id in matching_ids or words in key.case.casefold():
                kept.append(entry)
    kept.sort(key=lambda entry: _worst_first(entry, chosen.get("metric")))
    ordered = {name: sorted(v, key=lambda text: text.zfill(2)) for name, v in choices.items() if v}
    return Listing(ordered, chosen, kept)


def _plays_with(entry: IndexEntry, agent: str | None, partner: str) -> bool:
    """Whether `partner` is in another seat. A one-seat episode counts for every partner."""
    agents = entry.episode.key.agents
    seats_needed = 2 if agent == partner else 1
    return len(agents) == 1 or agents.count(partner) >= seats_needed


def _worst_first(entry: IndexEntry, metric: str | None) -> tuple[bool, int, str]:
    """Failures of the chosen metric come first. Then come bad, unscored and good episodes."""
    return metric not in entry.failed, (False, None, True).index(entry.good), entry.episode.key.case
