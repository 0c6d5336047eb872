"""Near-duplicates."""

import re
from collections import Counter, defaultdict

_RUN = 3
_ALIKE = 0.5


class DuplicateIndex:
    """Two texts are alike when they share half their runs of three words (Jaccard)."""

    def __init__(self) -> None:
        self._holders = defaultdict[tuple[str, ...], list[str]](list)
        self._sizes: dict[str, int] = {}

    def add(self, name: str, text: str) -> None:
        runs = _runs(text)
        self._sizes[name] = len(runs)
        for run in runs:
            self._holders[run].append(name)

    def duplicate_of(self, text: str) -> str | None:
        runs = _runs(text)
        shared = Counter(name for run in runs for name in self._holders.get(run, ()))
        alike = (
            n for n, both in shared.items() if both >= _ALIKE * (len(runs) + self._sizes[n] - both)
        )
        return min(alike, default=None)


def _runs(text: str) -> set[tuple[str, ...]]:
    # Chinese and Japanese have no spaces, so there each character counts as a word.
    words = re.findall(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+", text.casefold())
    return {tuple(words[start : start + _RUN]) for start in range(max(len(words) - _RUN + 1, 1))}
