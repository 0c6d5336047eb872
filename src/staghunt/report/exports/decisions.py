"""Exporting the table of decisions, a few rows at a time."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path

from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.text import well_formed
from staghunt.report.decisions import columns_of, decisions_in, record_of
from staghunt.report.exports.parquet import write_records
from staghunt.report.formats import write_csv
from staghunt.store.reader import read_run

_AMOUNTS = ("payoff", "base_payoff", "transfers", "expected_payoff", "score", "weight")
_PARQUET_TYPES = {
    **dict.fromkeys(("repeat", "player", "round"), "int32"),
    **dict.fromkeys(_AMOUNTS, "float64"),
    "delegated": "bool",
}


def write_decisions(run: Path, path: Path) -> None:
    write = {".csv": _as_csv, ".parquet": _as_parquet}.get(path.suffix.lower())
    if write is None:
        raise InputError(
            f"--output: the name {path.name} gives no format. End it in .csv or .parquet."
        )
    with read_run(run) as store:
        if next(decisions_in(store), None) is None:
            raise InputError(f"{run} holds no decisions. Name a run in which agents played.")
        # The decisions are read twice, so that they need not all be kept to learn the columns.
        columns = columns_of(decisions_in(store))
        records = (
            {column: _cell(value) for column, value in record_of(decision).items()}
            for decision in decisions_in(store)
        )
        write(path, columns, records)


def _cell(value: object) -> object:
    if value == ():
        return None
    if isinstance(value, Mapping | tuple):
        value = json.dumps(value, ensure_ascii=False)
    return well_formed(value) if isinstance(value, str) else value


def _as_csv(path: Path, columns: Sequence[str], records: Iterator[Json]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        write_csv(file, chain([columns], (map(record.get, columns) for record in records)))


def _as_parquet(path: Path, columns: Sequence[str], records: Iterator[Json]) -> None:
    write_records(path, {name: _PARQUET_TYPES.get(name, "string") for name in columns}, records)
