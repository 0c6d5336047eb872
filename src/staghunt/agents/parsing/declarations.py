"""Finding the places where a reply declares its answer."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from staghunt.agents.parsing.objects import located_objects
from staghunt.core.text import normalised

_FORMATTING = r"[*_`\"'\u201c\u201d\u2018\u2019}$ \t]{0,12}"
_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_FORMS = re.compile(
    # Every field of an object is matched, so that a marker inside its other texts is passed over.
    rf"""["'](?P<key>\w{{1,40}})["']\s{{0,40}}:\s{{0,40}}(?P<string>{_STRING})?"""
    rf"|(?<![^\W_])(?P<marker>answer)(?:{_FORMATTING}:|(?P<prose> is\b))"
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
# A model that writes on past the end of its turn invents the user's next turn.
_NEXT_TURN = re.compile(r"<\|im_end\|>\s?<\|im_start\|>user|<end_of_turn>\s?<start_of_turn>user")
_CONTEXT = 200


@dataclass(frozen=True, slots=True)
class Declaration:
    before: str
    """The text before the declaration on its line."""
    body: str
    """What is declared."""
    quote: str
    formal: bool
    """False where prose may have used the word, as in `why this answer: ...`."""
    prose: bool
    """Whether the form is `the answer is ...`, which can put a choice in doubt but not make one."""
    alternative: bool
    """Whether an `or` joins this declaration to the previous one."""


def tidy(text: str) -> str:
    """Remove invisible characters, and the special tokens that some servers leave in a reply."""
    if not text.isascii():
        text = normalised(text).translate(_INVISIBLE)
    if "<" not in text:
        return text
    text = _BOX.sub(r"\\boxed{\1}", _NEXT_TURN.split(text, maxsplit=1)[0])
    return _SPECIAL_TOKEN.sub(" ", text)


def declarations(reply: str) -> Iterator[Declaration]:
    """Each `ANSWER: ...`, `"answer": "..."` and `\\boxed{...}`, from the last to the first."""
    text = tidy(reply)
    forms = _without_nested(text, list(_FORMS.finditer(text)))
    remaining = [form for form in forms if not form["key"] or form["key"].lower() in _ANSWER_KEYS]
    if not remaining:
        remaining = [form for form in forms if form["key"].lower() in _FALLBACK_KEYS]
    while remaining:
        form = remaining.pop()
        context = max(form.start() - _CONTEXT, 0)
        before = text[context : form.start()].rpartition("\n")[2]
        if form["string"]:
            body, end = _unquoted(form["string"]), form.end()
        elif form["key"] and text.startswith(tuple("\"'[{"), form.end()):
            body, end = "", form.end()  # A list, or a text that was cut off.
        else:
            body, end = _rest_of_line(text, form.end())
        near = bool(remaining) and remaining[-1].end() >= context
        joined = near and _ALTERNATIVE.fullmatch(text, remaining[-1].end(), form.start())
        yield Declaration(
            before,
            body,
            quote=text[form.start() : end].strip(),
            formal=_is_formal(form, before),
            prose=bool(form["prose"]),
            alternative=bool(joined),
        )


def _is_formal(form: re.Match[str], before: str) -> bool:
    if form["prose"]:
        return False
    if not form["marker"]:  # The form is a JSON field or a LaTeX box.
        return True
    return form["marker"].isupper() or bool(_HEADING.fullmatch(before))


def _without_nested(text: str, forms: list[re.Match[str]]) -> list[re.Match[str]]:
    """Drop the fields nested in an object, such as those of a list of rejected answers."""
    nested_starts = set()
    for _, span in located_objects(text):
        depth = 0
        for token in _NESTING.finditer(text, span.start, span.stop):
            if token[0] in "[{":
                depth += 1
            elif token[0] in "]}":
                depth -= 1
            if depth > 1:
                nested_starts.add(token.start())
    return [form for form in forms if form.start() not in nested_starts]


def _unquoted(string: str) -> str:
    with suppress(ValueError):
        return tidy(json.loads(string, strict=False))
    return string[1:-1]


def _rest_of_line(text: str, start: int) -> tuple[str, int]:
    if skipped := _TO_NEXT_LINE.match(text, start):
        start = skipped.end()
    line = _LINE_OR_LIST.match(text, start)
    return (line[0], line.end()) if line else ("", start)
