"""Finding texts that are nearly the same."""

import re
from collections import Counter, defaultdict

_RUN_WORDS = 3
_LEAST_SIMILARITY = 0.5


class DuplicateIndex:
    """Two texts are alike when they share half their runs of three words (Jaccard)."""

    def __init__(self) -> None:
        self._names_by_run = defaultdict[tuple[str, ...], list[str]](list)
        self._sizes: dict[str, int] = {}

    def add(self, name: str, text: str) -> None:
        runs = _runs(text)
        self._sizes[name] = len(runs)
        for run in runs:
            self._names_by_run[run].append(name)

    def duplicate_of(self, text: str) -> str | None:
        runs = _runs(text)
        shared = Counter(name for run in runs for name in self._names_by_run.get(run, ()))
        alike = (
            name
            for name, in_both in shared.items()
            if in_both >= _LEAST_SIMILARITY * (len(runs) + self._sizes[name] - in_both)
        )
        return min(alike, default=None)


def _runs(text: str) -> set[tuple[str, ...]]:
    # Chinese and Japanese have no spaces, so there each character counts as a word.
    words = re.findall(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+", text.casefold())
    return {
        tuple(words[start : start + _RUN_WORDS])
        for start in range(max(len(words) - _RUN_WORDS + 1, 1))
    }
