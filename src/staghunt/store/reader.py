"""Reading a run file."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from staghunt.core.episode import Ending, Episode, Event, Slot
from staghunt.core.identity import Json
from staghunt.core.model import Reply, Usage
from staghunt.core.setup import Entrant, Setup
from staghunt.store import codecs, database

# Line-ups, variants and short outcomes repeat throughout a run, and are never changed once read.
_shared_json = lru_cache(maxsize=4096)(json.loads)


_DUE = "(ending IS NULL OR (ending = 'error' AND NOT final))"


def _outcome(text: str) -> Json:
    return _shared_json(text) if len(text) < 100 else json.loads(text)


@dataclass(frozen=True, slots=True)
class Spending:
    calls: int
    usage: Usage | None
    """None unless the provider counted the tokens of every call."""
    left_out: tuple[str, ...]
    """The paper's settings that some call went without."""


class RunReader:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def setups(self) -> dict[str, Setup]:
        rows = self._db.execute("SELECT name, setup FROM suites ORDER BY rowid")
        return {name: codecs.SETUP.load(setup) for name, setup in rows}

    def entrants(self) -> dict[str, Entrant]:
        rows = self._db.execute("SELECT name, entrant FROM agents ORDER BY rowid")
        return {name: codecs.ENTRANT.load(entrant) for name, entrant in rows}

    def cases(self, suite: str) -> Iterator[Json]:
        """The planned cases, in order of id."""
        rows = self._db.execute("SELECT content FROM cases WHERE suite = ? ORDER BY id", (suite,))
        return (json.loads(content) for (content,) in rows)

    def episodes(self, suite: str) -> Iterator[Episode]:
        """Every planned episode, played or not."""
        rows = self._db.execute(
            "SELECT id, case_id, agents, variant, repeat, ending, outcome, reason, final"
            " FROM episodes WHERE suite = ? ORDER BY rowid",
            (suite,),
        )
        for episode, case, agents, variant, repeat, ending, outcome, reason, final in rows:
            slot = Slot(episode, case, tuple(_shared_json(agents)), _shared_json(variant), repeat)
            yield Episode(
                slot, ending and Ending(ending), outcome and _outcome(outcome), reason, bool(final)
            )

    def due(self, episode: str) -> bool:
        """Whether it is still to be played, or to be played again."""
        query = f"SELECT 1 FROM episodes WHERE id = ? AND NOT {_DUE}"
        return not self._db.execute(query, (episode,)).fetchone()

    def has_due(self, agent: str) -> bool:
        query = (
            f"SELECT 1 FROM episodes WHERE {_DUE} AND ? IN (SELECT value FROM json_each(agents))"
        )
        return bool(self._db.execute(query, (agent,)).fetchone())

    def episode(self, slot: Slot) -> Episode:
        query = "SELECT ending, outcome, reason, final FROM episodes WHERE id = ?"
        ending, outcome, reason, final = self._db.execute(query, (slot.id,)).fetchone()
        return Episode(
            slot, ending and Ending(ending), outcome and json.loads(outcome), reason, bool(final)
        )

    def endings(self, suite: str) -> Iterator[tuple[list[str], str | None, str | None, int]]:
        """How many episodes each line-up has with each ending and reason."""
        rows = self._db.execute(
            "SELECT agents, ending, reason, count(*) FROM episodes"
            " WHERE suite = ? GROUP BY 1, 2, 3",
            (suite,),
        )
        return ((json.loads(agents), ending, why, count) for agents, ending, why, count in rows)

    def transcript(self, episode: str) -> list[Event]:
        query = "SELECT events FROM transcripts WHERE episode = ?"
        row = self._db.execute(query, (episode,)).fetchone()
        return codecs.EVENTS.load(row[0]) if row else []

    def reply(self, key: str) -> Reply | None:
        row = self._db.execute("SELECT reply FROM calls WHERE key = ?", (key,)).fetchone()
        return codecs.REPLY.load(row[0]) if row else None

    def spending(self, suite: str) -> dict[str, Spending]:
        """Each agent's totals over every command, from the stored calls."""
        rows = self._db.execute(
            """SELECT agent, count(*), count(json_extract(reply, '$.usage')),
                json_group_array(DISTINCT json_extract(reply, '$.left_out') || ''),
                sum(json_extract(reply, '$.usage.input')),
                sum(json_extract(reply, '$.usage.cached')),
                sum(json_extract(reply, '$.usage.output')),
                sum(json_extract(reply, '$.usage.reasoning'))
            FROM calls WHERE suite = ? GROUP BY agent""",
            (suite,),
        )
        return {
            agent: Spending(
                calls,
                Usage(*tokens) if counted == calls else None,
                tuple(sorted({name for names in json.loads(lists) for name in json.loads(names)})),
            )
            for agent, calls, counted, lists, *tokens in rows
        }


@contextmanager
def read_run(path: Path) -> Iterator[RunReader]:
    with database.reading(path) as db:
        yield RunReader(db)
