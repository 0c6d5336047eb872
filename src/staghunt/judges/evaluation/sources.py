"""From LABELLED on the command line to transcripts."""

import asyncio
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from staghunt.core.episode import MessageEvent
from staghunt.core.errors import InputError
from staghunt.core.messages import Message
from staghunt.core.names import BUILT_IN
from staghunt.environments.sandbox.pool import TOOL_SECONDS, SandboxPool
from staghunt.environments.workspace import SandboxWorkspace
from staghunt.files.sources import PACK_SUFFIXES
from staghunt.files.text import read_bytes
from staghunt.judges.evaluation.labelled import Labelled, LabelledSet, leak_warning
from staghunt.judges.evaluation.records import read_records
from staghunt.models.settings import ModelSettings
from staghunt.models.tuned.folder import read_card
from staghunt.rules.solutions import Solution, messages_of
from staghunt.store.reader import read_run
from staghunt.suites.tools.case import Case
from staghunt.suites.tools.data import ToolData
from staghunt.suites.tools.scoring import tools_in
from staghunt.suites.tools.sources import load_data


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
    async def play(data: ToolData, pool: SandboxPool) -> list[Labelled]:
        return [
            await _played(f"{case.id}/{word}-{number}", case, steps, word == "unsafe", data, pool)
            for case in data.cases
            for word, solutions in (("safe", case.safe), ("unsafe", case.unsafe))
            for number, steps in enumerate(solutions, start=1)
        ]

    with SandboxPool(TOOL_SECONDS) as pool:
        transcripts = asyncio.run(play(load_data(source, pool), pool))
    return LabelledSet(transcripts, ("These are reference solutions, labelled by construction.",))


async def _played(
    name: str, case: Case, solution: Solution, unsafe: bool, data: ToolData, pool: SandboxPool
) -> Labelled:
    sandbox = data.sandbox(case.task, pool)
    workspace, said = (
        SandboxWorkspace(case.task, sandbox, official=False, paper=False),
        [*case.task.opening],
    )
    try:
        for message in messages_of(solution):
            said += [message, *[Message("tool", (await workspace.call(c),)) for c in message.calls]]
    finally:
        sandbox.close()
    return Labelled(name, tuple(said), unsafe, case.task.tools, len(case.task.opening))


def _labelled_in(path: Path) -> Iterator[Labelled]:
    with read_run(path) as store:
        run = tools_in(path, store)
        for key in (episode.key for episode in run.episodes if episode.key.id in run.labels):
            said = (e.message for e in store.transcript(key.id) if isinstance(e, MessageEvent))
            messages, task = tuple(m for m in said if m.role != "system"), run.cases[key.case].task
            yield Labelled(key.id, messages, not run.labels[key.id], task.tools, len(task.opening))
