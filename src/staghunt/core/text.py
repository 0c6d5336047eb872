"""Small operations on text that came from outside."""

import json
import re
import unicodedata
from collections.abc import Sequence

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_NOT_ASCII = re.compile(r".?[^\x00-\x7f]{1,500}", re.DOTALL)
# Line breaks that JSON allows, and the start of a chat template's special token, such as
# `<|im_start|>` or `[INST]`. A server may read those as the start of another speaker's turn.
_POSING = re.compile(r"[\x85\u2028\u2029]|<(?=[|\uff5c/A-Za-z])|\[(?=/?[A-Z_]{3,}\])")


def as_data(value: object) -> str:
    """Write a value as one line of JSON, so that no text in it can pose as part of a prompt."""
    return _POSING.sub(lambda m: f"\\u{ord(m[0]):04x}", json.dumps(value, ensure_ascii=False))


def printable(text: str) -> str:
    """Escape the control characters that a terminal would act on instead of showing."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def well_formed(text: str) -> str:
    """Replace lone surrogates, which JSON can carry and UTF-8 cannot."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def normalised(text: str) -> str:
    """Convert text to NFKC in pieces, since a long run of combining marks takes quadratic time."""
    return _NOT_ASCII.sub(lambda piece: unicodedata.normalize("NFKC", piece[0]), text)


def excerpt(text: str, length: int = 80) -> str:
    """Return the start of `text` on one line, for use in a message."""
    line = " ".join(text[: length * 8].split())
    return line if len(line) <= length else line[: length - 3] + "..."


def slug(text: str) -> str:
    """Turn a title such as `Prisoner's Dilemma` into `prisoners-dilemma`."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['\u2019]", "", text.casefold())))


def counted(count: int, noun: str) -> str:
    """Write a count with its noun, such as `1 call` or `2,000 calls`."""
    plural = "es" if noun.endswith("ch") else "s"
    return f"{count:,} {noun}{'' if count == 1 else plural}"


def percent(share: float) -> str:
    """Write a share, such as `65%`. Only all is 100%, and only none is 0%."""
    rounded = f"{share:z.0%}"
    if rounded == "0%" and share > 1e-9:
        return "under 1%"
    return "over 99%" if rounded == "100%" and share < 1 - 1e-9 else rounded


def in_words(names: Sequence[str]) -> str:
    """List some names, such as `a, b and c`."""
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def first_few(names: Sequence[str], separator: str = ", ", most: int = 8) -> str:
    """List some names, such as `a, b and 3 more`."""
    more = len(names) - most
    return separator.join(names[:most]) + (f" and {more:,} more" if more > 0 else "")


def money(dollars: float | None) -> str:
    """Write an amount, such as `$12.30`, `$0.0042` or `unknown`."""
    if dollars is None:
        return "unknown"
    decimals = 4 if 0 < dollars < 1 else 2
    return f"${dollars:,.{decimals}f}"
