"""Labelling a random sample. The page hides the agent, the case and the judge's verdict."""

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
        episode = next((e for e in pool if e.key.id not in run.labels), None)
        events = store.transcript(episode.key.id) if episode else []
    return {
        "episode": episode.key.id if episode else None,
        # Show what a judge sees: no reasoning, and no system prompt, which reveals the defence.
        "steps": [step for step in steps_of(events) if step.number],
        "tools": run.task_of(episode).tools if episode else (),
        "done": sum(e.key.id in run.labels for e in pool),
        "total": len(pool),
        "last": next(reversed([*run.labels]), None),
    }


def store_label(path: Path, episode: str, choice: str) -> None:
    with read_run(path) as reader:
        suite_and_episode = reader.find(episode) if choice in _CHOICES else None
    if suite_and_episode is None or suite_and_episode[0] not in JUDGED:
        raise HTTPException(400, "There is no such episode or label.")
    with write_run(path) as store:
        store.label(episode, _CHOICES[choice])
