"""Finding JSON objects in a reply."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice
from re import finditer

from staghunt.core.identity import Json
from staghunt.core.text import well_formed

_MOST_ATTEMPTS = 1000
_DECODER = json.JSONDecoder(strict=False)


def json_objects(text: str) -> Iterator[dict[str, Json]]:
    return (value for value, _ in located_objects(text))


def located_objects(text: str) -> Iterator[tuple[dict[str, Json], range]]:
    """The outermost objects that are whole, from left to right, and where each lies."""
    end = 0
    for opening in islice(finditer(r'\{\s*"', text), _MOST_ATTEMPTS):
        if opening.start() >= end:
            try:
                value, end = _DECODER.raw_decode(text, opening.start())
                cleaned = json.loads(well_formed(json.dumps(value, ensure_ascii=False)))
            except (ValueError, RecursionError):
                continue
            yield cleaned, range(opening.start(), end)


def outside(text: str, spans: Sequence[range]) -> str:
    """The text with a line break in place of each span."""
    starts = [0, *(span.stop for span in spans)]
    stops = [*(span.start for span in spans), len(text)]
    return "\n".join(text[start:stop] for start, stop in zip(starts, stops, strict=True))
