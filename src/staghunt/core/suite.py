"""What the runner and the reports need of a benchmark."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from staghunt.core.agent import Script
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.entry import IndexEntry
from staghunt.core.episode import Episode, Event
from staghunt.core.identity import Json
from staghunt.core.rows import Metric, Row
from staghunt.core.scenario import Plan
from staghunt.core.series import Series
from staghunt.core.setup import Setup
from staghunt.core.stored import StoredSuite


@dataclass(frozen=True)
class LoadedSuite:
    """A suite with its data and prompts loaded and checked."""

    setup: Setup
    cases: Mapping[str, Json]
    """The cases to play, by id, as the run file keeps them."""
    preferred: Mapping[str, Json]
    """The protocol's sampling settings, for where the user gave none."""
    plan: Callable[[Sequence[AgentSpec]], Plan]


class RunRecord(Protocol):
    """What a run stored."""

    def agent_specs(self) -> Mapping[str, AgentSpec]: ...

    def cases(self, suite: str) -> Iterable[Json]: ...

    def episodes(self, suite: str) -> Iterable[Episode]: ...

    def labels(self) -> Mapping[str, bool]: ...

    def transcript(self, episode: str) -> Sequence[Event]: ...


@dataclass(frozen=True)
class Caveat:
    """Why these rows' intervals may not hold. No gate passes or fails on them."""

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
    """Figures too fine for a table, which only charts show."""
    scorers: Mapping[str, AgentSpec] = field(default_factory=dict)
    """The judge behind each agent's headline figure, where there is one."""
    widened: Callable[[Row, int], Row] = lambda row, comparisons: row
    """A row that has no series, with its interval widened for so many comparisons."""
    caveats: Sequence[Caveat] = ()
    options: Mapping[str, Json] = field(default_factory=dict)
    """Settings that only the episodes show, and that two runs must share to be compared."""


@dataclass(frozen=True)
class DataSet:
    description: str
    fetch: Callable[[str | None], Sequence[Path]]
    """From a version to the files, downloaded if need be."""


@dataclass(frozen=True)
class DataCheck:
    """What `data check` says of data that can be run."""

    summary: Sequence[str]
    warnings: Sequence[str]


@dataclass(frozen=True)
class Judging:
    prompts: Callable[[Path | None], dict[str, str]]
    """From the user's folder of templates, if any, to a judge's templates."""
    plan: Callable[[Setup, RunRecord, AgentSpec, bool], Plan]
    """The verdicts that a judge owes; with True, also those that it gave unreadably."""


@dataclass(frozen=True)
class Imported:
    """Results from another harness, in our terms."""

    setup: Setup
    specs: Sequence[AgentSpec]
    cases: Mapping[str, Json]
    episodes: Sequence[tuple[Episode, list[Event]]]
    verdicts: Sequence[Episode] = ()


Importer = Callable[[Path, str], Imported]
"""From a path and the agent's name."""

Exporter = Callable[[Setup, RunRecord, Mapping[str, str]], str]
"""To a file's text, given which agent and condition the user picked."""


@dataclass(frozen=True)
class Suite:
    """A kind of episode that a run file can hold, and how it is reported."""

    name: str
    case_noun: str
    metrics: Sequence[Metric]
    dimensions: Sequence[str]
    summarise: Callable[[Setup, RunRecord], Summary]
    index: Callable[[Setup, RunRecord], Iterable[IndexEntry]]
    scripts: Mapping[str, Script] = field(default_factory=dict)
    defaults: Mapping[str, str] = field(default_factory=dict)
    """What a row means by leaving a dimension out, where that is not all its values."""
    per_case: bool = True
    """Whether its figures are rates, made of a value for each case."""
    captions: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """What tables show for a dimension's value, where the value alone says too little."""
    qualifiers: Collection[str] = ()
    """Dimensions that refine another, and so share its tables."""
    pilot_checks: Callable[[Setup, RunRecord], Iterable[str]] = lambda setup, record: ()
    """What looks wrong in the first few episodes, beyond how they ended."""
    judging: Judging | None = None
    taxonomy: str | None = None
    """The labels that its decisions' reasons get by default."""
    seen_alike: Callable[[StoredSuite, StoredSuite, str], bool] = lambda old, new, case: (
        old.cases[case] == new.cases[case]
    )
    """Whether agents were shown the same under this case id in two run files."""


@dataclass(frozen=True, kw_only=True)
class Benchmark(Suite):
    """A suite that a study can name."""

    data_sets: Mapping[str, DataSet]
    check: Callable[[str], DataCheck]
    prepare: Callable[[Any, int, StoredSuite, ExitStack], LoadedSuite]
    """From the suite's own settings and the run's seed. The stack closes when the run ends."""
    importers: Mapping[str, Importer] = field(default_factory=dict)
    exporters: Mapping[str, Exporter] = field(default_factory=dict)
