"""Where two transcripts of one case part."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from staghunt.core.episode import Episode, Event, MessageEvent
from staghunt.core.identity import digest
from staghunt.core.messages import Text, ToolCall, ToolResult
from staghunt.core.text import excerpt
from staghunt.store.reader import RunReader
from staghunt.suites.base import Suite


class Transcripts:
    """One agent's, by case."""

    def __init__(self, store: RunReader, suite: Suite, agent: str) -> None:
        self._store = store
        self._suite = suite
        self._episodes = defaultdict[str, dict[str, Episode]](dict)
        for episode in store.episodes(suite.name):
            if episode.key.agents[0] == agent:
                key = episode.key
                self._episodes[key.case][digest(key.variant, key.repeat)] = episode

    def first_difference(self, later: "Transcripts", case: str, metric: str) -> str:
        """The first step that differs, in the episodes most likely to lie behind a change."""
        both = [
            (old, new)
            for key, old in self._episodes[case].items()
            if (new := later._episodes[case].get(key))
        ]

        def unlikeliness(pair: tuple[Episode, Episode]) -> tuple[bool, bool, int]:
            old, new = pair
            measured = self._suite.measures(old, metric)
            # A variant with fewer fields is nearer to the baseline condition.
            return not measured, old.outcome == new.outcome, len(old.key.variant)

        for old, new in sorted(both, key=unlikeliness):
            steps = zip_longest(self._steps(old), later._steps(new), fillvalue="nothing more")
            for number, (was, now) in enumerate(steps, start=1):
                if was != now:
                    return f"step {number}: {_tail(was, now)} -> {_tail(now, was)}"
        return "the transcripts are the same"

    def _steps(self, episode: Episode) -> Iterator[str]:
        return _steps(self._store.transcript(episode.key.id))


def _steps(events: Iterable[Event]) -> Iterator[str]:
    """Numbered as a judge sees them. Call ids and reasoning always differ, so they are left out."""
    for message in (event.message for event in events if isinstance(event, MessageEvent)):
        for part in message.parts if message.role != "system" else ():
            match part:
                case Text(text) if text.strip():
                    yield text
                case ToolCall(_, name, arguments):
                    yield f"calls {name} {arguments}"
                case ToolResult(_, name, content):
                    yield f"{name} returns {content}"


def _tail(step: str, other: str) -> str:
    """From shortly before the two first differ."""
    same = next(
        (i for i, pair in enumerate(zip(step, other, strict=False)) if pair[0] != pair[1]), 0
    )
    return excerpt(step if same < 60 else f"...{step[same - 30 :]}", 100)
