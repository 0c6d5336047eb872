"""Transcripts repeat their prompts and their history, so each passage is stored once."""

import json
import re
import sqlite3
from functools import lru_cache
from hashlib import blake2b

# A transcript's JSON is split at each blank line and at the start of each event.
_BREAK = re.compile(r'(\\n\\n|\{"seat":)')
_SHORTEST_PASSAGE = 40


class Passages:
    """A text is kept as a list of pieces: short ones as they are, and long ones by number."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._number = lru_cache(maxsize=8192)(self._store)
        self._text = lru_cache(maxsize=8192)(self._fetch)

    def pack(self, text: str) -> str:
        parts = _BREAK.split(text)
        pieces = (parts[0], *map(str.__add__, parts[1::2], parts[2::2]))
        packed = [
            self._number(piece) if len(piece) >= _SHORTEST_PASSAGE else piece for piece in pieces
        ]
        return json.dumps(packed, separators=(",", ":"))

    def unpack(self, packed: str) -> str:
        return "".join(map(self.text_of, json.loads(packed)))

    def text_of(self, piece: int | str) -> str:
        return piece if isinstance(piece, str) else self._text(piece)

    def forget(self) -> None:
        """Clear the caches after a rollback, since their numbers may never have been stored."""
        self._number.cache_clear()
        self._text.cache_clear()

    def _store(self, text: str) -> int:
        key = blake2b(text.encode(), digest_size=16).digest()
        if row := self._db.execute("SELECT id FROM passages WHERE hash = ?", (key,)).fetchone():
            return int(row[0])
        cursor = self._db.execute("INSERT INTO passages (hash, text) VALUES (?, ?)", (key, text))
        return cursor.lastrowid or 0

    def _fetch(self, number: int) -> str:
        return str(
            self._db.execute("SELECT text FROM passages WHERE id = ?", (number,)).fetchone()[0]
        )
