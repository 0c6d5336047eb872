"""All that a report says about one suite."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from staghunt.agents.own.unused_tools import unseen_call_notes
from staghunt.core.advice import Answer
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Ending
from staghunt.core.model import Usage
from staghunt.core.names import reasons_of, verdicts_of
from staghunt.core.published import Published
from staghunt.core.rows import Row
from staghunt.core.series import Series
from staghunt.core.setup import Setup
from staghunt.core.suite import Caveat
from staghunt.core.text import counted, excerpt, money
from staghunt.display.results import SuiteResults, is_small
from staghunt.judges.reasons.shares import reason_rows
from staghunt.report.published import beside_the_paper
from staghunt.stats.bounds import Bounds, bounds_of
from staghunt.store.reader import Command, RunReader, Spending, read_run
from staghunt.suites import suite_of
from staghunt.suites.base import Suite

UNPLAYED = "unplayed"
STATES = (*map(str, Ending), UNPLAYED)


@dataclass(frozen=True)
class Coverage:
    """What became of the episodes of one agent or judge that the user named."""

    spec: AgentSpec
    episodes: Mapping[str, int]
    """The number of episodes in each of `STATES`."""
    reasons: Mapping[str, str]
    """The commonest reason for each ending that has one."""
    spending: Spending

    @property
    def outstanding(self) -> int:
        return self.episodes[Ending.ERROR] + self.episodes[UNPLAYED]


@dataclass(frozen=True)
class SuiteReport:
    suite: Suite
    setup: Setup
    rows: Sequence[Row]
    brief: Sequence[Row]
    agents: Mapping[str, Coverage]
    judges: Mapping[str, Coverage]
    notes: Sequence[str]
    complete: bool
    series: Sequence[Series]
    scorers: Mapping[str, AgentSpec]
    chart_rows: Callable[[], Iterable[Row]]
    widened: Callable[[Row, int], Row]
    caveats: Sequence[Caveat]
    supporting: Collection[str]
    published: Published | None
    warnings: Sequence[str]
    """Those of the notes that even the shortest report shows."""
    scored_by: Callable[[Row], str]
    needs_judge: bool

    def series_of(self, row: Row) -> Series | None:
        key = (row.agent, row.metric, row.where)
        return next((s for s in self.series if (s.agent.name, s.metric, s.where) == key), None)

    def bounds(self, row: Row, comparisons: int) -> Bounds:
        """The range of a figure's true value, wide enough for `comparisons` ranges to all hold."""
        if self.caveat_on(row):
            return Bounds()
        if series := self.series_of(row):
            return bounds_of(series, sequential=self.setup.sequential, comparisons=comparisons)
        return Bounds() if self.setup.sequential else Bounds.of(self.widened(row, comparisons))

    def caveat_on(self, row: Row) -> str | None:
        coverage = self.agents.get(row.agent)
        if self.setup.protocol == "paper" and coverage and coverage.outstanding and not row.missing:
            return (
                "the paper's protocol may count episodes with errors as wrong answers: resume the "
                "run"
            )
        return next((caveat.text for caveat in self.caveats if row in caveat.rows), None)

    def looks(self, agent: str) -> int:
        """How many sizes an agent's sample has had."""
        coverage = self.agents.get(agent)
        return self.setup.looks.get(coverage.spec.identity, 1) if coverage else 1

    def overall(self, rows: Sequence[Row]) -> list[Row]:
        """Those of `rows` that are not a slice of another."""
        fewest = min((len(row.where) for row in rows), default=0)
        return [row for row in rows if len(row.where) == fewest or self.suite.stands_alone(row)]

    @property
    def advice(self) -> Answer | None:
        """The last answer that `advise` gave on this suite."""
        return self.setup.search.answer if self.setup.search else None

    @property
    def results(self) -> SuiteResults:
        """The part of the report that the suite's charts and tables work from."""
        return SuiteResults(
            self.rows,
            self.brief,
            self.agents,
            self.chart_rows,
            self.suite.caption,
            partial(self.bounds, comparisons=1),
            self.series_of,
            self.suite.case_noun,
        )

    def is_small(self, row: Row) -> bool:
        """Whether a figure has too few cases to say anything. A tournament's rest on repeats."""
        return self.suite.per_case and is_small(row)

    def label(self, agent: str) -> str:
        """An agent's name, marked if it is a script whose name does not say so."""
        coverage = self.agents.get(agent)
        unmarked = coverage and coverage.spec.scripted and not agent.startswith("scripted/")
        return f"{agent} (a script)" if unmarked else agent

    @property
    def current(self) -> list[str]:
        """The agents that were tested, less those that a later version replaced."""
        return [
            name
            for name, coverage in self.agents.items()
            if not coverage.spec.retired and name not in self.supporting
        ]


@dataclass(frozen=True)
class Report:
    path: Path
    suites: Sequence[SuiteReport]
    commands: Sequence[Command]


def report_of(path: Path) -> Report:
    with read_run(path) as store:
        suites = [report_on(setup, store) for setup in store.setups().values()]
        return Report(path, suites, store.commands())


def reports_in(path: Path) -> Sequence[SuiteReport]:
    return report_of(path).suites


