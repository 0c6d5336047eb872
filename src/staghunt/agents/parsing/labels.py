"""Comparing a model's words with labels, ignoring case, markup and punctuation."""

import re
from collections.abc import Sequence
from functools import lru_cache

import regex

from staghunt.agents.parsing.declarations import tidy

Words = tuple[str, ...]

LONGEST_LINE = 2000
# These scripts set no space between words, or join particles to them, so each letter is a word.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTER = rf"[[\p{{L}}\p{{N}}]--[{_UNSPACED}]]"
# A vowel sign is a mark, and may be all that tells two words apart.
WORD = regex.compile(
    rf"\d+(?:[.,]\d+)+|{_LETTER}[{_LETTER}\p{{M}}]*|[\p{{L}}\p{{N}}]\p{{M}}*|(?<=\w)[+#]+", regex.V1
)
_MARKUP = re.compile(r"\\[a-zA-Z]+|</?(?:b|i|em|strong|code|u|p|br|answer|action)>")


def plain(text: str) -> str:
    """Put text in lower case, remove its markup, and expand forms such as `don't` to `do not`."""
    text = _MARKUP.sub(" ", tidy(text[:LONGEST_LINE])).casefold().replace("\u2019", "'")
    text = text.replace("won't", "will not").replace("can't", "cannot").replace("n't", " not")
    return re.sub(r"(?<=\w)'(?=\w)", "", text).replace("&", " and ")


@lru_cache(maxsize=256)
def words_of(text: str) -> Words:
    return tuple(WORD.findall(plain(text)))


def mentions(words: Words, labels: Sequence[Words]) -> list[tuple[int, int]]:
    """Where each label occurs, as (start, label). One inside a longer label does not count."""
    spans = [
        (start, start + len(label), index)
        for index, label in enumerate(labels)
        for start, word in enumerate(words)
        if label and word == label[0] and words[start : start + len(label)] == label
    ]
    occurrences = []
    outer = (0, 0)
    for start, end, index in sorted(spans, key=lambda span: (span[0], -span[1])):
        if end > outer[1] or (start, end) == outer:
            occurrences.append((start, index))
            outer = (start, end)
    return occurrences


def abbreviated(words: Words, labels: Sequence[Words]) -> int | None:
    """Find the one label that `words` abbreviates, as `Alpha` does `Choose Alpha`.

    Only words that all the labels share may be left out.
    """
    shared = set.intersection(*map(set, labels))
    fitting = [
        index
        for index, label in enumerate(labels)
        if mentions(label, [words]) and {*label} - {*words} <= shared and {*words} - shared
    ]
    return fitting[0] if len(fitting) == 1 else None
