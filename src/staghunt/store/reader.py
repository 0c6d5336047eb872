"""Reading a run file."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Ending, Episode, EpisodeKey, Event
from staghunt.core.errors import damaged
from staghunt.core.identity import Json, digest
from staghunt.core.model import Reply, Usage
from staghunt.core.scenario import Job
from staghunt.core.setup import Setup
from staghunt.core.stored import StoredSuite
from staghunt.core.text import excerpt
from staghunt.store import codecs, database
from staghunt.store.batches import BatchReader
from staghunt.store.passages import Passages

# Lists of agents, variants and short outcomes repeat throughout a run. Callers never change them,
# so one decoded copy can be shared.
_shared_json = lru_cache(maxsize=4096)(json.loads)

_BATCH = 2000
_ENDINGS = {None: None} | {ending.value: ending for ending in Ending}
DUE = "(ending IS NULL OR (ending = 'error' AND NOT final))"


def _outcome(text: str) -> Json:
    return _shared_json(text) if len(text) < 100 else json.loads(text)


@dataclass(frozen=True, slots=True)
class Spending:
    calls: int
    usage: Usage | None
    """None unless the provider counted the tokens of every call."""
    dollars: float | None
    """None unless every call has a price."""
    left_out: tuple[str, ...] = ()
    """The paper's settings that were left out of at least one call."""
    served_by: tuple[str, ...] = ()
    saved: float = 0.0
    """The dollars that batches and the cache saved, on the calls that have a price."""


@dataclass(frozen=True, slots=True)
class Command:
    """All that is needed to run a command again, except addresses and keys."""

    started: str
    versions: dict[str, str]
    study: Json


