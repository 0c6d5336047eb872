"""Reading a tool call's arguments. Small mistakes are repaired, but cut-off JSON never is."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn

from staghunt.core import limits
from staghunt.core.agent import Unreadable
from staghunt.core.identity import Json
from staghunt.core.text import excerpt, well_formed


@dataclass(frozen=True, slots=True)
class Arguments:
    values: dict[str, Json]
    repair: str | None = None


def read_arguments(raw: str, *, repair: bool) -> Arguments:
    candidates: list[tuple[str | None, str]] = [(None, raw)]
    if repair:
        candidates.extend(_repairs(raw.strip()))
    for repair_name, text in candidates:
        with suppress(ValueError, RecursionError):
            values = json.loads(text, parse_constant=_refuse, parse_float=_finite)
            if isinstance(values, dict) and depth(values) <= limits.NESTING:
                return Arguments(
                    json.loads(well_formed(json.dumps(values, ensure_ascii=False))), repair_name
                )
    raise Unreadable(f"the arguments are not a JSON object: {excerpt(raw)}")


def _repairs(text: str) -> Iterator[tuple[str, str]]:
    if text in {"", "null"}:
        yield "no arguments", "{}"
    yield "stray quotes", text.rstrip("\"' \n")
    if fenced := re.fullmatch(r"```(?:json)?(.*)```", text, re.DOTALL):
        yield "code fence", fenced[1]
    with suppress(ValueError, RecursionError):
        if isinstance(inner := json.loads(text), str):
            yield "encoded twice", inner


def _refuse(constant: str) -> NoReturn:
    raise ValueError(constant)


def _finite(text: str) -> float:
    number = float(text)
    if abs(number) == float("inf"):
        _refuse(text)
    return number


def depth(value: Json) -> int:
    if isinstance(value, dict | list):
        children = value.values() if isinstance(value, dict) else value
        return 1 + max(map(depth, children), default=0)
    return 0
