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
_MOST_MENDED = 20
_LATEX = re.compile(r"\\(?:left|right)?([{}])|\\[,;! ]")
# What is left open runs to the end, so that no search starts again inside it.
_STRING = r'("(?:[^"\\]|\\.)*+"?)'
_COMMENT = re.compile(rf"{_STRING}|(?://|#)[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_SLIP = re.compile(rf"{_STRING}|,(?=\s*\}})|((?<![\d.])(?:\d++\s*/\s*\d+|[\d.]++\s*%)|True|False)")
_QUOTES = str.maketrans("\u201c\u201d", '""')


def read_object(reply: str, keys: Sequence[str], convert: Callable[[Json], T]) -> Parsed[T]:
    """Convert the last object, which must have some of `keys`. An earlier one is only a draft."""
    text = _LATEX.sub(r"\1", tidy(reply)).translate(_QUOTES)
    known = {key.casefold(): key for key in keys}
    begins = re.compile(rf'\{{\s*"({"|".join(map(re.escape, keys))})"\s*:\s*[-+]?\d', re.IGNORECASE)
    last: dict[str, Json] | None = None
    end, written = 0, ""
    starts = [opening.start() for opening in re.finditer(r'\{\s*["/#}]', text)][-_MOST_OBJECTS:]
    for start in starts:
        if start < end:
            continue
        if (decoded := _decoded(text, start, mend=start in starts[-_MOST_MENDED:])) is None:
            if begins.match(text, start) and not written.startswith(text[start : start + _WINDOW]):
                last = None  # A later answer, which is broken and not just an echo.
        elif any(key.strip().casefold() in known for key in decoded[0]):
            last, end = decoded
            written = text[start:end]
        else:
            last = None  # It may yet hold the answer, nested.
    if last is None:
        raise Unreadable(
            f"the reply does not end with a JSON object with the keys {', '.join(keys)}"
        )
    fields = {known.get(k.strip().casefold(), k): v for k, v in last.items() if k != REASONING}
    return Parsed(convert(fields), json.dumps(fields))


def _decoded(text: str, start: int, *, mend: bool) -> tuple[dict[str, Json], int] | None:
    """The object at `start`, and a point in `text` that is not past its end."""
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_no_repeats)
    with suppress(ValueError, RecursionError):
        found, end = decoder.raw_decode(text, start)
        return found, end
    if not mend:
        return None
    mended = _COMMENT.sub(lambda part: part[1] or "", text[start : start + _WINDOW])
    mended = _SLIP.sub(lambda part: part[1] or (f'"{part[2]}"' if part[2] else ""), mended)
    with suppress(ValueError, RecursionError):
        found, end = decoder.raw_decode(mended)
        return found, start + end - 2 * len(found)
    return None


def _no_repeats(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return found


def exactly(fields: Json, keys: Sequence[str], *, default: Json = None) -> list[Json]:
    """The values in the order of `keys`. One may be left out only if there is a `default`."""
    whole = isinstance(fields, dict) and (default is not None or fields.keys() >= {*keys})
    if not whole or fields.keys() - {*keys}:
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
    """Percentages, or fractions of one. An action that is left out has none."""
    written = exactly(fields, keys, default=0)
    weights = [number(value) for value in written]
    wholes = (100,) if any("%" in str(value) for value in written) else (100, 1)
    # The slack admits 33.3 three times, but not a sum of 99.
    if min(weights) < 0 or not any(math.isclose(sum(weights), w, rel_tol=0.002) for w in wholes):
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
    """A schema cannot demand a sum, so it lists the distributions, in steps that keep them few."""
    parts = 10 if len(keys) <= 2 else 4 if len(keys) <= 4 else 2 if len(keys) <= 6 else 1
    return {
        "anyOf": [
            object_schema(
                {k: {"const": drawn.count(k) * 100 // parts} for k in keys}, reasoning=reasoning
            )
            for drawn in combinations_with_replacement(keys, parts)
        ]
    }