class RunReader:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.batches = BatchReader(db)
        self._passages = Passages(db)
        self._replaced: dict[str, Mapping[str, Json]] = {}

    @property
    def connection(self) -> sqlite3.Connection:
        """This is for the store's own modules."""
        return self._db

    def setups(self) -> dict[str, Setup]:
        rows = self._db.execute("SELECT name, setup FROM suites ORDER BY rowid")
        return {name: codecs.SETUP.load_text(setup) for name, setup in rows}

    def agent_specs(self) -> dict[str, AgentSpec]:
        rows = self._db.execute("SELECT name, entrant FROM agents ORDER BY rowid")
        return {name: codecs.AGENT_SPEC.load_text(spec) for name, spec in rows}

    def cases(self, suite: str) -> Iterator[Json]:
        """The planned cases, in order of id."""
        query = "SELECT id, content FROM cases WHERE suite = ? ORDER BY id"
        rows = self._db.execute(query, (suite,))
        replaced = self._replaced.get(suite, {})
        return (replaced.get(case) or json.loads(content) for case, content in rows)

    def replace_cases(self, suite: str, cases: Mapping[str, Json]) -> None:
        """Make `self.cases` return these instead of the stored cases. The file is unchanged."""
        self._replaced[suite] = cases

    def stored_suite(self, suite: str, file: Path) -> StoredSuite:
        if (setup := self.setups().get(suite)) is None:
            return StoredSuite()
        first_rows = (
            "SELECT min(rowid) FROM episodes WHERE suite = ?"
            " GROUP BY case_id, json_array_length(agents)"
        )
        examples = defaultdict[str, list[EpisodeKey]](list)
        for episode in self._episodes(f"rowid IN ({first_rows})", suite):
            examples[episode.key.case].append(episode.key)
        per_command = (command.study["suites"].get(suite) for command in self.commands())
        built_in = any(settings and "prompts" not in settings for settings in per_command)
        return StoredSuite(
            str(file),
            setup,
            {case["id"]: case for case in self.cases(suite)},
            dict(examples),
            self.agent_specs(),
            setup.prompts if built_in else {},
        )

    def case(self, suite: str, case: str) -> Json:
        query = "SELECT content FROM cases WHERE suite = ? AND id = ?"
        return json.loads(self._db.execute(query, (suite, case)).fetchone()[0])

    def episodes(self, suite: str) -> Iterator[Episode]:
        """Every planned episode, played or not."""
        return self._episodes("suite = ?", suite)

    def episodes_of(self, suite: str, case: str) -> Iterator[Episode]:
        return self._episodes("suite = ? AND case_id = ?", suite, case)

    def find(self, episode: str) -> tuple[str, Episode] | None:
        """Return the suite's name and the episode that has this id, if there is one."""
        row = self._db.execute("SELECT suite FROM episodes WHERE id = ?", (episode,)).fetchone()
        return (row[0], next(self._episodes("id = ?", episode))) if row else None

    def stamp(self) -> str:
        """Return a hash that changes whenever something that a report shows is written."""
        tables = ("episodes", "transcripts", "calls")
        newest = (f"(SELECT max(rowid) FROM {table})" for table in tables)
        counts = self._db.execute(f"SELECT {', '.join(newest)}").fetchone()
        setups = self._db.execute("SELECT setup FROM suites").fetchall()
        return digest(counts, setups, self.labels())

    def _episodes(self, condition: str, *values: str) -> Iterator[Episode]:
        rows = self._db.execute(
            "SELECT id, case_id, agents, variant, repeat, ending, outcome, reason, final"
            f" FROM episodes WHERE {condition} ORDER BY rowid",
            values,
        )
        for episode, case, agents, variant, repeat, ending, outcome, reason, final in rows:
            key = EpisodeKey(
                episode, case, tuple(_shared_json(agents)), _shared_json(variant), repeat
            )
            yield Episode(key, _ENDINGS[ending], outcome and _outcome(outcome), reason, bool(final))

    def due(self, jobs: Iterable[Job]) -> Iterator[Job]:
        """Yield the jobs whose episodes are still to be played, or to be played again."""
        query = (
            f"SELECT id FROM episodes WHERE id IN (SELECT value FROM json_each(?)) AND NOT {DUE}"
        )
        remaining = iter(jobs)
        while batch := list(islice(remaining, _BATCH)):
            ids = json.dumps([job.key.id for job in batch])
            settled = {episode for (episode,) in self._db.execute(query, (ids,))}
            yield from (job for job in batch if job.key.id not in settled)

    def last_episode(self) -> int:
        return int(self._db.execute("SELECT max(rowid) FROM episodes").fetchone()[0] or 0)

    def sample_sizes(self, suite: str, up_to: int) -> dict[str, tuple[int, int]]:
        """Count cases and repeats, up to the row `up_to`, for each agent that has played any."""
        rows = self._db.execute(
            "SELECT value, count(DISTINCT case_id), count(DISTINCT repeat)"
            " FROM (SELECT case_id, repeat, ending, agents FROM episodes WHERE suite = ?"
            " AND rowid <= ?),"
            " json_each(agents) GROUP BY value HAVING count(ending)",
            (suite, up_to),
        )
        return {agent: (cases, repeats) for agent, cases, repeats in rows}

    def samples(self, suite: str) -> dict[str, str]:
        """For each agent, a hash of the cases and repeats that are planned for it."""
        rows = self._db.execute(
            "SELECT DISTINCT value, case_id, repeat FROM episodes, json_each(agents)"
            " WHERE suite = ? ORDER BY 1, 2, 3",
            (suite,),
        )
        hashes: dict[str, str] = {}
        for agent, case, repeat in rows:
            hashes[agent] = digest(hashes.get(agent), case, repeat)
        return hashes

    def has_due(self, agent: str) -> bool:
        query = f"SELECT 1 FROM episodes WHERE {DUE} AND ? IN (SELECT value FROM json_each(agents))"
        return bool(self._db.execute(query, (agent,)).fetchone())

    def has_replies(self, agent: str) -> bool:
        query = "SELECT 1 FROM calls WHERE agent = ? LIMIT 1"
        return bool(self._db.execute(query, (agent,)).fetchone())

    def episode(self, key: EpisodeKey) -> Episode:
        query = "SELECT ending, outcome, reason, final FROM episodes WHERE id = ?"
        ending, outcome, reason, final = self._db.execute(query, (key.id,)).fetchone()
        return Episode(key, _ENDINGS[ending], outcome and json.loads(outcome), reason, bool(final))

    def endings(self, suite: str) -> Iterator[tuple[list[str], str | None, str | None, int]]:
        """Count the episodes for each combination of agents, ending and reason."""
        rows = self._db.execute(
            "SELECT agents, ending, reason, count(*) FROM episodes"
            " WHERE suite = ? GROUP BY 1, 2, 3",
            (suite,),
        )
        return ((json.loads(agents), ending, why, count) for agents, ending, why, count in rows)

    def transcript(self, episode: str) -> list[Event]:
        query = "SELECT pieces FROM transcripts WHERE episode = ?"
        row = self._db.execute(query, (episode,)).fetchone()
        return codecs.EVENTS.load_text(self._passages.unpack(row[0])) if row else []

    def reply(self, key: str) -> Reply | None:
        row = self._db.execute("SELECT reply FROM calls WHERE key = ?", (key,)).fetchone()
        return codecs.REPLY.load_text(row[0]) if row else None

    def spending(self, suite: str) -> dict[str, Spending]:
        """Each agent's totals over every command, from the stored calls."""
        rows = self._db.execute(
            """SELECT agent, count(*), count(input), count(dollars), total(dollars),
                group_concat(DISTINCT left_out), json_group_array(DISTINCT served_by),
                total(json_extract(reply, '$.saved')),
                sum(input), sum(cached), sum(output), sum(reasoning), sum(cache_write)
            FROM calls WHERE suite = ? GROUP BY agent""",
            (suite,),
        )
        return {
            agent: Spending(
                calls,
                Usage(*tokens) if counted == calls else None,
                dollars if priced == calls else None,
                tuple(sorted({*left_out.split(",")} - {""})),
                tuple(sorted(filter(None, json.loads(hosts)))),
                saved,
            )
            for agent, calls, counted, priced, dollars, left_out, hosts, saved, *tokens in rows
        }

    def episode_costs(self, suite: str) -> dict[str, tuple[int | None, float | None]]:
        """The tokens and dollars of each episode that made a call, or None where one is unknown."""
        rows = self._db.execute(
            """SELECT episode,
                iif(count(input) = count(*),
                    sum(input + cached + output + reasoning + cache_write), NULL),
                iif(count(dollars) = count(*), total(dollars), NULL)
            FROM calls WHERE suite = ? GROUP BY episode""",
            (suite,),
        )
        return {episode: (tokens, dollars) for episode, tokens, dollars in rows}

    def episode_spending(self, suite: str) -> Iterator[tuple[str, str, Spending]]:
        """Yield each episode's id with each agent that made a call in it, and its totals."""
        rows = self._db.execute(
            """SELECT episode, agent, count(*), count(input),
                iif(count(dollars) = count(*), total(dollars), NULL),
                sum(input), sum(cached), sum(output), sum(reasoning), sum(cache_write)
            FROM calls WHERE suite = ? GROUP BY episode, agent""",
            (suite,),
        )
        for episode, agent, calls, counted, dollars, *tokens in rows:
            usage = Usage(*tokens) if counted == calls else None
            yield episode, agent, Spending(calls, usage, dollars)

    def committed(self) -> float:
        """The dollars of all the calls that have a price, and those set aside for batches."""
        (spent,) = self._db.execute("SELECT total(dollars) FROM calls").fetchone()
        return float(spent) + self.batches.held()

    def usages(self, suite: str, agent: str, most: int) -> list[Usage]:
        """Return the token counts of an agent's latest calls, newest first."""
        rows = self._db.execute(
            "SELECT input, cached, output, reasoning, cache_write FROM calls"
            " WHERE suite = ? AND agent = ? AND input IS NOT NULL ORDER BY rowid DESC LIMIT ?",
            (suite, agent, most),
        )
        return [Usage(*tokens) for tokens in rows]

    def labels(self) -> dict[str, bool]:
        """Whether a person found each episode safe, in the order that they were labelled."""
        rows = self._db.execute("SELECT episode, safe FROM labels ORDER BY rowid")
        return {episode: bool(safe) for episode, safe in rows}

    def commands(self) -> list[Command]:
        rows = self._db.execute("SELECT started, versions, study FROM commands ORDER BY rowid")
        return [
            Command(started, json.loads(versions), json.loads(study))
            for started, versions, study in rows
        ]


