"""Reading numbers and lists from cells. What cannot be read for sure raises `ValueError`."""

import ast
import json
import math
import re
import unicodedata
import warnings
from contextlib import suppress

from staghunt.core.text import excerpt, well_formed

_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|\.\d+)(e[+-]?\d+)?", re.IGNORECASE)
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_MINUS = str.maketrans("\u2212\u2013", "--")
_CURLY_QUOTE = re.compile("[\u2018\u2019\u201c\u201d]")
_ITEM_QUOTE = re.compile(
    rf"(^[\[(]|,)\s*{_CURLY_QUOTE.pattern}|{_CURLY_QUOTE.pattern}(?=\s*[,\])])"
)


def text(cell: object) -> str:
    """A cell as trimmed text, the same whichever format held it."""
    if isinstance(cell, float):  # Spreadsheets and data frames store 7 as 7.0, and nothing as NaN.
        if math.isnan(cell):
            return ""
        if cell.is_integer():
            cell = int(cell)
    if cell is None:
        return ""
    lines = well_formed(str(cell)).replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", lines).strip()


def number(cell: object) -> float:
    written = text(cell).translate(_MINUS).strip("'\"")
    if _MAYBE_THOUSANDS.fullmatch(written):
        raise ValueError(
            f"{written!r} may be a decimal or a thousand. "
            f"Write {written.replace(',', '.')} or {written.replace(',', '')}"
        )
    if not _NUMBER.fullmatch(written) or math.isinf(value := float(written.replace(",", "."))):
        raise ValueError(f"{excerpt(written)!r} is not a number. Write one like -3 or 2.5")
    return value + 0.0  # Adding 0.0 removes a negative zero.


def number_pair(cell: object) -> tuple[float, float]:
    """Read two numbers, written like `[5, -3]`, `(5, -3)`, `5; -3` or `[2,5; 3,5]`."""
    if isinstance(cell, list | tuple):
        items = list(cell)
    else:
        inner = re.sub(r"^[\[(](.*)[\])]$", r"\1", text(cell), flags=re.DOTALL).strip()
        # The first separator present is the one meant: a bare comma may be a decimal one.
        splits = (re.split(separator, inner) for separator in (";", r",\s", ",", r"\s+"))
        items = next((split for split in splits if len(split) > 1), [inner])
    if len(items) != 2:
        raise ValueError(
            f"{excerpt(text(cell))!r} is not clearly two numbers. Write them like [5, -2.5]"
        )
    return number(items[0]), number(items[1])


def text_list(cell: object) -> list[str]:
    """Read a list of strings, written as in Python or JSON."""
    items = cell if isinstance(cell, list | tuple) else _literal(text(cell))
    if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
        raise ValueError(
            f"{excerpt(text(cell))!r} is not a list of texts. Write it like ['Wait', 'Go ahead']"
        )
    return [text(item) for item in items]


def _literal(written: str) -> object:
    straightened = _ITEM_QUOTE.sub(lambda quote: f'{quote[1] or ""}"', written)
    # Python joins two strings that have no comma between them. The list's length then shows this.
    for parse, source in (
        (json.loads, written),
        (ast.literal_eval, written),
        (json.loads, straightened),
    ):
        with (
            suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError),
            warnings.catch_warnings(action="ignore"),
        ):
            return parse(source)
    return None
