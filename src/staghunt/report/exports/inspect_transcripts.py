"""An episode's transcript as Inspect's messages and events, one seat after another."""

import json
from collections.abc import Iterator, Sequence

from staghunt.core.episode import Episode, Event, MessageEvent, NoteEvent
from staghunt.core.identity import Json
from staghunt.core.messages import Reasoning, Text, ToolCall, ToolResult
from staghunt.models.wires.wire import arguments_of


def messages_of(transcript: Sequence[Event]) -> list[Json]:
    said = sorted((e for e in transcript if isinstance(e, MessageEvent)), key=lambda e: e.seat)
    return [message for event in said for message in _messages(event)]


def events_of(episode: Episode, transcript: Sequence[Event]) -> Iterator[Json]:
    """Where there are several seats, each has a span."""
    agents = episode.key.agents
    for seat, agent in enumerate(agents):
        events = [*_seat_events(agent, [event for event in transcript if event.seat == seat])]
        if events and len(agents) > 1:
            span = f"seat {seat + 1}"
            yield {"event": "span_begin", "id": span, "span_id": span, "name": f"{span}: {agent}"}
            yield from (event | {"span_id": span} for event in events)
            yield {"event": "span_end", "id": span, "span_id": span}
        else:
            yield from events
    notes = (event for event in transcript if isinstance(event, NoteEvent))
    yield from (_info(note.name, note.value) for note in notes if note.seat is None)
    if episode.outcome is not None:  # A script's move is kept only here.
        yield _info("outcome", episode.outcome)


def _seat_events(agent: str, transcript: Sequence[Event]) -> Iterator[Json]:
    """A model event's input is what the seat was sent since its last reply."""
    sent: list[Json] = []
    calls: dict[str, ToolCall] = {}
    for event in transcript:
        if isinstance(event, NoteEvent):
            yield _info(event.name, event.value)
        elif event.message.role == "assistant":
            calls |= {call.id: call for call in event.message.calls}
            yield _model_event(agent, sent, next(_messages(event)))
            sent = []
        else:
            sent += _messages(event)
            results = (part for part in event.message.parts if isinstance(part, ToolResult))
            yield from (_tool_event(result, calls.get(result.call_id)) for result in results)


def _model_event(agent: str, sent: Sequence[Json], reply: Json) -> Json:
    return {
        "event": "model",
        "model": agent,
        "input": sent,
        "tools": [],
        "tool_choice": "auto",
        "config": {},
        "output": {"model": agent, "choices": [{"message": reply}]},
    }


def _tool_event(result: ToolResult, call: ToolCall | None) -> Json:
    return {
        "event": "tool",
        "id": result.call_id,
        "function": result.name,
        "arguments": json.loads(arguments_of(call)) if call else {},
        "result": result.content,
        "error": {"type": "unknown", "message": result.content} if result.failed else None,
    }


def _info(source: str, data: Json) -> Json:
    return {"event": "info", "source": source, "data": data}


def _messages(event: MessageEvent) -> Iterator[Json]:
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
