"""The requests that wait to be submitted. They are kept on disk, since a wave can be large."""

from array import array
from collections.abc import Iterator
from sys import intern
from tempfile import TemporaryFile

from staghunt.models.batches.api import BatchApi


class Draft:
    """The lines of one batch, in one format."""

    def __init__(self, form: str, api: BatchApi) -> None:
        self.format = form
        self.api = api
        self.file = TemporaryFile(prefix="staghunt-")  # noqa: SIM115 (Its owner closes it.)
        self.held = array("d")
        self._keys: list[str] = []
        self._attempts: list[str] = []
        self._ends = array("q", [0])

    def __len__(self) -> int:
        return len(self._keys)

    def has_room_for(self, line: bytes) -> bool:
        return len(self) < self.api.most_lines and self._ends[-1] + len(line) <= self.api.most_bytes

    def add(self, key: str, line: bytes, attempt: str, held: float) -> None:
        self._ends.append(self._ends[-1] + self.file.write(line))
        self._keys.append(key)
        self._attempts.append(intern(attempt))
        self.held.append(held)

    def keep_first(self, count: int) -> None:
        """The other lines come again when their episodes are next played."""
        del self._keys[count:], self._attempts[count:], self.held[count:], self._ends[count + 1 :]
        self.file.truncate(self._ends[-1])
        self.file.flush()

    def lines(self) -> Iterator[tuple[str, str, float]]:
        return zip(self._keys, self._attempts, self.held, strict=True)
