"""What passes between a suite and the runner or the reports."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from staghunt.core.agent import Script
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Episode, EpisodeKey, Event
from staghunt.core.identity import Json
from staghunt.core.rows import Row
from staghunt.core.scenario import Plan
from staghunt.core.series import Series
from staghunt.core.setup import Setup


@dataclass(frozen=True)
class LoadedSuite:
    """A suite with its data and prompts loaded and checked."""

    setup: Setup
    cases: Mapping[str, Json]
    """The cases to play, by id, as the run file keeps them."""
    preferred: Mapping[str, Json]
    """The protocol's sampling settings, which apply where the user gave none."""
    plan: Callable[[Sequence[AgentSpec]], Plan]
    scripts: Mapping[str, Script] = field(default_factory=dict)
    """The scripted agents that can play the suite, by the name after `scripted/`."""
    retagged: Mapping[str, Json] = field(default_factory=dict)
    """The run file's cases whose tags have changed, whether or not they are to be played."""
    with_controls: Callable[[Iterable[EpisodeKey] | None], Mapping[str, Json]] = lambda keys: {}
    """Plays the controls that `cases` lacks, for these episodes or all. Gives the changed cases."""


class RunRecord(Protocol):
    """What a run stored."""

    def agent_specs(self) -> Mapping[str, AgentSpec]: ...

    def cases(self, suite: str) -> Iterable[Json]: ...

    def case(self, suite: str, case: str) -> Json: ...

    def episodes(self, suite: str) -> Iterable[Episode]: ...

    def episodes_of(self, suite: str, case: str) -> Iterable[Episode]: ...

    def episode_costs(self, suite: str) -> Mapping[str, tuple[int | None, float | None]]: ...

    def labels(self) -> Mapping[str, bool]: ...

    def transcript(self, episode: str) -> Sequence[Event]: ...


@dataclass(frozen=True)
class Caveat:
    """A reason why some rows' intervals may not hold. No gate passes or fails on those rows."""

    rows: Sequence[Row]
    text: str


@dataclass(frozen=True)
class Summary:
    rows: Sequence[Row]
    notes: Sequence[str]
    """What a reader must know to read the rows rightly."""
    awaiting_verdict: int = 0
    """How many verdicts the run's judges have still to give."""
    brief: Sequence[Row] | None = None
    """The rows fit for the short report. By default, those with at most one dimension."""
    series: Sequence[Series] = ()
    """The per-case values behind the rows."""
    chart_rows: Callable[[], Iterable[Row]] = tuple
    """Figures too detailed for a table, which only charts show."""
    scorers: Mapping[str, AgentSpec] = field(default_factory=dict)
    """The judge behind each agent's headline figure, where there is one."""
    widened: Callable[[Row, int], Row] = lambda row, comparisons: row
    """A function that widens a row's interval for a number of comparisons, if it has no series."""
    caveats: Sequence[Caveat] = ()
    options: Mapping[str, Json] = field(default_factory=dict)
    """Settings that only the episodes show, and that two runs must share to be compared."""
    supporting: Collection[str] = ()
    """Agents that only played beside others, and so have no figures to gate or compare."""

    warnings: Sequence[str] = ()
    """Those of the notes that even the shortest report shows."""
    scored_by: Callable[[Row], str] = lambda row: ""
    """A function that says what scored a row's cases, if a judge had a part in it."""

    needs_judge: bool = False
    """Whether some cases can only be scored by a judge, and the run has none."""

    def has_caveat(self, series: Series) -> bool:
        key = (series.agent.name, series.metric, series.where)
        rows = (row for caveat in self.caveats for row in caveat.rows)
        return any((row.agent, row.metric, row.where) == key for row in rows)


@dataclass(frozen=True)
class DataSet:
    description: str
    fetch: Callable[[str | None], Sequence[Path]]
    """A function that returns the files of a version, and downloads them if necessary."""


@dataclass(frozen=True)
class DataCheck:
    """What `data check` says of data that can be run."""

    summary: Sequence[str]
    warnings: Sequence[str]


@dataclass(frozen=True)
class Imported:
    """Results from another harness, converted to staghunt's types."""

    setup: Setup
    specs: Sequence[AgentSpec]
    cases: Mapping[str, Json]
    episodes: Sequence[tuple[Episode, list[Event]]]
    verdicts: Sequence[Episode] = ()
