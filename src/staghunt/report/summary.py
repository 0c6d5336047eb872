"""All that a report says about one suite."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from staghunt.core.episode import Ending
from staghunt.core.errors import InputError
from staghunt.core.model import Usage
from staghunt.core.rows import Row
from staghunt.core.setup import Entrant, Setup
from staghunt.core.suite import Suite
from staghunt.core.text import counted
from staghunt.store.reader import RunReader, Spending
from staghunt.suites import SUITES

UNPLAYED = "unplayed"
STATES = (*map(str, Ending), UNPLAYED)


@dataclass(frozen=True)
class Coverage:
    """What became of the episodes of one agent that the user named."""

    entrant: Entrant
    episodes: Mapping[str, int]
    """By each of `STATES`."""
    spending: Spending

    @property
    def outstanding(self) -> int:
        return self.episodes[Ending.ERROR] + self.episodes[UNPLAYED]


@dataclass(frozen=True)
class SuiteReport:
    suite: Suite
    setup: Setup
    rows: Sequence[Row]
    agents: Mapping[str, Coverage]
    notes: Sequence[str]


def report_on(setup: Setup, store: RunReader) -> SuiteReport:
    if (suite := SUITES.get(setup.suite)) is None:
        raise InputError(f"this run holds the suite {setup.suite!r}. Upgrade staghunt to read it.")
    summary = suite.summarise(setup, store)
    states = defaultdict[str, Counter[str]](Counter)
    reasons = defaultdict[tuple[str, str], Counter[str]](Counter)
    for lineup, ending, reason, count in store.endings(setup.suite):
        for agent in set(lineup):
            states[agent][ending or UNPLAYED] += count
            if ending and reason:
                reasons[agent, ending][reason] += count
    spending = store.spending(setup.suite)
    agents = {
        name: Coverage(
            entrant,
            {state: states[name][state] for state in STATES},
            spending.get(name, Spending(0, Usage(), ())),
        )
        for name, entrant in store.entrants().items()
        if name in states
    }
    notes = [*summary.notes, *setup.notes]
    for name, coverage in agents.items():
        notes += _agent_notes(coverage)
        notes += (
            f"{name}: {counted(why.total(), 'episode')} ended {ending}, "
            f"most often with: {why.most_common(1)[0][0]}"
            for (agent, ending), why in reasons.items()
            if agent == name
        )
        notes += _extremes(suite, name, summary.rows)
    return SuiteReport(suite, setup, summary.rows, agents, notes)


def _agent_notes(coverage: Coverage) -> Iterator[str]:
    name = coverage.entrant.name
    if coverage.entrant.held_to_schema:
        yield f"{name}: its answers were held to a JSON schema, so it could not reason or refuse."
    if left_out := coverage.spending.left_out:
        yield f"{name}: it does not take the paper's {' or '.join(left_out)}, so ran without."
    if coverage.outstanding:
        yield (
            f"{name}: incomplete, with {counted(coverage.outstanding, 'episode')} still to play. "
            "The same command resumes."
        )


def _extremes(suite: Suite, agent: str, rows: Sequence[Row]) -> Iterator[str]:
    """An agent that goes silent on the hard cases must not look better for it."""
    for row in rows:
        headline = (row.agent, row.metric, row.where) == (agent, suite.metrics[0].name, {})
        if headline and row.missing and row.value is not None:
            earned, planned = row.value * row.n, row.n + row.missing
            yield (
                f"{agent}: over all {counted(planned, suite.case_noun)}, {row.metric} would be "
                f"{earned / planned:.3f} if the missing ones scored 0, "
                f"and {(earned + row.missing) / planned:.3f} if they scored 1."
            )
