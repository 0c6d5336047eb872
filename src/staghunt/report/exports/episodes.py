"""Exporting every planned episode with its transcript, one episode at a time."""

import json
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from staghunt.core.identity import Json
from staghunt.core.index import IndexEntry
from staghunt.core.names import reasons_of, verdicts_of
from staghunt.report.exports.parquet import write_records
from staghunt.store import codecs
from staghunt.store.reader import read_run
from staghunt.suites import suite_of

_FORMAT = 1


def _records(run: Path) -> Iterator[Json]:
    with read_run(run) as store:
        for name, setup in store.setups().items():
            played = ((name, entry) for entry in suite_of(setup).index(setup, store))
            judged = (
                (kind, IndexEntry(episode, {}))
                for kind in (verdicts_of(name), reasons_of(name))
                for episode in store.episodes(kind)
            )
            for suite, entry in chain(played, judged):
                episode, key = entry.episode, entry.episode.key
                yield {
                    "format": _FORMAT,
                    "suite": suite,
                    "id": key.id,
                    "case": key.case,
                    "agents": key.agents,
                    "repeat": key.repeat,
                    "ending": episode.ending,
                    "reason": episode.reason,
                    "verdicts": entry.verdicts,
                    "groups": entry.groups,
                    "variant": key.variant,
                    "outcome": episode.outcome,
                    "events": codecs.EVENTS.dump(store.transcript(key.id)),
                }


def write_jsonl(run: Path, path: Path) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(f"{json.dumps(record)}\n" for record in _records(run))


def write_parquet(run: Path, path: Path) -> None:
    """The fields whose shape differs from suite to suite are columns of JSON text."""
    import pyarrow

    nested = ("groups", "variant", "outcome", "events")
    text = pyarrow.string()
    types = {
        **dict.fromkeys(("format", "repeat"), pyarrow.int32()),
        **dict.fromkeys(("suite", "id", "case", "ending", "reason"), text),
        **dict.fromkeys(("agents", "verdicts"), pyarrow.list_(text)),
        **dict.fromkeys(nested, text),
    }
    records = (r | {key: json.dumps(r[key]) for key in nested} for r in _records(run))
    write_records(path, types, records)
