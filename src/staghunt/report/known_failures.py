"""The file of `--accept`: known failures, each with a reason."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from staghunt.core.errors import InputError, refuse, unknown
from staghunt.core.identity import Json
from staghunt.files.documents import Document, read_document, read_yaml
from staghunt.files.schema import Location, Strict, checked
from staghunt.files.settings import Texts
from staghunt.report.cases import CaseResult
from staghunt.suites.base import Suite

_WRAPPERS = ("accept", "accepted", "cases", "failures", "known_failures")
_SYNONYMS = {"id": "case", "metrics": "metric"}


class _Entry(Strict):
    case: str = Field(min_length=1)
    reason: str = Field(min_length=1)
    metric: Texts = ()
    agent: str | None = None
    suite: str | None = None


@dataclass(frozen=True)
class KnownFailure:
    place: str
    case: str
    reason: str
    metric: Sequence[str]
    """The metrics that may fail. With none named, all may."""
    agent: str | None
    suite: str | None

    def covers(self, result: CaseResult) -> bool:
        return (
            result.case == self.case
            and self.agent in {None, result.agent}
            and self.suite in {None, result.suite}
            and (not self.metric or result.metric in self.metric)
        )


def read_known_failures(path: Path, suites: Sequence[Suite]) -> list[KnownFailure]:
    """Read the file, and check that its entries name only metrics that these suites have."""
    metrics = [*dict.fromkeys(metric.name for suite in suites for metric in suite.metrics)]
    if (document := _read(path)) is None:
        return []
    known, problems = [], []
    for location, keys in _entries(document.data):
        place = document.place(location)
        try:
            known.append(KnownFailure(place, **dict(_checked(keys, metrics))))
        except InputError as error:
            problems.append(f"{place}: {error}")
    refuse(problems)
    return known


def _read(path: Path) -> Document | None:
    """Unlike other documents, this one may be empty, be a list, or lack its format number."""
    document = read_yaml(path)
    numbered = document and isinstance(document.data, dict) and "format" in document.data
    return read_document(path, newest_format=1) if numbered else document


def _entries(data: Json, at: Location = ()) -> Iterator[tuple[Location, Json]]:
    """Yield each entry's place and keys, from a mapping by case or from a list."""
    if isinstance(data, list):
        for number, item in enumerate(data):
            yield from _entries(item, (*at, number))
    elif not isinstance(data, dict):
        if data is not None:
            yield at, {"case": data}
    elif at and isinstance(at[-1], int) and data.keys() & {"case", "id", "reason"}:
        yield at, data
    else:
        for key, value in data.items():
            if at or key != "format":
                yield from _under(key, value, at)


def _under(key: str, value: Json, at: Location) -> Iterator[tuple[Location, Json]]:
    is_entry = isinstance(value, str) or (isinstance(value, dict) and "reason" in value)
    if not at and key in _WRAPPERS and not is_entry:
        yield from _entries(value, (key,))
        return
    for one in value if value and isinstance(value, list) else [value]:
        yield (*at, key), {"case": key, **(one if isinstance(one, dict) else {"reason": one})}


def _checked(keys: Json, metrics: Sequence[str]) -> _Entry:
    keys = {_SYNONYMS.get(key, key): value for key, value in keys.items()}
    if not str(keys.get("reason") or "").strip():
        case = keys.get("case", "CASE")
        raise InputError(f"{case} has no reason. Write `{case}: why it may fail`, or a `reason`.")
    entry = checked(_Entry, keys)
    for metric in entry.metric:
        if metric not in metrics:
            raise InputError(unknown("metric", metric, metrics))
    return entry