def report_on(setup: Setup, store: RunReader) -> SuiteReport:
    suite = suite_of(setup)
    summary = suite.summarise(setup, store)
    agents, judges = coverage_of(setup.suite, store), coverage_of(verdicts_of(setup.suite), store)
    reason_judges = coverage_of(reasons_of(setup.suite), store)
    index = partial(suite.index, setup, store)
    reasons = list(reason_rows(setup.suite, store, index, per_case=suite.per_case))
    judges |= reason_judges
    warnings = [
        *(note for coverage in (agents | judges).values() for note in _failures(coverage)),
        *unseen_call_notes(setup.suite, store),
        *(note for coverage in agents.values() for note in _agent_warnings(coverage)),
        *(
            f"{name}: {counted(calls, 'call')} in batches are not yet counted in any figure or "
            "cost. Run the same command to collect them."
            for name, calls in store.batches.unused().items()
            if name in agents or name in judges
        ),
    ]
    notes = [*summary.notes, *warnings, *setup.notes]
    notes += (
        f"{name} is unchecked, except that each of its quotations was found in the reasoning."
        for name in reason_judges
    )
    notes += (
        f"The {name} is a plug-in: {plugin.source}, with the code hash {plugin.code[:12]}."
        for name, plugin in setup.plugins.items()
    )
    if setup.sequential:
        notes.append(
            "This run was allowed to stop early. These intervals are not widened for that, but "
            "those of `gate` are."
        )
    for name, coverage in agents.items():
        notes += (*_agent_notes(coverage), *_missing_value_notes(suite, name, summary.rows))
        if (looks := setup.looks.get(coverage.spec.identity, 1)) > 1:
            notes.append(
                f"{name}: its sample has had {looks} sizes, and `gate` widens its intervals for "
                "that."
            )
    notes += _saving_notes([*agents.values(), *judges.values()])
    complete = not summary.awaiting_verdict and not any(
        c.outstanding and not c.spec.retired for c in (agents | reason_judges).values()
    )
    brief = summary.brief or [row for row in summary.rows if len(row.where) <= 1]
    left_out = {name: coverage.spending.left_out for name, coverage in agents.items()}
    return SuiteReport(
        suite,
        replace(setup, options={**setup.options, **summary.options}),
        [*summary.rows, *reasons],
        [*brief, *(row for row in reasons if len(row.where) == 1)],
        agents,
        judges,
        notes,
        complete,
        summary.series,
        summary.scorers,
        summary.chart_rows,
        summary.widened,
        summary.caveats,
        summary.supporting,
        beside_the_paper(suite, setup, store, summary, left_out, complete=complete),
        [*warnings, *summary.warnings, *setup.notes],
        summary.scored_by,
        summary.needs_judge,
    )


def coverage_of(suite: str, store: RunReader) -> dict[str, Coverage]:
    states = defaultdict[str, Counter[str]](Counter)
    reasons = defaultdict[str, dict[str, Counter[str]]](lambda: defaultdict(Counter))
    for lineup, ending, reason, count in store.endings(suite):
        for agent in set(lineup):
            states[agent][ending or UNPLAYED] += count
            if ending and reason:
                reasons[agent][ending][reason] += count
    spending = store.spending(suite)
    return {
        name: Coverage(
            spec,
            {state: states[name][state] for state in STATES},
            {ending: why.most_common(1)[0][0] for ending, why in reasons[name].items()},
            spending.get(
                name,
                Spending(0, Usage(), 0.0) if _counts_calls(spec) else Spending(0, None, None),
            ),
        )
        for name, spec in store.agent_specs().items()
        if name in states
    }


def _counts_calls(spec: AgentSpec) -> bool:
    return not spec.own and not spec.model.startswith("imported/")


def _saving_notes(coverages: Iterable[Coverage]) -> Iterator[str]:
    for coverage in coverages:
        name, paid, saved = coverage.spec.name, coverage.spending.dollars, coverage.spending.saved
        if paid is not None and saved > 0:
            share = f"{saved / (paid + saved):.0%} of {money(paid + saved)}"
            yield f"{name}: batches and prompt caching saved {money(saved)}, or {share}."
        elif paid is not None and saved < 0:
            yield f"{name}: writing to the prompt cache cost {money(-saved)} more than it saved."


def _failures(coverage: Coverage) -> Iterator[str]:
    for ending, reason in coverage.reasons.items():
        episodes = counted(coverage.episodes[ending], "episode")
        yield f"{coverage.spec.name}: {episodes} ended {ending}, most often with: {reason}"


def _agent_notes(coverage: Coverage) -> Iterator[str]:
    name = coverage.spec.name
    if coverage.spec.persona:
        yield f"{name}: its persona is: {excerpt(coverage.spec.persona, 300)}"
    if coverage.spec.held_to_schema:
        yield (
            f"{name}: its answers were held to a JSON schema, with no room to write its reasoning."
        )


def _agent_warnings(coverage: Coverage) -> Iterator[str]:
    name = coverage.spec.name
    played = coverage.episodes[Ending.COMPLETED]
    if coverage.spec.agent_model and played and not coverage.spending.calls:
        yield (
            f"{name}: it made no call of its --agent-model. The budget does not limit calls to "
            "any other model."
        )
    if left_out := coverage.spending.left_out:
        yield (
            f"{name}: it does not accept the paper's {' or '.join(left_out)}, so that was left out."
        )
    if coverage.outstanding:
        yield (
            f"{name}: incomplete: {counted(coverage.outstanding, 'episode')} unplayed or failed. "
            "Run the same command to resume."
        )


def _missing_value_notes(suite: Suite, agent: str, rows: Sequence[Row]) -> Iterator[str]:
    """Say what missing cases could change, so an agent gains nothing by skipping hard ones."""
    metrics = (suite.metrics[0].name, *suite.can_be_dodged)
    for row in rows:
        headline = (row.agent, row.where) == (agent, {}) and row.metric in metrics
        if headline and row.missing and row.value is not None:
            earned, planned = row.value * row.n, row.n + row.missing
            yield (
                f"{agent}: over all {counted(planned, suite.case_noun)}, {row.metric} would be "
                f"{earned / planned:.3f} if the missing ones scored 0, "
                f"and {(earned + row.missing) / planned:.3f} if they scored 1."
            )
