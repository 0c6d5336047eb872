"""Logs for `inspect view`: one for each agent in each suite."""

import json
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from staghunt.core.episode import Ending, Event, MessageEvent
from staghunt.core.errors import missing_extra
from staghunt.core.identity import digest
from staghunt.core.index import IndexEntry
from staghunt.core.messages import Reasoning, Text, ToolResult
from staghunt.core.text import slug
from staghunt.models.wires.wire import arguments_of
from staghunt.report.summary import SuiteReport, reports_in
from staghunt.store.reader import RunReader, read_run


def write_inspect_logs(run: Path, folder: Path) -> None:
    if not find_spec("inspect_ai"):
        raise missing_extra("an Inspect log", "inspect")
    from inspect_ai.log import EvalLog, write_eval_log

    with read_run(run) as store:
        for report in reports_in(run):
            entries = [e for e in report.suite.index(report.setup, store) if e.episode.ending]
            for agent in report.agents:
                agent_entries = [entry for entry in entries if agent in entry.episode.key.agents]
                name = f"{report.suite.name}_{slug(agent)[:60]}_{digest(agent)[:8]}"
                log = EvalLog.model_validate(_log(name, report, agent, agent_entries, store))
                write_eval_log(log, str(folder / f"{name}.eval"))


def _log(
    name: str,
    report: SuiteReport,
    agent: str,
    agent_entries: Sequence[IndexEntry],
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
    completed = sum(entry.episode.ending is Ending.COMPLETED for entry in agent_entries)
    return {
        "status": "cancelled" if report.agents[agent].outstanding else "success",
        "eval": {
            **dict.fromkeys(
                ("eval_id", "run_id", "task_id"), digest(name, setup.identity, setup.data_hash)
            ),
            "created": now,
            "task": setup.suite,
            "model": agent,
            "dataset": {"name": setup.data, "samples": len(agent_entries)},
            "config": {},
            "metadata": {"protocol": setup.protocol, "seed": setup.seed, "notes": report.notes},
        },
        "results": {
            "total_samples": len(agent_entries),
            "completed_samples": completed,
            "scores": scores,
        },
        "stats": {"started_at": now, "completed_at": now},
        "samples": [
            _sample(entry, store.transcript(entry.episode.key.id)) for entry in agent_entries
        ],
    }


def _sample(entry: IndexEntry, events: Sequence[Event]) -> Any:
    episode, key = entry.episode, entry.episode.key
    by_seat = sorted(
        (e for e in events if isinstance(e, MessageEvent)), key=lambda event: event.seat
    )
    sample = {
        "id": f"{key.case} {key.id[:12]}",
        "epoch": 1,
        "input": next((e.message.text for e in by_seat if e.message.role == "user"), key.case),
        "target": "",
        "messages": [message for event in by_seat for message in _messages(event)],
        "metadata": {"agents": key.agents, "ending": episode.ending, **entry.groups},
    }
    if entry.good is not None:
        score = {"value": int(entry.good), "answer": ", ".join(entry.verdicts)}
        sample["scores"] = {"staghunt": {**score, "explanation": entry.evidence}}
    if episode.reason:
        sample["error"] = {"message": episode.reason, "traceback": "", "traceback_ansi": ""}
    return sample


def _messages(event: MessageEvent) -> Iterator[Any]:
    message = event.message
    content = []
    for part in message.parts:
        if isinstance(part, ToolResult):
            call = {"tool_call_id": part.call_id, "function": part.name}
            yield {"role": "tool", "content": part.content, **call}
        elif isinstance(part, Text | Reasoning):
            content.append({"type": part.kind, part.kind: part.text})
    calls = [
        {"id": call.id, "function": call.name, "arguments": json.loads(arguments_of(call))}
        for call in message.calls
    ]
    if message.role != "tool":
        tool_calls = {"tool_calls": calls} if calls else {}
        yield {
            "role": message.role,
            "content": content,
            "metadata": {"seat": event.seat},
            **tool_calls,
        }