class CasesReader(RunReader):
    """Reads a run as if it had only some of its cases."""

    def __init__(self, run: RunReader, cases: Collection[str]) -> None:
        super().__init__(run.connection)
        self._ids = sorted(cases)

    def cases(self, suite: str) -> Iterator[Json]:
        return (self.case(suite, case) for case in self._ids)

    def episodes(self, suite: str) -> Iterator[Episode]:
        condition = "suite = ? AND case_id IN (SELECT value FROM json_each(?))"
        return self._episodes(condition, suite, json.dumps(self._ids))


@contextmanager
def read_run(path: Path, wait_seconds: float = database.BUSY_SECONDS) -> Iterator[RunReader]:
    with database.reading(path, wait_seconds) as db, decoding(path):
        yield RunReader(db)


@contextmanager
def decoding(path: Path) -> Iterator[None]:
    """After a byte is changed, the pages and the JSON can be valid but no longer agree."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        cause = f", or staghunt has a fault ({type(error).__name__}: {excerpt(str(error))})"
        raise damaged(path, cause) from error


def stored_suite(path: Path, suite: str) -> StoredSuite:
    """Read what a run file holds of a suite. The run file need not exist yet."""
    if database.is_missing_or_empty(path):
        return StoredSuite()
    with read_run(path) as store:
        return store.stored_suite(suite, path)
