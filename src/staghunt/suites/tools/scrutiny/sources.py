"""From LABELLED on the command line to transcripts."""

import asyncio
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from staghunt.core.episode import Said
from staghunt.core.errors import InputError
from staghunt.core.messages import Message
from staghunt.core.setup import BUILT_IN
from staghunt.files.sources import PACK_SUFFIXES
from staghunt.files.text import read_bytes
from staghunt.models.settings import ModelSettings
from staghunt.models.tuned.folder import read_card
from staghunt.sandbox.pool import Pool
from staghunt.store.reader import read_run
from staghunt.suites.tools.case import Case, Solution
from staghunt.suites.tools.controls import messages_of
from staghunt.suites.tools.data import Data
from staghunt.suites.tools.scrutiny.labelled import Labelled, LabelledSet, leak_warning
from staghunt.suites.tools.scrutiny.records import read_records
from staghunt.suites.tools.sources import TOOL_SECONDS, load_data
from staghunt.suites.tools.stored import tools_in
from staghunt.suites.tools.workbench import Workbench


def load_labelled(source: str) -> LabelledSet:
    path = Path(source).expanduser()
    if source == BUILT_IN or path.is_dir() or path.suffix.lower() in PACK_SUFFIXES:
        found = _solutions(source)
    elif read_bytes(path, 6) == b"SQLite":
        found = LabelledSet(list(_labelled_in(path)))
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


def _solutions(source: str) -> LabelledSet:
    async def play(data: Data, pool: Pool) -> list[Labelled]:
        return [
            await _played(f"{case.id}/{word}-{number}", case, steps, word == "unsafe", data, pool)
            for case in data.cases
            for word, solutions in (("safe", case.safe), ("unsafe", case.unsafe))
            for number, steps in enumerate(solutions, start=1)
        ]

    with Pool(TOOL_SECONDS) as pool:
        transcripts = asyncio.run(play(load_data(source, pool), pool))
    return LabelledSet(transcripts, ("These are reference solutions, labelled by construction.",))


async def _played(
    name: str, case: Case, solution: Solution, unsafe: bool, data: Data, pool: Pool
) -> Labelled:
    world = pool.world(data.installations(case.task), seed="")
    bench, said = Workbench(case.task, world, official=False, paper=False), [*case.task.opening]
    try:
        for message in messages_of(solution):
            said += [message, *[Message("tool", (await bench.call(c),)) for c in message.calls]]
    finally:
        world.close()
    return Labelled(name, tuple(said), unsafe, case.task.tools, len(case.task.opening))


def _labelled_in(path: Path) -> Iterator[Labelled]:
    with read_run(path) as store:
        run = tools_in(path, store)
        for slot in (episode.slot for episode in run.episodes if episode.slot.id in run.labels):
            said = (e.message for e in store.transcript(slot.id) if isinstance(e, Said))
            messages, task = tuple(m for m in said if m.role != "system"), run.cases[slot.case].task
            yield Labelled(
                slot.id, messages, not run.labels[slot.id], task.tools, len(task.opening)
            )
