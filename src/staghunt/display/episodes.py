"""One episode as the viewer shows it: some tables, and transcripts as numbered steps."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from staghunt.core.episode import Episode, Event, NoteEvent
from staghunt.core.index import Groups
from staghunt.core.messages import Reasoning
from staghunt.core.suite import RunRecord
from staghunt.display.structured import laid_out
from staghunt.display.tables import TextTable
from staghunt.judges.transcript import steps


@dataclass(frozen=True)
class Step:
    style: str
    heading: str
    text: str
    number: int | None = None
    """The step's number in the transcript that a judge sees."""
    citations: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Column:
    heading: str
    steps: Sequence[Step]
    episode: Episode | None = None


@dataclass(frozen=True)
class Period:
    """One line of a timeline."""

    title: str
    steps: Sequence[Sequence[Step]]
    """The steps in each lane."""
    notices: Sequence[str] = ()


@dataclass(frozen=True)
class Timeline:
    lanes: Sequence[str]
    periods: Sequence[Period]


@dataclass(frozen=True)
class EvidenceLine:
    heading: str
    text: str
    step: int | None = None
    """The number of the marked step that shows it."""


@dataclass(frozen=True)
class Link:
    text: str
    episode: str


@dataclass(frozen=True)
class EpisodeView:
    """All that an episode's page holds below its heading."""

    tables: Sequence[TextTable]
    columns: Sequence[Column]
    folded: bool = False
    timeline: Timeline | None = None
    evidence: Sequence[EvidenceLine] = ()
    about: str = ""
    """Which of its case's episodes this is."""
    links: Sequence[Link] = ()
    named_groups: Groups = field(default_factory=dict)
    """Words to show for the episode's groups, where their values say too little."""

    def groups_in_words(self, groups: Groups) -> list[str]:
        """The groups that are not at a default, such as `risk: leak`."""
        return [
            f"{name.replace('_', ' ')}: {', '.join(values)}"
            for name, values in {**groups, **self.named_groups}.items()
            if values and values[0] not in {"none", "good"}
        ]


def steps_of(events: Iterable[Event], seat: int = 0) -> Iterator[Step]:
    number = 0
    for event in events:
        if event.seat != seat:
            continue
        if isinstance(event, NoteEvent):
            value = event.value if isinstance(event.value, str) else json.dumps(event.value)
            yield Step("note", "read as" if event.name == "read" else event.name, value)
            continue
        message = event.message
        if message.role == "system":
            yield Step("system", "system", message.text)
        thoughts = (part.text for part in message.parts if isinstance(part, Reasoning))
        yield from (Step("reasoning", "reasoning", text) for text in thoughts)
        for step in steps([message], given=0):
            number += 1
            if "calls" in step:
                arguments = "" if step["arguments"] == "{}" else laid_out(step["arguments"])
                yield Step("assistant call", f"calls {step['calls']}", arguments, number)
            elif "tool" in step:
                yield Step("tool", f"{step['tool']} returns", laid_out(step["result"]), number)
            else:
                yield Step(message.role, step["from"], step["text"], number)


def transcripts_view(record: RunRecord, episode: Episode) -> EpisodeView:
    """The plainest view: each seat's transcript, side by side."""
    events = record.transcript(episode.key.id)
    seats = enumerate(episode.key.agents)
    return EpisodeView([], [Column(agent, [*steps_of(events, seat)]) for seat, agent in seats])
