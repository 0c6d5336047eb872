"""What a reread did."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from staghunt.core.text import counted

_EXAMPLES = 3


@dataclass(frozen=True)
class ChangedEpisode:
    episode: str
    case: str
    before: str
    after: str


@dataclass
class Tally:
    """One agent's or judge's finished episodes in one suite. A match counts for each agent."""

    suite: str
    agent: str
    read: int = 0
    """This includes those that changed, and those that are left to resume."""
    changed: list[ChangedEpisode] = field(default_factory=list)
    to_resume: int = 0
    removed: int = 0
    """A judge's episodes about play that is no longer in the run file."""
    not_reread: Counter[str] = field(default_factory=Counter)
    """How many stay as they were, by the reason."""

    def lines(self) -> Iterator[str]:
        yield (
            f"{self.suite}, {self.agent}: {counted(self.read, 'episode')} read, "
            f"{len(self.changed):,} changed, {self.to_resume:,} left to resume."
        )
        for change in self.changed[:_EXAMPLES]:
            yield f"  {change.case}: {change.before} -> {change.after}"
        if self.removed:
            yield f"  {self.removed:,} removed, because the episodes that they judged have changed."
        for why, count in self.not_reread.items():
            yield f"  {count:,} not reread: {why}."


@dataclass(frozen=True)
class Reread:
    tallies: Sequence[Tally]
    complete: bool
    """False if the run file has anything left to resume, from this reread or from before."""

    def __str__(self) -> str:
        lines = [line for tally in self.tallies for line in tally.lines()]
        return "\n".join(lines) or "The run file holds no reply to read."
