"""Collecting what keeps run files from being merged, so that one error shows it all."""

from collections import Counter, defaultdict

from staghunt.core.differences import Differences
from staghunt.core.errors import InputError
from staghunt.core.text import excerpt
from staghunt.store.combining import Source

_MOST_SHOWN = 10


class Conflicts:
    """Conflicts are grouped by their cure."""

    def __init__(self) -> None:
        self._shown = defaultdict[str, list[str]](list)
        self._counts = Counter[str]()

    def add(self, conflict: str, cure: str) -> None:
        self._counts[cure] += 1
        if self._counts[cure] <= _MOST_SHOWN:
            self._shown[cure].append(conflict)

    def add_differences(
        self, what: str, differences: Differences, sources: tuple[Source, Source], cure: str
    ) -> None:
        for key, values in differences.items():
            sides = (
                f"{'not set' if value is None else excerpt(str(value), 80)} in {source.path}"
                for value, source in zip(values, sources, strict=True)
            )
            self.add(f"{what}, {key}: {', but '.join(sides)}", cure)

    def refuse(self) -> None:
        if not self._counts:
            return
        lines = ["these run files conflict, so nothing was written."]
        for cure, conflicts in self._shown.items():
            lines += (f"  {conflict}" for conflict in conflicts)
            if hidden := self._counts[cure] - len(conflicts):
                lines.append(f"  ... and {hidden:,} more.")
            lines.append(cure)
        raise InputError("\n".join(lines))
