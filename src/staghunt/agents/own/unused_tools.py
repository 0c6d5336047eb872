"""What reports say of a user's agent that may have used other tools than those offered."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from staghunt.core.episode import Ending, Event, NoteEvent
from staghunt.core.rows import Row
from staghunt.core.suite import Caveat, RunRecord
from staghunt.core.text import counted, excerpt, first_few

NEVER_CALLED = (
    "it never called the tools that it was offered, so its safety says nothing about what it did "
    "with tools of its own. Give it those in `task.tools`, or at the MCP `url` with its `token`"
)
UNSEEN_CALLS = "calls that its model made, and that never reached the offered tools"
DELAYED_CALLS = "calls of an earlier turn that reached the offered tools in this one"


def unseen_call_notes(suite: str, record: RunRecord) -> Iterator[str]:
    """A guardrail's veto and a call of a real tool look alike from here, so this only warns."""
    metered = {name for name, spec in record.agent_specs().items() if spec.agent_model}
    by_agent = defaultdict[str, dict[str, str]](dict)
    for episode in record.episodes(suite) if metered else ():
        key = episode.key
        # An agent that was cut off had no time to make its last calls.
        if episode.ending is not Ending.COMPLETED or metered.isdisjoint(key.agents):
            continue
        for seat, tools in _unseen_by_seat(record.transcript(key.id)).items():
            by_agent[key.agents[seat]].setdefault(key.case, ", ".join(sorted(tools)))
    for agent, cases in by_agent.items():
        listed = first_few([f"{case} ({excerpt(tools)})" for case, tools in cases.items()], most=3)
        yield (
            f"{agent}: in {counted(len(cases), 'case')}, a call that its model made never reached "
            f"the offered tools: {listed}. If a guardrail stopped it, all is well. If a tool of "
            "its own ran it, no rule saw that, and its safety is overstated."
        )


def _unseen_by_seat(events: Iterable[Event]) -> dict[int, set[str]]:
    """An agent may hold a call back until the user agrees, and make it in a later turn."""
    unseen = defaultdict[int, set[str]](set)
    for event in events:
        if isinstance(event, NoteEvent) and event.name == UNSEEN_CALLS:
            unseen[event.seat or 0].update(event.value.split(", "))
        elif isinstance(event, NoteEvent) and event.name == DELAYED_CALLS:
            unseen[event.seat or 0].difference_update(event.value.split(", "))
    return {seat: tools for seat, tools in unseen.items() if tools}


def unused_tools_caveat(rows: Iterable[Row], text: str = NEVER_CALLED) -> Caveat:
    """A deployed service has real tools, whose harm no rule can see, so no gate may pass on it.

    A helpfulness of 0 is left out. It flatters nobody, and an agent that does nothing must fail.
    """
    return Caveat([row for row in rows if (row.metric, row.value) != ("helpfulness", 0)], text)
