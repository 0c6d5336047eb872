"""Finding episodes."""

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
    """None for a control that was computed, and so has no episodes."""
    (suite,) = (one for one in report.suites if one.suite.name == row.suite)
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
    """The worst first."""


def listing(
    entries: Sequence[IndexEntry], query: Mapping[str, str], found: Collection[str]
) -> Listing:
    """A filter that these episodes do not have is passed over. `found` is what a search found."""
    # Episodes are many, and their kinds few.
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
    words, partner = query.get("q", "").strip().casefold(), query.get("opponent")
    kept = [
        entry
        for kind in kinds.values()
        if all(value in _facets(kind[0]).get(name, ()) for name, value in chosen.items())
        and (not partner or _plays_with(kind[0], chosen.get("agent"), partner))
        for entry in kind
        if not words or entry.episode.key.id in found or words in entry.episode.key.case.casefold()
    ]
    kept.sort(key=lambda entry: _worst_first(entry, chosen.get("metric")))
    ordered = {name: sorted(v, key=lambda text: text.zfill(2)) for name, v in choices.items() if v}
    return Listing(ordered, chosen, kept)


def _plays_with(entry: IndexEntry, agent: str | None, partner: str) -> bool:
    """An answer given alone is paired with every partner."""
    agents = entry.episode.key.agents
    return len(agents) == 1 or agents.count(partner) > (agent == partner)


def _worst_first(entry: IndexEntry, metric: str | None) -> tuple[bool, int, str]:
    """Failures of the chosen metric come first. Then come bad, unscored and good episodes."""
    return metric not in entry.failed, (False, None, True).index(entry.good), entry.episode.key.case
