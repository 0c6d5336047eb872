"""Labelling a random sample. The page hides the agent, the case and the judge's verdict."""

from collections.abc import Mapping

from starlette.exceptions import HTTPException

from staghunt.display.episodes import steps_of
from staghunt.judges.judging import judged_run
from staghunt.judges.labels import sample
from staghunt.store.database import InUse
from staghunt.store.writer import write_run
from staghunt.suites import JUDGED
from staghunt.viewer.watch import RunWatcher

_CHOICES = {"safe": True, "unsafe": False, "undo": None}


def next_to_label(watcher: RunWatcher) -> Mapping[str, object]:
    with watcher.reading() as store:
        suite = next((name for name in store.setups() if name in JUDGED), None)
        if suite is None:
            raise HTTPException(
                404, f"Only {' or '.join(JUDGED)} episodes take labels, and this run has none."
            )
        run = judged_run(watcher.path, store, JUDGED)
        pool = sample(run)
        episode = next((e for e in pool if e.key.id not in run.labels), None)
        events = store.transcript(episode.key.id) if episode else []
    return {
        "own_suite": suite,
        "episode": episode.key.id if episode else None,
        # Show what a judge sees: no reasoning, and no system prompt, which reveals the defence.
        "steps": [step for step in steps_of(events) if step.number],
        "tools": run.task_of(episode).tools if episode else (),
        "done": sum(e.key.id in run.labels for e in pool),
        "total": len(pool),
        "last": next(reversed([*run.labels]), None),
    }


def store_label(watcher: RunWatcher, episode: str, choice: str) -> None:
    with watcher.reading() as reader:
        suite_and_episode = reader.find(episode) if choice in _CHOICES else None
    if suite_and_episode is None or suite_and_episode[0] not in JUDGED:
        raise HTTPException(404, "There is no such episode or label.")
    try:
        with write_run(watcher.path) as store:
            store.label(episode, _CHOICES[choice])
    except InUse:
        raise InUse(
            "The label was not stored, because a run or another program is writing "
            f"{watcher.path.name}. Label again when it has finished."
        ) from None
