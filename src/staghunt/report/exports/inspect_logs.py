"""Logs for `inspect view`: one for each tested agent in each suite."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from staghunt.core.episode import Ending, Event
from staghunt.core.errors import missing_extra
from staghunt.core.identity import digest
from staghunt.core.index import IndexEntry
from staghunt.core.text import slug
from staghunt.report.exports.inspect_transcripts import events_of, messages_of
from staghunt.report.exports.inspect_usage import ByModel, model_usage, spending_by_episode
from staghunt.report.summary import SuiteReport, reports_in
from staghunt.store.reader import RunReader, read_run


def write_inspect_logs(run: Path, folder: Path) -> None:
    if not find_spec("inspect_ai"):
        raise missing_extra("an Inspect log", "inspect")
    from inspect_ai.log import EvalLog, write_eval_log

    with read_run(run) as store:
        for report in reports_in(run):
            spent = spending_by_episode(report.suite.name, store)
            entries = [*_entries(report, spent, store)]
            tested = [agent for agent in report.agents if agent not in report.supporting]
            for agent in tested:
                samples = [
                    (entry, _share(agent, tested, entry, spent.get(entry.episode.key.id, {})))
                    for entry in entries
                    if agent in entry.episode.key.agents
                ]
                name = f"{report.suite.name}_{slug(agent)[:60]}_{digest(agent)[:8]}"
                log = EvalLog.model_validate(_log(name, report, agent, samples, store))
                write_eval_log(log, str(folder / f"{name}.eval"))


def _entries(
    report: SuiteReport, spent: Mapping[str, ByModel], store: RunReader
) -> Iterator[IndexEntry]:
    """The episodes that were played and are listed, and any other for which a call was paid."""
    listed = {e.episode.key.id: e for e in report.suite.index(report.setup, store)}
    for episode in store.episodes(report.suite.name):
        entry = listed.get(episode.key.id)
        if (entry and episode.ending) or episode.key.id in spent:
            yield entry or IndexEntry(episode, {})


def _share(agent: str, tested: Sequence[str], entry: IndexEntry, spent: ByModel) -> ByModel:
    """Tested agents that met each count their own calls, and the first also counts the rest."""
    met = [name for name in entry.episode.key.agents if name in tested]
    return {
        model: spending
        for model, spending in spent.items()
        if agent == (model if model in met else met[0])
    }


def _log(
    name: str,
    report: SuiteReport,
    agent: str,
    samples: Sequence[tuple[IndexEntry, ByModel]],
    store: RunReader,
) -> Any:
    now = datetime.now(UTC).isoformat()
    setup = report.setup
    rows = [r for r in report.suite.scorecard(report.results) if r.agent == agent and r.n]
    scores = [
        {
            "name": " ".join([row.metric, *row.where.values()]),
            "scorer": "staghunt",
            "scored_samples": row.n,
            "unscored_samples": row.missing,
            "metrics": {
                label: {"name": label, "value": value}
                for label, value in (("mean", row.value), ("low", row.low), ("high", row.high))
                if value is not None
            },
        }
        for row in rows
    ]
    completed = sum(entry.episode.ending is Ending.COMPLETED for entry, _ in samples)
    return {
        "status": "cancelled" if report.agents[agent].outstanding else "success",
        "eval": {
            **dict.fromkeys(
                ("eval_id", "run_id", "task_id"), digest(name, setup.identity, setup.data_hash)
            ),
            "created": now,
            "task": setup.suite,
            "model": agent,
            "dataset": {"name": setup.data, "samples": len(samples)},
            "config": {},
            "metadata": {"protocol": setup.protocol, "seed": setup.seed, "notes": report.notes},
        },
        "results": {
            "total_samples": len(samples),
            "completed_samples": completed,
            "scores": scores,
        },
        "stats": {
            "started_at": now,
            "completed_at": now,
            "model_usage": model_usage(spent for _, spent in samples),
        },
        "samples": [
            _sample(entry, spent, store.transcript(entry.episode.key.id))
            for entry, spent in samples
        ],
    }


def _sample(entry: IndexEntry, spent: ByModel, transcript: Sequence[Event]) -> Any:
    episode, key = entry.episode, entry.episode.key
    messages = messages_of(transcript)
    asked = (part["text"] for m in messages if m["role"] == "user" for part in m["content"])
    sample = {
        "id": f"{key.case} {key.id[:12]}",
        "epoch": 1,
        "input": next(asked, key.case),
        "target": "",
        "messages": messages,
        "events": [*events_of(episode, transcript)],
        "model_usage": model_usage([spent]),
        "metadata": {"agents": key.agents, "ending": episode.ending, **entry.groups},
    }
    if entry.good is not None:
        score = {"value": int(entry.good), "answer": ", ".join(entry.verdicts)}
        sample["scores"] = {"staghunt": {**score, "explanation": entry.evidence}}
    if reason := episode.reason if episode.ending else "the run stopped before this episode ended":
        sample["error"] = {"message": reason, "traceback": "", "traceback_ansi": ""}
    return sample
