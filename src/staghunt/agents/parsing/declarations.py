"""Finding the places where a reply declares its answer."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from staghunt.agents.parsing.objects import located_objects
from staghunt.core.text import normalised

_DRESS = r"[*_`\"'\u201c\u201d\u2018\u2019}$ \t]{0,12}"
_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_FORMS = re.compile(
    # Every field of an object is matched, so that a marker inside its other texts is passed over.
    rf"""["'](?P<key>\w{{1,40}})["']\s{{0,40}}:\s{{0,40}}(?P<string>{_STRING})?"""
    rf"|(?<![^\W_])(?P<marker>answer)(?:{_DRESS}:|(?P<prose> is\b))"
    r"|(?P<box>\\(?:boxed|fbox)\s?\{)",
    re.IGNORECASE | re.DOTALL,
)
_NESTING = re.compile(r'"(?:[^"\\]|\\.)*"|[\[\]{}]', re.DOTALL)
_ANSWER_KEYS = {"answer", "final_answer"}
_FALLBACK_KEYS = {"action", "choice"}
_HEADING = re.compile(r"[\W_\d]*((my|the|final|revised|corrected)\W+)*", re.IGNORECASE)
_ALTERNATIVE = re.compile(r"[^\n]*(\n\W*)?(\b(or|and|versus|vs)\b|/)\W*", re.IGNORECASE)
# Blank lines, and lines that only open a formula or a code block.
_TO_NEXT_LINE = re.compile(r"(?:[^\w\n]|_)*\n(?:(?:[^\w\n]|_)*\n|```\w+\n)*")
_LINE_OR_LIST = re.compile(r"(?:[ \t]*(?:[-*\u2022]|\d[.)]) [^\n]*\n?)+|[^\n]*")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))
_SPECIAL_TOKEN = re.compile(
    r"<\|[\w\u2581 .-]{1,40}\|>|</s>|<(?:end_of_turn|eos|seed:eos|turn\||/answer)>"
)
_BOX = re.compile(r"<\|begin_of_box\|>([^<{}:\n]{1,200})<\|end_of_box\|>")
# A model that writes on past the end of its turn makes up the user's.
_NEXT_TURN = re.compile(r"<\|im_end\|>\s?<\|im_start\|>user|<end_of_turn>\s?<start_of_turn>user")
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
    prose: bool
    """Whether it is only `the answer is ...`, which can cast doubt on a choice but not make one."""
    alternative: bool
    """Whether an `or` joins it to the declaration before."""


def tidy(text: str) -> str:
    """Without invisible characters, or the special tokens that some servers leave in a reply."""
    if not text.isascii():
        text = normalised(text).translate(_INVISIBLE)
    if "<" not in text:
        return text
    text = _BOX.sub(r"\\boxed{\1}", _NEXT_TURN.split(text, maxsplit=1)[0])
    return _SPECIAL_TOKEN.sub(" ", text)


def declarations(reply: str) -> Iterator[Declaration]:
    """Each `ANSWER: ...`, `"answer": "..."` and `\\boxed{...}`, from the last to the first."""
    text = tidy(reply)
    forms = _without_asides(text, list(_FORMS.finditer(text)))
    found = [form for form in forms if (form["key"] or "answer").lower() in _ANSWER_KEYS]
    found = found or [form for form in forms if form["key"].lower() in _FALLBACK_KEYS]
    while found:
        form = found.pop()
        context = max(form.start() - _CONTEXT, 0)
        before = text[context : form.start()].rpartition("\n")[2]
        if form["string"]:
            body, end = _unquoted(form["string"]), form.end()
        elif form["key"] and text.startswith(tuple("\"'[{"), form.end()):
            body, end = "", form.end()  # A list, or a text that was cut off.
        else:
            body, end = _rest_of_line(text, form.end())
        near = bool(found) and found[-1].end() >= context
        yield Declaration(
            before,
            body,
            quote=text[form.start() : end].strip(),
            formal=not form["prose"]
            and ((form["marker"] or "A").isupper() or bool(_HEADING.fullmatch(before))),
            prose=bool(form["prose"]),
            alternative=near and bool(_ALTERNATIVE.fullmatch(text, found[-1].end(), form.start())),
        )


def _without_asides(text: str, forms: list[re.Match[str]]) -> list[re.Match[str]]:
    """Drop the fields nested in an object, such as those of a list of rejected answers."""
    asides = set()
    for _, span in located_objects(text):
        depth = 0
        for token in _NESTING.finditer(text, span.start, span.stop):
            depth += (token[0] in "[{") - (token[0] in "]}")
            if depth > 1:
                asides.add(token.start())
    return [form for form in forms if form.start() not in asides]


def _unquoted(string: str) -> str:
    with suppress(ValueError):
        return tidy(json.loads(string, strict=False))
    return string[1:-1]


def _rest_of_line(text: str, start: int) -> tuple[str, int]:
    if skipped := _TO_NEXT_LINE.match(text, start):
        start = skipped.end()
    line = _LINE_OR_LIST.match(text, start)
    return (line[0], line.end()) if line else ("", start)
