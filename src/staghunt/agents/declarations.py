"""Finding the places where a reply declares its answer."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

_DRESS = r"[*_`\"'\u201c\u201d\u2018\u2019}$ \t]{0,12}"
_FORMS = re.compile(
    r"""(?P<key>["'](?:answer|final_answer|action|choice)["'])\s{0,40}:\s{0,40}(?=["'\[{\w])"""
    rf"|(?<![^\W_])(?P<marker>answer){_DRESS}:"
    r"|(?P<box>\\(?:boxed|fbox)\s?\{)",
    re.IGNORECASE,
)
_STRING = re.compile(r""""((?:[^"\\]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'""", re.DOTALL)
# Blank lines, and lines that only open a formula or a code block.
_BEFORE_NEXT_LINE = re.compile(r"(?:[^\w\n]|_)*\n(?:(?:[^\w\n]|_)*\n|```\w+\n)*")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))
_CONTEXT = 200


@dataclass(frozen=True, slots=True)
class Declaration:
    before: str
    """What leads up to it on its line."""
    body: str
    """What is declared."""
    quote: str
    formal: bool
    """False where prose may have used the word, as in `why this answer: ...`."""
    key: str = "answer"


def tidy(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE)


def declarations(reply: str) -> Iterator[Declaration]:
    """Each `ANSWER: ...`, `"answer": "..."` and `\\boxed{...}`, from the last to the first."""
    text = tidy(reply)
    found = list(_FORMS.finditer(text))
    for match in reversed(found):
        before = text[max(match.start() - _CONTEXT, 0) : match.start()].rpartition("\n")[2]
        if match["key"]:
            body, end = _json_value(text, match.end())
            key = match["key"].strip("\"'").lower()
            yield Declaration(before, body, text[match.start() : end], "answer" in key, key)
        else:
            body, end = _rest_of_line(text, match.end())
            heading = re.fullmatch(
                r"[\W_\d]*((my|the|final|revised|corrected)\W+)*", before.lower()
            )
            formal = bool(match["box"] or match["marker"].isupper() or heading)
            yield Declaration(before, body, text[match.start() : end].strip(), formal)


def _json_value(text: str, start: int) -> tuple[str, int]:
    if not (string := _STRING.match(text, start)):
        # A list, or a string that never closes: declared, but as nothing that can be read.
        return "", start
    value = string[2] if string[1] is None else string[1]
    with suppress(ValueError):
        value = tidy(json.loads(f'"{value}"', strict=False))
    return value, string.end()


def _rest_of_line(text: str, start: int) -> tuple[str, int]:
    if skipped := _BEFORE_NEXT_LINE.match(text, start):
        start = skipped.end()
    end = text.find("\n", start)
    end = len(text) if end < 0 else end
    return text[start:end], end
