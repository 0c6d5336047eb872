"""How far a run has come, and showing it on standard error."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import timedelta

from rich.console import Console, Group
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.text import Text

from staghunt.core.episode import Ending, Episode
from staghunt.core.model import Reply
from staghunt.core.text import counted, money

log = logging.getLogger(__name__)

_REDRAW_SECONDS = 0.2
_LOG_SECONDS = 15


@dataclass
class Progress:
    """Counts of the work that the current command has done."""

    total: int = 0
    played: int = 0
    failed: int = 0
    tokens: int = 0
    dollars: float = 0.0
    calls: Counter[str] = field(default_factory=Counter)
    started: float = field(default_factory=time.monotonic)
    _warned: set[tuple[tuple[str, ...], Ending | None]] = field(default_factory=set)
    _quiet_until: float = 0.0

    def called(self, agent: str, reply: Reply) -> None:
        self.calls[agent] += 1
        self.tokens += reply.usage.total if reply.usage else 0
        self.dollars += reply.dollars or 0.0

    def finished(self, episode: Episode) -> None:
        self.played += 1
        if episode.ending is not Ending.COMPLETED:
            self.failed += 1
            kind = (episode.key.agents[:1], episode.ending)
            if kind not in self._warned:
                self._warned.add(kind)
                agents = ", ".join(dict.fromkeys(episode.key.agents))
                log.warning("%s: an episode ended %s: %s", agents, episode.ending, episode.reason)

    def waiting(self, seconds: float, reason: str) -> None:
        if (now := time.monotonic()) >= self._quiet_until:
            self._quiet_until = now + _LOG_SECONDS
            log.warning("Waiting %.1f s: %s", seconds, reason)

    def __str__(self) -> str:
        parts = [
            f"{self.played:,}/{self.total:,} episodes",
            counted(self.calls.total(), "call"),
            counted(self.tokens, "token"),
        ]
        if self.dollars:
            parts.append(money(self.dollars))
        parts.append(f"{self.failed:,} failed")
        if 0 < self.played < self.total:
            pace = (time.monotonic() - self.started) / self.played
            parts.append(f"{timedelta(seconds=round(pace * (self.total - self.played)))} left")
        return ", ".join(parts)


@asynccontextmanager
async def showing_progress(progress: Progress, wanted: bool) -> AsyncIterator[None]:
    console = Console(stderr=True, force_jupyter=False, highlight=False, quiet=not wanted)
    task = asyncio.create_task(_redraw(progress, console) if wanted else asyncio.sleep(0))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
        if progress.total:
            console.out(progress)


async def _redraw(progress: Progress, console: Console) -> None:
    """Draw a progress bar on a terminal. Anywhere else, print a line at intervals."""
    while not console.is_interactive:
        await asyncio.sleep(_LOG_SECONDS)
        console.out(progress)
    with Live(console=console, auto_refresh=False, transient=True) as live:
        while True:
            bar = ProgressBar(progress.total, progress.played)
            live.update(Group(Text(str(progress)), bar), refresh=True)
            await asyncio.sleep(_REDRAW_SECONDS)
