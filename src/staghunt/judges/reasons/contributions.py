"""The episodes behind the share of a reason."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from staghunt.core.contributions import Contribution, RowKey, in_slice
from staghunt.core.episode import Ending
from staghunt.core.index import IndexEntry
from staghunt.core.names import REASONS_JUDGE, reasons_of
from staghunt.core.suite import RunRecord
from staghunt.core.text import counted
from staghunt.judges.reasons.readings import READING_VARIANT, REASONS


def reason_contributions(
    suite: str, record: RunRecord, entries: Sequence[IndexEntry], row: RowKey
) -> Iterator[Contribution]:
    """The episodes in which a judge read the agent's reasoning."""
    if not (readings := list(record.episodes(reasons_of(suite)))):
        return
    scorer, outcome = row.where.get("scorer"), row.where.get("outcome")
    judge = REASONS_JUDGE + scorer if scorer else readings[0].key.agents[0]
    chosen = {
        entry.episode.key.id: entry
        for entry in in_slice(entries, row.without("reason", "outcome", "scorer").where)
        if outcome is None or entry.good == (outcome == "good")
    }
    quotes = defaultdict[str, list[str | None]](list)
    for reading in readings:
        about = READING_VARIANT.load(reading.key.variant)
        entry = chosen.get(about.episode)
        if entry and reading.key.agents[0] == judge:
            if not row.is_of(entry.episode.key.agents[about.seat]):
                continue
            found = quotes[about.episode]  # The lookup also records that a reading was planned.
            if reading.ending is Ending.COMPLETED:
                found.append(REASONS.load(reading.outcome).quotes.get(row.where.get("reason", "")))
    for episode, found in quotes.items():
        given = [quote for quote in found if quote is not None]
        share = fmean(quote is not None for quote in found) if found else None
        word = f"{len(given)} of {counted(len(found), 'decision')}"
        yield row.rate(chosen[episode], share, word, f"“{given[0]}”" if given else "")
