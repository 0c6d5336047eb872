"""Reading a tool call's arguments. A few slips are repaired; cut-off JSON is never guessed at."""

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
    for name, text in ((None, raw), *(_repairs(raw.strip()) if repair else ())):
        with suppress(ValueError, RecursionError):
            values = json.loads(text, parse_constant=_refuse, parse_float=_finite)
            if isinstance(values, dict) and depth(values) <= limits.NESTING:
                return Arguments(
                    json.loads(well_formed(json.dumps(values, ensure_ascii=False))), name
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
    return number if abs(number := float(text)) != float("inf") else _refuse(text)


def depth(value: Json) -> int:
    if isinstance(value, dict | list):
        return 1 + max(map(depth, value.values() if isinstance(value, dict) else value), default=0)
    return 0
