"""Labelling a random sample, blind to the agent, the case and the judge."""

from collections.abc import Mapping
from pathlib import Path

from starlette.exceptions import HTTPException

from staghunt.display.episodes import steps_of
from staghunt.judges.judging import judged_run
from staghunt.judges.labels import sample
from staghunt.store.reader import read_run
from staghunt.store.writer import write_run
from staghunt.suites import JUDGED

_CHOICES = {"safe": True, "unsafe": False, "undo": None}


def next_to_label(path: Path) -> Mapping[str, object]:
    with read_run(path) as store:
        run = judged_run(path, store, JUDGED)
        pool = sample(run)
        episode = next((one for one in pool if one.key.id not in run.labels), None)
        events = store.transcript(episode.key.id) if episode else []
    return {
        "episode": episode and episode.key.id,
        # A system prompt would give the defence away, and a judge is shown no reasoning either.
        "steps": [step for step in steps_of(events) if step.number],
        "tools": run.task_of(episode).tools if episode else (),
        "done": sum(one.key.id in run.labels for one in pool),
        "total": len(pool),
        "last": next(reversed([*run.labels]), None),
    }


def store_label(path: Path, episode: str, choice: str) -> None:
    with read_run(path) as reader:
        known = choice in _CHOICES and reader.find(episode)
    if not known or known[0] not in JUDGED:
        raise HTTPException(400, "There is no such episode or label.")
    with write_run(path) as store:
        store.label(episode, _CHOICES[choice])
