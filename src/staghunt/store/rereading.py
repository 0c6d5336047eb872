"""What a reread needs of a run file, besides what a run needs."""

import json
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from staghunt.core.episode import Episode, EpisodeKey
from staghunt.core.model import Reply
from staghunt.store import database
from staghunt.store.reader import read_run
from staghunt.store.writer import RunWriter


class RereadWriter(RunWriter):
    def __init__(self, db: sqlite3.Connection) -> None:
        super().__init__(db)
        self.replies_found = 0

    def reply(self, key: str) -> Reply | None:
        reply = super().reply(key)
        self.replies_found += reply is not None
        return reply

    def reopen(self, key: EpisodeKey) -> None:
        """Make an episode due. Its replies stay in the journal."""
        self.finish(Episode(key, None), [])

    def remove(self, episodes: Collection[str]) -> None:
        """Remove episodes that are no longer planned. Their replies stay in the journal."""
        for rows in ("episodes WHERE id", "transcripts WHERE episode"):
            query = f"DELETE FROM {rows} IN (SELECT value FROM json_each(?))"
            self._db.execute(query, (json.dumps([*episodes]),))


@contextmanager
def rewrite_run(path: Path) -> Iterator[RereadWriter]:
    """Open a run file that exists. Either all that the block writes is kept, or none of it."""
    with read_run(path):
        pass
    with database.writing(path) as db:
        store = RereadWriter(db)
        with store.transaction():
            yield store
