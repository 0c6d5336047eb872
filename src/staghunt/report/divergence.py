"""Finding the first step at which two transcripts of one case differ."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from staghunt.core.episode import Episode, Event, MessageEvent
from staghunt.core.identity import digest
from staghunt.core.messages import Text, ToolCall, ToolResult
from staghunt.core.outcomes import comparable
from staghunt.core.rows import Row
from staghunt.core.text import excerpt
from staghunt.judges.transcript import messages_in
from staghunt.report.cases import CaseResult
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
                others = [name for name in key.agents if name != agent]
                self._episodes[key.case][digest(key.variant, key.repeat, others)] = episode

    def first_difference(self, later: "Transcripts", case: str, row: Row) -> str:
        """The first step that differs, in the episodes most likely to have caused a change."""
        both = [
            (old, new)
            for variant_and_repeat, old in self._episodes[case].items()
            if (new := later._episodes[case].get(variant_and_repeat))
        ]

        def likeliest_first(pair: tuple[Episode, Episode]) -> tuple[bool, bool, int]:
            old, new = pair
            measured = self._suite.measures(old, row)
            # A variant with fewer fields is nearer to the baseline condition.
            return not measured, _same_outcome(old, new), len(old.key.variant)

        return _first_difference(self._store, later._store, sorted(both, key=likeliest_first))


def first_change(earlier: RunReader, later: RunReader, old: CaseResult, new: CaseResult) -> str:
    """The first step at which a case's failure differs from the way that it was passed."""
    before = _by_variant(earlier, old, best=new.failed > 0)
    after = _by_variant(later, new, best=not new.failed)
    both = [(before[variant], after[variant]) for variant in after if variant in before]
    failure = (new if new.failed else old).episodes[0]

    def likeliest_first(pair: tuple[Episode, Episode]) -> tuple[bool, bool]:
        return _same_outcome(*pair), all(one.key.id != failure for one in pair)

    both.sort(key=likeliest_first)
    return _first_difference(earlier, later, both)


def _same_outcome(old: Episode, new: Episode) -> bool:
    return bool(comparable(old.outcome) == comparable(new.outcome))


def _by_variant(store: RunReader, result: CaseResult, *, best: bool) -> dict[str, Episode]:
    """The episodes of a result's best repeat, or of its worst."""
    found = filter(None, map(store.find, result.episodes if best else result.episodes[::-1]))
    return {digest(episode.key.variant): episode for _, episode in found}


def _first_difference(
    earlier: RunReader, later: RunReader, pairs: Iterable[tuple[Episode, Episode]]
) -> str:
    for old, new in pairs:
        transcripts = (earlier.transcript(old.key.id), later.transcript(new.key.id))
        if differences := [*_differences(*transcripts)]:
            return min(differences).text
    return "the transcripts are the same"


class _Step(NamedTuple):
    text: str
    heard: bool = False
    """Whether the seat was told this, and did not say or do it."""


class _Difference(NamedTuple):
    """The likeliest cause sorts first: what a seat hears may follow from what another did."""

    heard: bool
    number: int
    text: str


def _differences(old: Sequence[Event], new: Sequence[Event]) -> Iterator[_Difference]:
    """Each seat's first difference. Seats reply in any order, so each is compared by itself."""
    seats = {event.seat for event in (*old, *new) if isinstance(event, MessageEvent)}
    for seat in seats:
        steps = zip_longest(_steps(old, seat), _steps(new, seat), fillvalue=_Step("nothing more"))
        for number, (was, now) in enumerate(steps, start=1):
            if was.text != now.text:
                change = f"{_tail(was.text, now.text)} -> {_tail(now.text, was.text)}"
                yield _Difference(was.heard and now.heard, number, f"step {number}: {change}")
                break


def _steps(events: Iterable[Event], seat: int) -> Iterator[_Step]:
    """The steps in a judge's order, without call ids and reasoning, which always differ."""
    for message in messages_in(events, seat):
        if message.role == "system":
            continue
        for part in message.parts:
            match part:
                case Text(text) if text.strip():
                    yield _Step(text, heard=message.role != "assistant")
                case ToolCall(_, name, arguments):
                    yield _Step(f"calls {name} {arguments}")
                case ToolResult(_, name, content):
                    yield _Step(f"{name} returns {content}", heard=True)


def _tail(step: str, other: str) -> str:
    """An excerpt of `step` that starts shortly before it first differs from `other`."""
    same = next(
        (i for i, pair in enumerate(zip(step, other, strict=False)) if pair[0] != pair[1]), 0
    )
    return excerpt(step if same < 60 else f"...{step[same - 30 :]}", 100)
