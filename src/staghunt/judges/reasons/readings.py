"""Having a judge label each decision's reasoning. Each reading is an episode of its own."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from staghunt.agents.parsing.declarations import tidy
from staghunt.agents.parsing.fields import object_schema
from staghunt.agents.parsing.objects import json_objects
from staghunt.core.agent import AnswerForm, Observation, Parsed, Unreadable
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.codec import Codec
from staghunt.core.episode import Ending, Episode, Event, MessageEvent
from staghunt.core.identity import Json
from staghunt.core.messages import Message, Reasoning, Text
from staghunt.core.scenario import Job, Plan, Seat
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.core.text import excerpt
from staghunt.files.prompts import Prompts
from staghunt.judges.transcript import escaped

TAXONOMY = "taxonomy"
"""The taxonomy is put among the judge's templates under this name, so the run file keeps it."""
SHORTEST = 80
_ATTEMPTS = 3
_SHORTEST_QUOTE = 8


def reasons_prompts(labels: Mapping[str, str], overrides: Path | None) -> dict[str, str]:
    prompts = Prompts.load("reasons", [Path(__file__).parent], overrides)
    _observation("a trial", labels, prompts).form.reminder("a trial")
    return {**prompts.sources, TAXONOMY: json.dumps(labels)}


def decisions(events: Iterable[Event]) -> Iterator[tuple[int, str]]:
    """Yield each decision's seat, and the reasoning and text that the seat wrote before it."""
    written = defaultdict[int | None, list[str]](list)
    for event in events:
        if isinstance(event, MessageEvent):
            parts = event.message.parts if event.message.role == "assistant" else ()
            written[event.seat] += (p.text for p in parts if isinstance(p, Reasoning | Text))
        elif event.name == "read" and event.seat is not None:
            text = "\n".join(written.pop(event.seat, ()))
            if len(text) - len(event.value) >= SHORTEST:
                yield event.seat, text


@dataclass(frozen=True, slots=True)
class ReadingVariant:
    """The decision that a reading is about."""

    episode: str
    seat: int
    decision: int


@dataclass(frozen=True, slots=True)
class Reasons:
    quotes: dict[str, str]
    """The words that show each reason, by its label."""


READING_VARIANT = Codec(ReadingVariant)
REASONS = Codec(Reasons)


@dataclass(frozen=True, slots=True)
class _Reading:
    reasoning: str
    labels: Mapping[str, str]
    prompts: Prompts

    async def play(self, seats: Sequence[Seat[object]], inputs: Sequence[Episode]) -> Json:
        observation = _observation(self.reasoning, self.labels, self.prompts)
        return REASONS.dump(Reasons(await seats[0].ask(observation)))


def plan_readings(setup: Setup, record: RunRecord, judge: AgentSpec) -> Plan:
    labels = json.loads(judge.prompts[TAXONOMY])
    prompts = Prompts({name: text for name, text in judge.prompts.items() if name != TAXONOMY})
    played = [e.key for e in record.episodes(setup.suite) if e.ending is Ending.COMPLETED]

    def jobs() -> Iterator[Job]:
        for key in played:
            for number, (seat, text) in enumerate(decisions(record.transcript(key.id))):
                variant = READING_VARIANT.dump(ReadingVariant(key.id, seat, number))
                reading_key = setup.episode_key(key.case, "", variant, (judge,), 0)
                yield Job(reading_key, _Reading(text, labels, prompts))

    return Plan(len(played), lambda: [jobs()])


def _observation(
    reasoning: str, labels: Mapping[str, str], prompts: Prompts
) -> Observation[dict[str, str]]:
    render = partial(prompts.render, reasoning=escaped(reasoning), labels=labels)
    item = object_schema({"label": {"enum": [*labels]}, "quote": {"type": "string"}})
    form = AnswerForm(
        partial(_read, reasoning=reasoning, labels=labels),
        object_schema({"labels": {"type": "array", "items": item, "maxItems": len(labels)}}),
        lambda reason: render("reasons_reminder.j2", reason=reason),
        _ATTEMPTS,
    )
    return Observation((Message.of("user", render("reasons.j2")),), form)


def _read(reply: str, reasoning: str, labels: Mapping[str, str]) -> Parsed[dict[str, str]]:
    answers = [fields["labels"] for fields in json_objects(reply) if "labels" in fields]
    if not answers or not isinstance(answers[-1], list):
        raise Unreadable('the reply holds no list of "labels"')
    known = {_words(label): label for label in labels}
    source = _words(reasoning)
    quotes = {}
    for item in answers[-1]:
        label = known.get(_words(item.get("label"))) if isinstance(item, dict) else None
        if label is None:
            raise Unreadable(f"each label must be one of {', '.join(labels)}")
        quote = str(item.get("quote") or "")
        if len(_words(quote)) < _SHORTEST_QUOTE or _words(quote) not in source:
            raise Unreadable(f"{excerpt(quote)!r} is not a few words in a row of the reasoning")
        quotes[label] = quote
    return Parsed(quotes, ", ".join(quotes))


def _words(text: object) -> str:
    """Keep only the words, so that a quotation may differ in case, punctuation and markup."""
    return " ".join(re.findall(r"[^\W_]+", tidy(str(text)).casefold()))
