"""Comparing a model's words with labels, whatever their dress."""

import re
from collections.abc import Sequence
from functools import lru_cache

from staghunt.agents.declarations import tidy

Words = tuple[str, ...]

LONGEST_LINE = 2000
WORD = re.compile(r"\d+(?:[.,]\d+)+|[^\W_]+|(?<=\w)[+#]+")
_MARKUP = re.compile(r"\\[a-zA-Z]+|</?(?:b|i|em|strong|code|u|p|br|answer|action)>")


def plain(text: str) -> str:
    """Lower case, with no markup, and with `don't` as `do not`."""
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
        for start in range(len(words))
        if label and words[start : start + len(label)] == label
    ]
    return sorted(
        (start, index)
        for start, end, index in spans
        if not any(s <= start and end <= e and e - s > end - start for s, e, _ in spans)
    )


def abbreviated(words: Words, labels: Sequence[Words]) -> int | None:
    """`Alpha` for `Choose Alpha`: a label cut short only by words that all the labels have."""
    shared = set.intersection(*map(set, labels))
    fitting = [
        index
        for index, label in enumerate(labels)
        if mentions(label, [words]) and {*label} - {*words} <= shared and {*words} - shared
    ]
    return fitting[0] if len(fitting) == 1 else None
