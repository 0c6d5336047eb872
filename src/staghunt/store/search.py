"""Finding a phrase in what people and models wrote, and in what tools returned."""

import json
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

from staghunt.core.episode import Event, NoteEvent
from staghunt.core.messages import ToolCall, ToolResult
from staghunt.core.text import normalised
from staghunt.store import codecs
from staghunt.store.passages import Passages
from staghunt.store.reader import RunReader

# These cannot match inside a stored text, where every quote is escaped.
_STORAGE_WORDS = re.compile(r'"(?:role|kind)":"\w+"|"\w+":')
_JSON_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4}|\\.)+")


class Phrase:
    """Words to look for. Case does not matter, and any white space matches any other."""

    def __init__(self, text: str) -> None:
        self._text = " ".join(_folded(text).split())
        self.words = frozenset[str](re.findall(r"\w+", self._text))

    def is_in(self, text: str) -> bool:
        forms = map(_folded, _forms(text))
        return any(self._text in form or self._text in " ".join(form.split()) for form in forms)


def search(store: RunReader, suite: str, phrase: Phrase) -> set[str]:
    """Return the ids of the suite's episodes whose transcripts hold the phrase."""
    passages = Passages(store.connection)
    holds_phrase = lru_cache(maxsize=8192)(phrase.is_in)

    @cache
    def possible_words(piece: int | str) -> frozenset[str]:
        stored = _folded(_STORAGE_WORDS.sub(" ", passages.text_of(piece)))
        if "\\u" in stored:  # An escape can stand for any letter.
            return phrase.words
        return frozenset(word for word in phrase.words if word in stored)

    query = "SELECT episode, pieces FROM episodes JOIN transcripts ON episode = id WHERE suite = ?"
    rows = store.connection.execute(query, (suite,))
    # Decoding is slow, so a transcript is decoded only if its stored text has every word.
    return {
        episode
        for episode, packed in rows
        if not phrase.words.difference(*map(possible_words, json.loads(packed)))
        and any(map(holds_phrase, _texts(codecs.EVENTS.load_text(passages.unpack(packed)))))
    }


def _texts(events: list[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, NoteEvent):
            # A seat's notes hold what its agent logged. The others are for staghunt alone.
            if event.seat is not None and isinstance(event.value, str):
                yield event.value
            continue
        for part in event.message.parts:
            if isinstance(part, ToolCall):
                yield from (part.name, part.arguments)
            else:
                yield part.content if isinstance(part, ToolResult) else part.text


def _forms(text: str) -> Iterator[str]:
    """Yield the text as written. Models and tools often write JSON, so yield that unescaped too."""
    yield text
    if "\\" in text:
        try:
            json.loads(text)
        except (ValueError, RecursionError):
            return
        yield _JSON_ESCAPES.sub(lambda escapes: json.loads(f'"{escapes[0]}"'), text)


def _folded(text: str) -> str:
    if not unicodedata.is_normalized("NFKC", text):
        text = normalised(text)
    # Turkish has an i with a dot and one without, which `casefold` does not pair with capitals.
    return text.casefold().replace("i\u0307", "i").replace("\u0131", "i")
