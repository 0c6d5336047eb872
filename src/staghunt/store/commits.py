"""Writes that arrive together share one commit, which costs a busy run far less than one each."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import count

from staghunt.store.database import checkpoint

_COMMITS_PER_CHECKPOINT = 500


class GroupCommit:
    def __init__(self, db: sqlite3.Connection, on_rollback: Callable[[], None]) -> None:
        self._db = db
        self._on_rollback = on_rollback
        self._commits = count(1)
        self._waiting: list[asyncio.Future[None]] = []

    @asynccontextmanager
    async def joined(self) -> AsyncIterator[None]:
        """Run the block at once, and on leaving it wait until its writes are committed.

        Cancelling that wait loses no writes.
        """
        loop = asyncio.get_running_loop()
        if not self._waiting:
            self._db.execute("BEGIN IMMEDIATE")
            loop.call_soon(self._commit)
        committed = loop.create_future()
        self._waiting.append(committed)
        try:
            yield
        except BaseException as error:
            committed.cancel()
            self._roll_back(error)
            raise
        await committed

    def _commit(self) -> None:
        try:
            self._db.commit()
            if next(self._commits) % _COMMITS_PER_CHECKPOINT == 0:
                checkpoint(self._db)
        except sqlite3.Error as error:
            self._roll_back(error)
        else:
            self._wake_waiters(None)

    def _roll_back(self, error: BaseException) -> None:
        self._db.rollback()
        self._on_rollback()
        self._wake_waiters(error)

    def _wake_waiters(self, error: BaseException | None) -> None:
        waiting, self._waiting = self._waiting, []
        for committed in waiting:
            if committed.cancelled():
                continue
            if error:
                committed.set_exception(error)
            else:
                committed.set_result(None)
