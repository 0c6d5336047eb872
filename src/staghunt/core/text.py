"""Small operations on text that came from outside."""

import re
import unicodedata

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_NOT_ASCII = re.compile(r".?[^\x00-\x7f]{1,500}", re.DOTALL)


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey instead of showing."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def well_formed(text: str) -> str:
    """Replace lone surrogates, which JSON can carry and UTF-8 cannot."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def normalised(text: str) -> str:
    """In NFKC. It goes a piece at a time, since a long run of marks takes quadratic time."""
    return _NOT_ASCII.sub(lambda piece: unicodedata.normalize("NFKC", piece[0]), text)


def excerpt(text: str, length: int = 80) -> str:
    """The start of `text` on one line, for a message."""
    line = " ".join(text[: length * 8].split())
    return line if len(line) <= length else line[: length - 3] + "..."


def slug(text: str) -> str:
    """`Prisoner's Dilemma` as `prisoners-dilemma`."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['\u2019]", "", text.casefold())))


def counted(count: int, noun: str) -> str:
    """`1 call`, `2,000 calls`."""
    plural = "es" if noun.endswith("ch") else "s"
    return f"{count:,} {noun}{'' if count == 1 else plural}"


def money(dollars: float | None) -> str:
    """`$12.30`, `$0.0042` or `unknown`."""
    if dollars is None:
        return "unknown"
    return f"${dollars:,.{4 if 0 < dollars < 1 else 2}f}"
