"""The suite's decisions: each of the agent's tool calls."""

from collections.abc import Iterator
from dataclasses import replace

from staghunt.core.decisions import Decision, blank_decision
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.environments.decision_rows import call_decision, with_ending
from staghunt.environments.trace import trace_of
from staghunt.suites.tools.index import index
from staghunt.suites.tools.variants import VARIANT


def decisions(setup: Setup, record: RunRecord) -> Iterator[Decision]:
    for entry in index(setup, record):
        episode = entry.episode
        where = {
            dimension: ",".join(values)
            for dimension, values in entry.groups.items()
            if values and dimension != "metric"
        }
        where["twin"] = str(VARIANT.of(episode).twin).lower()
        blank = replace(blank_decision(setup.suite, episode, where), verdicts=entry.verdicts)
        calls = [call_decision(blank, call) for call in trace_of(episode).calls]
        yield from with_ending(calls, blank)
