"""The run file's record of batches: what was submitted, and the results that are not yet used.

A line is kept under its call's key, until its episode has been replayed and `calls` has the reply.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import astuple, dataclass
from typing import Any

from staghunt.store.database import checkpoint

# These tables are added by a file's first batch, so other files stay as they have always been.
_SCHEMA = (
    """CREATE TABLE IF NOT EXISTS batches (
        token TEXT PRIMARY KEY, agent TEXT NOT NULL, format TEXT NOT NULL, size INTEGER NOT NULL,
        newest_before TEXT, id TEXT)""",
    """CREATE TABLE IF NOT EXISTS batch_lines (
        key TEXT PRIMARY KEY, token TEXT NOT NULL, agent TEXT NOT NULL, format TEXT NOT NULL,
        attempt TEXT NOT NULL, held REAL NOT NULL, status INTEGER, body TEXT,
        failed INTEGER NOT NULL DEFAULT 0)""",
)
_UNUSED = "NOT failed AND key NOT IN (SELECT key FROM calls)"


@dataclass(frozen=True)
class StoredBatch:
    token: str
    agent: str
    format: str
    size: int
    newest_before: str | None
    """The account's newest batch just before this one was created. A search for it ends there."""
    id: str | None = None
    """None while it is not known whether the vendor has created it."""


@dataclass(frozen=True, slots=True)
class StoredLine:
    format: str
    attempt: str
    """Which attempt at its call this is, and the settings that went with it."""
    held: float
    """The dollars that the budget has set aside for it."""
    status: int | None
    """None while its batch is running."""
    body: str


class BatchReader:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        query = "SELECT 1 FROM sqlite_master WHERE name = 'batch_lines'"
        self._exists = bool(db.execute(query).fetchone())

    def running(self) -> list[StoredBatch]:
        return [StoredBatch(*row) for row in self._rows("SELECT * FROM batches ORDER BY rowid")]

    def unused(self) -> dict[str, int]:
        """For each agent, how many calls are bought or on their way, and not yet in an episode."""
        return dict(
            self._rows(f"SELECT agent, count(*) FROM batch_lines WHERE {_UNUSED} GROUP BY 1")
        )

    def has_calls_of(self, agent: str) -> bool:
        lines = self._rows(
            f"SELECT 1 FROM batch_lines WHERE agent = ? AND {_UNUSED} LIMIT 1", agent
        )
        return bool(lines) or any(batch.agent == agent for batch in self.running())

    def held(self) -> float:
        rows = self._rows(f"SELECT total(held) FROM batch_lines WHERE {_UNUSED}")
        return float(sum(dollars for (dollars,) in rows))

    def line(self, key: str) -> StoredLine | None:
        query = "SELECT format, attempt, held, status, body FROM batch_lines WHERE key = ?"
        return next((StoredLine(*row) for row in self._rows(query, key)), None)

    def holds(self, token: str, key: str) -> bool:
        return bool(self._rows("SELECT 1 FROM batch_lines WHERE key = ? AND token = ?", key, token))

    def lacking(self, token: str) -> int:
        """How many of a batch's lines have no result."""
        query = "SELECT count(*) FROM batch_lines WHERE token = ? AND status IS NULL"
        return int(self._rows(query, token)[0][0])

    def _rows(self, query: str, *values: str) -> list[Any]:
        return self._db.execute(query, values).fetchall() if self._exists else []


class BatchWriter(BatchReader):
    def add(self, batch: StoredBatch, lines: Iterable[tuple[str, str, float]]) -> None:
        """Commit the intent to submit these lines, each a key with its `attempt` and `held`."""
        # Only this record keeps the batch from being bought again, so it must outlast a power cut.
        self._db.execute("PRAGMA synchronous = FULL")
        with self._transaction():
            for statement in _SCHEMA:
                self._db.execute(statement)
            self._db.execute("INSERT INTO batches VALUES (?, ?, ?, ?, ?, ?)", astuple(batch))
            self._db.executemany(
                "INSERT OR REPLACE INTO batch_lines (key, attempt, held, token, agent, format)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                ((*line, batch.token, batch.agent, batch.format) for line in lines),
            )
        self._db.execute("PRAGMA synchronous = NORMAL")
        self._exists = True

    def attach(self, token: str, batch_id: str) -> None:
        self._db.execute("UPDATE batches SET id = ? WHERE token = ?", (batch_id, token))

    def add_results(self, token: str, results: Iterable[tuple[str, int, str]]) -> None:
        """Each is a key, a status and a body. A success stays, so a repeat is harmless."""
        with self._transaction():
            self._db.executemany(
                "UPDATE batch_lines SET status = ?2, body = ?3, failed = ?2 != 200"
                " WHERE key = ?1 AND token = ?4 AND status IS NOT 200",
                ((*result, token) for result in results),
            )

    def close(self, token: str, unfinished: int) -> int:
        """Give the status `unfinished` to lines that have none, and count the failed ones."""
        with self._transaction():
            self._db.execute(
                "UPDATE batch_lines SET status = ?, body = 'its batch gave no result', failed = 1"
                " WHERE token = ? AND status IS NULL",
                (unfinished, token),
            )
            self._db.execute("DELETE FROM batches WHERE token = ?", (token,))
        checkpoint(self._db)
        return int(self._rows("SELECT total(failed) FROM batch_lines WHERE token = ?", token)[0][0])

    def forget(self, token: str) -> None:
        """Remove a batch and its lines that have no result, as if it had never been submitted."""
        with self._transaction():
            self._db.execute("DELETE FROM batch_lines WHERE token = ? AND status IS NULL", (token,))
            self._db.execute("DELETE FROM batches WHERE token = ?", (token,))

    def mark_failed(self, key: str) -> None:
        self._db.execute("UPDATE batch_lines SET failed = 1 WHERE key = ?", (key,))

    def remove(self, key: str) -> None:
        self._db.execute("DELETE FROM batch_lines WHERE key = ?", (key,))

    def remove_used(self, *, failed_too: bool) -> None:
        """A failed line stays until the next command, so that this one stops sending it."""
        if self._exists:
            # A batch that is still open may be read again, and its lines must be known then.
            self._db.execute(
                "DELETE FROM batch_lines WHERE (? AND failed) OR"
                " (key IN (SELECT key FROM calls) AND token NOT IN (SELECT token FROM batches))",
                (failed_too,),
            )

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield
