"""Writing a run file. Each method commits before it returns, unless it is in a transaction."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Episode, EpisodeKey, Event
from staghunt.core.identity import Json
from staghunt.core.model import ORDINARY, Billing, Reply, Usage
from staghunt.core.setup import Setup
from staghunt.store import codecs, database
from staghunt.store.batches import BatchWriter
from staghunt.store.commits import GroupCommit
from staghunt.store.reader import Command, RunReader

_Dollars = Callable[[Usage, Billing], float]


class RunWriter(RunReader):
    def __init__(self, db: sqlite3.Connection) -> None:
        super().__init__(db)
        self.batches: BatchWriter = BatchWriter(db)
        self.group_commit = GroupCommit(db, self._passages.forget).joined

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if self._db.in_transaction:
            yield
            return
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield

    @contextmanager
    def rolled_back(self) -> Iterator[None]:
        """Undo everything that is written inside the `with` block, when the block ends."""
        self._db.execute("SAVEPOINT trial")
        try:
            yield
        finally:
            self._db.execute("ROLLBACK TO trial")
            self._db.execute("RELEASE trial")

    def add_agent(self, spec: AgentSpec) -> None:
        row = (spec.name, codecs.AGENT_SPEC.dump_text(spec))
        action = "NOTHING" if spec.capability is None else "UPDATE SET entrant = excluded.entrant"
        self._db.execute(f"INSERT INTO agents VALUES (?, ?) ON CONFLICT (name) DO {action}", row)

    def add_suite(self, setup: Setup, cases: Mapping[str, Json]) -> None:
        suite = setup.suite
        merged = self.setups().get(suite, setup).extended_by(setup)
        self._db.execute(
            "INSERT INTO suites VALUES (?, ?)"
            " ON CONFLICT (name) DO UPDATE SET setup = excluded.setup",
            (suite, codecs.SETUP.dump_text(merged)),
        )
        self._db.executemany(
            "INSERT INTO cases VALUES (?, ?, ?) ON CONFLICT (suite, id)"
            " DO UPDATE SET content = excluded.content WHERE content != excluded.content",
            ((suite, case, json.dumps(content)) for case, content in cases.items()),
        )

    def add_episodes(self, suite: str, keys: Iterable[EpisodeKey]) -> None:
        self._db.executemany(
            "INSERT OR IGNORE INTO episodes (id, suite, case_id, agents, variant, repeat)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            (
                (
                    key.id,
                    suite,
                    key.case,
                    json.dumps(key.agents),
                    json.dumps(key.variant),
                    key.repeat,
                )
                for key in keys
            ),
        )

    def add_reply(self, key: str, episode: str, suite: str, agent: str, reply: Reply) -> None:
        usage = reply.usage
        tokens = [getattr(usage, kind) if usage else None for kind in Usage.__slots__]
        facts = (reply.dollars, ",".join(reply.left_out), reply.served_by)
        row = (key, episode, suite, agent, *tokens, *facts, codecs.REPLY.dump_text(reply))
        self._db.execute(f"INSERT INTO calls VALUES ({', '.join('?' * len(row))})", row)

    def reprice(self, agent: str, pricing: _Dollars, saving: _Dollars, *, every: bool) -> None:
        """Price an agent's stored calls that have no price yet or, with `every`, all of them."""
        for name, function in {"pricing": pricing, "saving": saving}.items():
            self._db.create_function(name, 6, partial(_of_stored_call, function))
        call = "input, cached, output, reasoning, cache_write, json_extract(reply, '$.billing')"
        self._db.execute(
            f"UPDATE calls SET dollars = pricing({call}),"
            f" reply = json_set(reply, '$.saved', saving({call}))"
            " WHERE agent = ? AND input IS NOT NULL"
            f" AND (dollars IS NULL OR (? AND dollars != pricing({call})))",
            (agent, every),
        )

    def label(self, episode: str, safe: bool | None) -> None:
        with self.transaction():
            self._db.execute("DELETE FROM labels WHERE episode = ?", (episode,))
            if safe is not None:
                self._db.execute("INSERT INTO labels VALUES (?, ?)", (episode, safe))

    def add_command(self, command: Command) -> None:
        """Record a command, unless the same command is already recorded."""
        row = (json.dumps(command.versions), json.dumps(command.study))
        self._db.execute(
            "INSERT INTO commands SELECT ?1, ?2, ?3 WHERE NOT EXISTS"
            " (SELECT 1 FROM commands WHERE versions = ?2 AND study = ?3)",
            (command.started, *row),
        )

    def finish(self, episode: Episode, events: list[Event]) -> None:
        outcome = None if episode.outcome is None else json.dumps(episode.outcome)
        with self.transaction():
            self._db.execute(
                "UPDATE episodes SET ending = ?, outcome = ?, reason = ?, final = ? WHERE id = ?",
                (episode.ending, outcome, episode.reason, episode.final, episode.key.id),
            )
            self._db.execute(
                "INSERT OR REPLACE INTO transcripts VALUES (?, ?)",
                (episode.key.id, self._passages.pack(codecs.EVENTS.dump_text(events))),
            )

    def mark_error(self, episode: str, reason: str) -> None:
        query = "UPDATE episodes SET ending = 'error', reason = ?, final = 1 WHERE id = ?"
        self._db.execute(query, (reason, episode))

    def rename(self, old: str, new: str, *, retired: bool) -> None:
        spec = codecs.AGENT_SPEC.dump_text(
            replace(self.agent_specs()[old], name=new, retired=retired)
        )
        with self.transaction():
            self._db.execute(
                "UPDATE agents SET name = ?, entrant = ? WHERE name = ?", (new, spec, old)
            )
            self._db.execute("UPDATE calls SET agent = ? WHERE agent = ?", (new, old))
            self._db.execute(
                "UPDATE episodes SET agents = replace(agents, ?, ?)",
                (json.dumps(old), json.dumps(new)),
            )

    def withdraw(self, agent: str) -> None:
        """Remove an agent that never answered, so that a typo leaves no unplayed episodes."""
        if self.has_replies(agent):
            return
        with self.transaction():
            self._db.execute("DELETE FROM agents WHERE name = ?", (agent,))
            self._db.execute(
                "DELETE FROM episodes WHERE ? IN (SELECT value FROM json_each(agents))", (agent,)
            )
            self._db.execute(
                "DELETE FROM commands WHERE ? IN (SELECT key FROM json_each(study, '$.agents'))",
                (agent,),
            )
            for orphans in (
                "transcripts WHERE episode NOT IN (SELECT id FROM episodes)",
                "labels WHERE episode NOT IN (SELECT id FROM episodes)",
                "cases WHERE (suite, id) NOT IN (SELECT suite, case_id FROM episodes)",
                "suites WHERE name NOT IN (SELECT suite FROM episodes)",
            ):
                self._db.execute(f"DELETE FROM {orphans}")


def _of_stored_call(function: _Dollars, *columns: Json) -> float:
    *tokens, billing = columns
    return function(Usage(*tokens), codecs.BILLING.load_text(billing) if billing else ORDINARY)


@contextmanager
def write_run(path: Path) -> Iterator[RunWriter]:
    with database.writing(path) as db:
        yield RunWriter(db)
