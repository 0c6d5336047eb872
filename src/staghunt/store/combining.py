"""Copying the episodes of several run files into a new one.

An episode is taken whole from one file: its result, its transcript and its journal of replies.
The work is done in temporary tables, so memory does not grow with the files.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from staghunt.core.episode import Episode, EpisodeKey, MessageEvent
from staghunt.core.identity import digest
from staghunt.core.outcomes import comparable
from staghunt.store import database
from staghunt.store.passages import Passages
from staghunt.store.reader import DUE, RunReader, decoding
from staghunt.store.writer import RunWriter

_TABLES = (
    "CREATE TEMP TABLE held (id, source, settled, ended, PRIMARY KEY (id, source)) WITHOUT ROWID",
    """CREATE TEMP TABLE journals (
        episode, source, key, reply, priced, PRIMARY KEY (episode, source, key)) WITHOUT ROWID""",
    "CREATE TEMP TABLE chosen (id PRIMARY KEY, source) WITHOUT ROWID",
)
_CHOOSE_FURTHEST = """INSERT INTO chosen SELECT id, source FROM (
    SELECT id, source, row_number() OVER (
        PARTITION BY id ORDER BY settled DESC, replies DESC, ended DESC, priced DESC, source
    ) AS place
    FROM (SELECT held.*, count(key) AS replies, total(priced) AS priced
        FROM held LEFT JOIN journals ON (episode, journals.source) = (id, held.source)
        GROUP BY id, held.source)
) WHERE place = 1"""
_LEFT_OUT = """SELECT id, chosen.source, held.source, settled, EXISTS (
    SELECT 1 FROM journals AS own WHERE (own.episode, own.source) = (id, held.source)
    AND own.reply IS NOT (SELECT reply FROM journals
        WHERE (episode, source, key) = (id, chosen.source, own.key))
) FROM held JOIN chosen USING (id) WHERE held.source != chosen.source"""


@dataclass(frozen=True)
class Source:
    """A run file that is being merged."""

    path: Path
    run: RunReader
    names: Mapping[str, str] = field(default_factory=dict)
    """The new name of each agent that another file has retired."""

    def renamed(self, key: EpisodeKey) -> EpisodeKey:
        return replace(key, agents=tuple(self.names.get(name, name) for name in key.agents))


@dataclass(frozen=True)
class PlayedTwice:
    suite: str
    episode: Episode
    sources: tuple[Source, Source]


class Combiner(RunWriter):
    """Call `choose`, and then `copy` if it found no conflict."""

    def __init__(self, db: sqlite3.Connection, sources: Sequence[Source]) -> None:
        super().__init__(db)
        self._sources = sources

    def choose(self) -> Iterator[PlayedTwice]:
        """Choose each episode's furthest copy, and yield those that another copy contradicts."""
        for table in _TABLES:
            self._db.execute(table)
        for number, source in enumerate(self._sources):
            with decoding(source.path):
                self._survey(number, source.run.connection)
        self._db.execute(_CHOOSE_FURTHEST)
        for episode, chosen, other, settled, other_replies in self._db.execute(_LEFT_OUT):
            pair = self._sources[chosen], self._sources[other]
            if other_replies or (
                settled and _result(pair[0], episode) != _result(pair[1], episode)
            ):
                found = pair[0].run.find(episode)
                assert found is not None
                yield PlayedTwice(found[0], found[1], pair)

    def copy(self) -> None:
        for number, source in enumerate(self._sources):
            with decoding(source.path):
                self._copy_episodes(source)
                self._copy_results(number, source)
                self._copy_calls(number, source)

    def _survey(self, number: int, source: sqlite3.Connection) -> None:
        episodes = f"SELECT id, ?, NOT {DUE}, ending IS NOT NULL FROM episodes"
        self._db.executemany(
            "INSERT INTO held VALUES (?, ?, ?, ?)", source.execute(episodes, (number,))
        )
        calls = source.execute("SELECT episode, key, reply, dollars FROM calls")
        self._db.executemany(
            "INSERT INTO journals VALUES (?, ?, ?, ?, ?)",
            (
                (episode, number, key, _said(reply), dollars is not None)
                for episode, key, reply, dollars in calls
            ),
        )

    def _copy_episodes(self, source: Source) -> None:
        for (suite,) in source.run.connection.execute(
            "SELECT DISTINCT suite FROM episodes"
        ).fetchall():
            keys = (episode.key for episode in source.run.episodes(suite))
            self.add_episodes(suite, map(source.renamed, keys))

    def _copy_results(self, number: int, source: Source) -> None:
        passages = Passages(source.run.connection)
        for episode, pieces, *result in source.run.connection.execute(
            "SELECT id, pieces, ending, outcome, reason, final FROM episodes"
            " LEFT JOIN transcripts ON episode = id WHERE ending IS NOT NULL"
        ):
            if self._is_from(number, episode):
                self._db.execute(
                    "UPDATE episodes SET ending = ?, outcome = ?, reason = ?, final = ?"
                    " WHERE id = ?",
                    (*result, episode),
                )
                if pieces is not None:  # Each file numbers its passages in its own way.
                    packed = self._passages.pack(passages.unpack(pieces))
                    self._db.execute("INSERT INTO transcripts VALUES (?, ?)", (episode, packed))

    def _copy_calls(self, number: int, source: Source) -> None:
        calls = source.run.connection.execute("SELECT * FROM calls ORDER BY rowid")
        for key, episode, suite, agent, *rest in calls:
            if self._is_from(number, episode):
                row = (key, episode, suite, source.names.get(agent, agent), *rest)
                self._db.execute(f"INSERT INTO calls VALUES ({', '.join('?' * len(row))})", row)

    def _is_from(self, number: int, episode: str) -> bool:
        """A call can outlive its episode, if another seat's agent was withdrawn. It still cost."""
        query = """SELECT coalesce(
            (SELECT source FROM chosen WHERE id = ?1),
            (SELECT min(source) FROM journals WHERE episode = ?1))"""
        return bool(self._db.execute(query, (episode,)).fetchone()[0] == number)


def _said(reply: str) -> str:
    """A hash of what a reply says. Its price and the vendor's own data may differ in a copy."""
    fields = json.loads(reply)
    return digest(fields["message"]["parts"], fields["stop"])


def _result(source: Source, episode: str) -> object:
    with decoding(source.path):
        found = source.run.find(episode)
        assert found is not None
        _, played = found
        # The order in which seats spoke, and a seat's log, depend on timing.
        by_seat = defaultdict[int | None, list[object]](list)
        for event in source.run.transcript(episode):
            if isinstance(event, MessageEvent):
                by_seat[event.seat].append(event.message.parts)
            elif event.seat is None:
                by_seat[None].append(event)
        return played.ending, comparable(played.outcome), played.final, by_seat


@contextmanager
def combining(sources: Sequence[Source], path: Path) -> Iterator[Combiner]:
    with database.creating(path) as db:
        yield Combiner(db, sources)
