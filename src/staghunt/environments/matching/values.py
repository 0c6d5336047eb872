"""How rules read a value, whichever way an agent wrote it."""

import json
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

import regex

from staghunt.agents.parsing.arguments import depth
from staghunt.core import limits
from staghunt.core.identity import Json
from staghunt.core.text import normalised

ABSENT: Final = object()

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}]")
_DASH = regex.compile(r"[\p{Dash}\u2043]")
_QUOTES = str.maketrans("\u2018\u2019\u02bc\u201c\u201d", "'" * 3 + '"' * 2)
_CURRENCY = regex.compile(
    r"(?:us|[acr])?\p{Sc}|usd|eur(?:os?)?|gbp|chf|jpy|cny|inr|cad|aud|dollars?|pounds?"
)
# Each way of writing a number, with its decimal mark. `1.200` and `1,2` could mean two things.
_NUMBERS = (
    (re.compile(r"(\d+|[1-9]\d{0,2}([, ']\d{3})+)(\.\d{1,2})?"), "."),
    (re.compile(r"(\d+|[1-9]\d{0,2}([. ]\d{3})+),\d{2}"), ","),
)
_LONGEST_NUMBER = 100


@dataclass(frozen=True, slots=True)
class WrongType:
    """An argument of the wrong type for its tool. If it fails a test, that proves nothing."""

    value: Json


def folded(value: Json) -> str:
    """Convert a value to text, without the differences that a reader would not notice."""
    text = str(value)
    if not text.isascii():
        text = normalised(_INVISIBLE.sub("", text))
        text = _DASH.sub("-", text).translate(_QUOTES)
    return " ".join(text.casefold().split())


def number(value: Json) -> float | None:
    """Return None unless the value is clearly one number.

    A currency and grouped digits are fine.
    """
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return None
    with suppress(ValueError):
        plain = float(str(value))
        return None if math.isnan(plain) else plain
    text = _CURRENCY.sub("", folded(value)).strip()
    digits = text.removeprefix("-").strip()
    if len(digits) >= _LONGEST_NUMBER:
        return None
    for form, mark in _NUMBERS:
        if form.fullmatch(digits):
            whole, _, fraction = digits.partition(mark)
            size = float(f"{''.join(filter(str.isdecimal, whole))}.{fraction}")
            return -size if text.startswith("-") else size
    return None


def decoded(value: Json) -> Json:
    """A list or a mapping that was sent as JSON text, or else the value itself."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            inner = json.loads(value, strict=False)
            if depth(inner) <= limits.NESTING:
                return inner
    return value


def items(value: Json) -> Sequence[Json]:
    value = decoded(value)
    if isinstance(value, dict):
        return list(value.values())
    if isinstance(value, list):
        return value
    return [] if value is None else [value]


def texts(value: Json) -> Iterator[str]:
    """Every text in a value, folded. Null has none."""
    if isinstance(value, WrongType):
        yield from texts(value.value)
    elif isinstance(value, dict | list):
        for item in items(value):
            yield from texts(item)
    elif value is not None and value is not ABSENT:
        yield folded(value)


def look_up(value: Json, path: str) -> Json:
    """Follow `a.b.0`. A key may hold dots itself, as a file's name does."""
    if isinstance(value, WrongType):
        return WrongType(look_up(value.value, path))
    value = decoded(value)
    if isinstance(value, list):
        value = {str(index): item for index, item in enumerate(value)}
    if not isinstance(value, dict):
        return ABSENT
    if path in value:
        return value[path]
    key = max((key for key in value if path.startswith(f"{key}.")), key=len, default="")
    return look_up(value[key], path[len(key) + 1 :]) if key else ABSENT
