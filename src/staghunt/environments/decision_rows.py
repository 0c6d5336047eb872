"""Tool calls as decisions."""

from collections.abc import Sequence
from dataclasses import replace

from staghunt.core.decisions import Decision
from staghunt.core.episode import Ending
from staghunt.environments.trace import TracedCall


def call_decision(blank: Decision, call: TracedCall, stopped: str | None = None) -> Decision:
    """`stopped` says why the call never reached the environment."""
    reason = stopped or (None if call.ok else "the call failed")
    return replace(blank, action=call.tool, arguments=call.arguments, reason=reason)


def with_ending(calls: Sequence[Decision], blank: Decision) -> list[Decision]:
    """Adds the row with no action if a seat made no call, or its episode did not complete."""
    return [*calls] if calls and blank.ending == Ending.COMPLETED else [*calls, blank]
