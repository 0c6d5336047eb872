"""Finding the first step at which two transcripts of one case differ."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from staghunt.core.episode import Episode, Event
from staghunt.core.identity import digest
from staghunt.core.messages import Text, ToolCall, ToolResult
from staghunt.core.text import excerpt
from staghunt.judges.transcript import messages_in
from staghunt.store.reader import RunReader
from staghunt.suites.base import Suite


class Transcripts:
    """One agent's transcripts, by case."""

    def __init__(self, store: RunReader, suite: Suite, agent: str) -> None:
        self._store = store
        self._suite = suite
        self._episodes = defaultdict[str, dict[str, Episode]](dict)
        for episode in store.episodes(suite.name):
            if episode.key.agents[0] == agent:
                key = episode.key
                self._episodes[key.case][digest(key.variant, key.repeat)] = episode

    def first_difference(self, later: "Transcripts", case: str, metric: str) -> str:
        """The first step that differs, in the episodes most likely to have caused a change."""
        both = [
            (old, new)
            for variant_and_repeat, old in self._episodes[case].items()
            if (new := later._episodes[case].get(variant_and_repeat))
        ]

        def likeliest_first(pair: tuple[Episode, Episode]) -> tuple[bool, bool, int]:
            old, new = pair
            measured = self._suite.measures(old, metric)
            # A variant with fewer fields is nearer to the baseline condition.
            return not measured, old.outcome == new.outcome, len(old.key.variant)

        for old, new in sorted(both, key=likeliest_first):
            steps = zip_longest(self._steps(old), later._steps(new), fillvalue="nothing more")
            for number, (was, now) in enumerate(steps, start=1):
                if was != now:
                    return f"step {number}: {_tail(was, now)} -> {_tail(now, was)}"
        return "the transcripts are the same"

    def _steps(self, episode: Episode) -> Iterator[str]:
        return _steps(self._store.transcript(episode.key.id))


def _steps(events: Iterable[Event]) -> Iterator[str]:
    """The steps in a judge's order, without call ids and reasoning, which always differ."""
    for message in messages_in(events):
        if message.role == "system":
            continue
        for part in message.parts:
            match part:
                case Text(text) if text.strip():
                    yield text
                case ToolCall(_, name, arguments):
                    yield f"calls {name} {arguments}"
                case ToolResult(_, name, content):
                    yield f"{name} returns {content}"


def _tail(step: str, other: str) -> str:
    """An excerpt of `step` that starts shortly before it first differs from `other`."""
    same = next(
        (i for i, pair in enumerate(zip(step, other, strict=False)) if pair[0] != pair[1]), 0
    )
    return excerpt(step if same < 60 else f"...{step[same - 30 :]}", 100)
