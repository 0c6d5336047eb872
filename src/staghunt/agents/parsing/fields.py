"""Reading an answer that is a JSON object. Only what is unambiguous is recovered."""

import json
import math
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import combinations_with_replacement
from typing import TypeVar

from staghunt.agents.parsing.declarations import tidy
from staghunt.core.agent import Parsed, Unreadable
from staghunt.core.identity import Json

T = TypeVar("T")

REASONING = "reasoning"

_WINDOW = 20_000
_MOST_OBJECTS = 500
_MOST_REPAIRED = 20
_LATEX = re.compile(r"\\(?:left|right)?([{}])|\\[,;! ]")
# An unclosed string or comment matches to the end, so that no search starts again inside it.
_STRING = r'("(?:[^"\\]|\\.)*+"?)'
_COMMENT = re.compile(rf"{_STRING}|(?://|#)[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_MISTAKE = re.compile(
    rf"{_STRING}|,(?=\s*\}})|((?<![\d.])(?:\d++\s*/\s*\d+|[\d.]++\s*%)|True|False)"
)
_QUOTES = str.maketrans("\u201c\u201d", '""')


def read_object(reply: str, keys: Sequence[str], convert: Callable[[Json], T]) -> Parsed[T]:
    """Convert the last object, which must have some of `keys`. An earlier one is only a draft."""
    text = _LATEX.sub(r"\1", tidy(reply)).translate(_QUOTES)
    known = {key.casefold(): key for key in keys}
    answer_start = re.compile(
        rf'\{{\s*"({"|".join(map(re.escape, keys))})"\s*:\s*[-+]?\d', re.IGNORECASE
    )
    last: dict[str, Json] | None = None
    end = 0
    last_text = ""
    starts = [opening.start() for opening in re.finditer(r'\{\s*["/#}]', text)][-_MOST_OBJECTS:]
    for start in starts:
        if start < end:
            continue
        decoded = _decoded(text, start, repair=start in starts[-_MOST_REPAIRED:])
        if decoded is None:
            if answer_start.match(text, start) and not last_text.startswith(
                text[start : start + _WINDOW]
            ):
                last = None  # A later answer, which is broken and not just an echo.
        elif any(key.strip().casefold() in known for key in decoded[0]):
            last, end = decoded
            last_text = text[start:end]
        else:
            last = None  # The answer may still be nested inside this object.
    if last is None:
        raise Unreadable(
            f"the reply does not end with a JSON object with the keys {', '.join(keys)}"
        )
    fields = {known.get(k.strip().casefold(), k): v for k, v in last.items() if k != REASONING}
    return Parsed(convert(fields), json.dumps(fields))


def _decoded(text: str, start: int, *, repair: bool) -> tuple[dict[str, Json], int] | None:
    """The object at `start`, and a point in `text` that is not past its end."""
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_no_repeats)
    with suppress(ValueError, RecursionError):
        fields, end = decoder.raw_decode(text, start)
        return fields, end
    if not repair:
        return None
    repaired = _COMMENT.sub(lambda part: part[1] or "", text[start : start + _WINDOW])
    repaired = _MISTAKE.sub(_corrected, repaired)
    with suppress(ValueError, RecursionError):
        fields, end = decoder.raw_decode(repaired)
        return fields, start + end - 2 * len(fields)
    return None


def _corrected(match: re.Match[str]) -> str:
    """Keep a string, quote a value that JSON does not allow, and drop a trailing comma."""
    string, bare_value = match[1], match[2]
    if string:
        return string
    return f'"{bare_value}"' if bare_value else ""


def _no_repeats(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise ValueError("a key is given twice")
    return fields


def exactly(fields: Json, keys: Sequence[str], *, default: Json = None) -> list[Json]:
    """The values in the order of `keys`. One may be left out only if there is a `default`."""
    complete = isinstance(fields, dict) and (default is not None or fields.keys() >= {*keys})
    if not complete or fields.keys() - {*keys}:
        raise Unreadable(f"the keys must be exactly {', '.join(keys)}")
    return [fields.get(key, default) for key in keys]


def number(value: Json) -> float:
    if isinstance(value, int | float | str) and not isinstance(value, bool):
        with suppress(ValueError, ZeroDivisionError, OverflowError):
            written = str(value).replace(" ", "").removesuffix("%")
            result = float(Fraction(written) if "/" in written else written)
            if math.isfinite(result):
                return result
    raise Unreadable("each value must be a number")


def truth(value: Json) -> bool:
    if str(value).lower() not in {"true", "false"}:
        raise Unreadable("each value must be true or false")
    return str(value).lower() == "true"


def distribution(fields: Json, keys: Sequence[str]) -> tuple[float, ...]:
    """Read probabilities written as percentages or fractions of one. A missing action gets 0."""
    written = exactly(fields, keys, default=0)
    weights = [number(value) for value in written]
    totals = (100,) if any("%" in str(value) for value in written) else (100, 1)
    # The tolerance admits 33.3 three times, but not a sum of 99.
    if min(weights) < 0 or not any(math.isclose(sum(weights), w, rel_tol=0.002) for w in totals):
        raise Unreadable("the values must be percentages that add up to 100")
    return tuple(weight / sum(weights) for weight in weights)


def object_schema(properties: Mapping[str, Json], *, reasoning: bool = False) -> Json:
    fields = {**({REASONING: {"type": "string"}} if reasoning else {}), **properties}
    return {
        "type": "object",
        "properties": fields,
        "required": [*fields],
        "additionalProperties": False,
    }


def distribution_schema(keys: Sequence[str], *, reasoning: bool) -> Json:
    """A schema cannot require a sum, so this one lists every distribution on a coarse grid."""
    parts = _grid_steps(len(keys))
    return {
        "anyOf": [
            object_schema(
                {k: {"const": drawn.count(k) * 100 // parts} for k in keys}, reasoning=reasoning
            )
            for drawn in combinations_with_replacement(keys, parts)
        ]
    }


def _grid_steps(actions: int) -> int:
    """More actions get a coarser grid, so that the list of distributions stays short."""
    if actions <= 2:
        return 10
    if actions <= 4:
        return 4
    if actions <= 6:
        return 2
    return 1
