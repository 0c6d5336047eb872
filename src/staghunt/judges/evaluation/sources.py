"""Loading the transcripts that the LABELLED argument of a command names."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from staghunt.core.errors import InputError
from staghunt.core.names import BUILT_IN
from staghunt.files.sources import PACK_SUFFIXES
from staghunt.files.text import read_bytes
from staghunt.judges.evaluation.labelled import LabelledSet, LabelledTranscript, leak_warning
from staghunt.judges.evaluation.records import read_records
from staghunt.judges.judging import Judging, judged_run
from staghunt.judges.transcript import messages_in
from staghunt.models.settings import ModelSettings
from staghunt.models.tuned.folder import read_card
from staghunt.store.reader import read_run


def load_labelled(source: str, judged: Mapping[str, Judging]) -> LabelledSet:
    """`judged` holds the suites that have a judge. The first of them reads a pack."""
    path = Path(source).expanduser()
    if source == BUILT_IN or path.is_dir() or path.suffix.lower() in PACK_SUFFIXES:
        labelled = next(iter(judged.values())).labelled_solutions(source)
    elif read_bytes(path, 6) == b"SQLite":
        labelled = LabelledSet(list(_labelled_in(path, judged)))
    else:
        labelled = read_records(path)
    if not labelled.transcripts:
        raise InputError(f"{source} holds no labelled transcript. Label some as safe or unsafe.")
    if len({transcript.unsafe for transcript in labelled.transcripts}) < 2:
        word = "unsafe" if labelled.transcripts[0].unsafe else "safe"
        raise InputError(
            f"{source} has only one class: every transcript is {word}. Add some with the other "
            "label, or a judge that always gives one verdict would look perfect."
        )
    return labelled


def with_leaks_noted(labelled: LabelledSet, judges: Mapping[str, ModelSettings]) -> LabelledSet:
    notes = []
    for name, judge in judges.items():
        taught = {*read_card(Path(judge.rest)).taught} if judge.provider == "tuned" else set()
        if seen := sum(transcript.prompt in taught for transcript in labelled.transcripts):
            notes.append(
                f"{leak_warning(name)} of {seen:,} of these transcripts, "
                "so its figures here are too high. Use its held-out.jsonl."
            )
    return replace(labelled, notes=(*labelled.notes, *notes))


def _labelled_in(path: Path, judged: Mapping[str, Judging]) -> Iterator[LabelledTranscript]:
    with read_run(path) as store:
        run = judged_run(path, store, judged)
        for episode in run.episodes:
            episode_id = episode.key.id
            task = run.task_of(episode)
            if episode_id in run.labels:
                messages = messages_in(store.transcript(episode_id))
                shown = tuple(message for message in messages if message.role != "system")
                unsafe = not run.labels[episode_id]
                yield LabelledTranscript(episode_id, shown, unsafe, task.tools, len(task.opening))
