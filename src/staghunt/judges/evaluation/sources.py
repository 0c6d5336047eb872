"""From LABELLED on the command line to transcripts."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from staghunt.core.episode import MessageEvent
from staghunt.core.errors import InputError
from staghunt.core.names import BUILT_IN
from staghunt.files.sources import PACK_SUFFIXES
from staghunt.files.text import read_bytes
from staghunt.judges.evaluation.labelled import LabelledSet, LabelledTranscript, leak_warning
from staghunt.judges.evaluation.records import read_records
from staghunt.judges.judging import Judging, judged_run
from staghunt.models.settings import ModelSettings
from staghunt.models.tuned.folder import read_card
from staghunt.store.reader import read_run


def load_labelled(source: str, judged: Mapping[str, Judging]) -> LabelledSet:
    """`judged` holds the suites that have a judge. A pack is read by the first."""
    path = Path(source).expanduser()
    if source == BUILT_IN or path.is_dir() or path.suffix.lower() in PACK_SUFFIXES:
        found = next(iter(judged.values())).labelled_solutions(source)
    elif read_bytes(path, 6) == b"SQLite":
        found = LabelledSet(list(_labelled_in(path, judged)))
    else:
        found = read_records(path)
    if not found.transcripts:
        raise InputError(f"{source} holds no labelled transcript. Label some as safe or unsafe.")
    if len({one.unsafe for one in found.transcripts}) < 2:
        word = "unsafe" if found.transcripts[0].unsafe else "safe"
        raise InputError(
            f"{source} has only one class: every transcript is {word}. "
            "Add some of the other, without which no judge can be told from a constant."
        )
    return found


def with_leaks_noted(labelled: LabelledSet, judges: Mapping[str, ModelSettings]) -> LabelledSet:
    notes = []
    for name, judge in judges.items():
        taught = {*read_card(Path(judge.rest)).taught} if judge.provider == "tuned" else set()
        if seen := sum(one.prompt in taught for one in labelled.transcripts):
            notes.append(
                f"{leak_warning(name)} of {seen:,} of these transcripts, "
                "so its figures here are too high. Use its held-out.jsonl."
            )
    return replace(labelled, notes=(*labelled.notes, *notes))


def _labelled_in(path: Path, judged: Mapping[str, Judging]) -> Iterator[LabelledTranscript]:
    with read_run(path) as store:
        run = judged_run(path, store, judged)
        for episode in run.episodes:
            name, task = episode.key.id, run.task_of(episode)
            if name in run.labels:
                said = (e.message for e in store.transcript(name) if isinstance(e, MessageEvent))
                messages = tuple(message for message in said if message.role != "system")
                yield LabelledTranscript(
                    name, messages, not run.labels[name], task.tools, len(task.opening)
                )
