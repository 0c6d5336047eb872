"""A run's decisions as one table, with a column for each dimension of their conditions."""

from collections.abc import Iterable, Iterator
from dataclasses import fields

from staghunt.core.decisions import Decision
from staghunt.store.reader import RunReader
from staghunt.suites import suite_of

_FIELDS = [field.name for field in fields(Decision)]


def decisions_in(store: RunReader) -> Iterator[Decision]:
    for setup in store.setups().values():
        yield from suite_of(setup).decisions(setup, store)


def columns_of(decisions: Iterable[Decision]) -> list[str]:
    dimensions = dict.fromkeys(key for decision in decisions for key in decision.where)
    place = _FIELDS.index("where")
    return [*_FIELDS[:place], *map(_column, dimensions), *_FIELDS[place + 1 :]]


def record_of(decision: Decision) -> dict[str, object]:
    """A decision's cells, by column."""
    cells = {name: getattr(decision, name) for name in _FIELDS if name != "where"}
    return cells | {_column(key): value for key, value in decision.where.items()}


def _column(dimension: str) -> str:
    """A plug-in may give a dimension the name of a field."""
    return f"where.{dimension}" if dimension in _FIELDS else dimension
