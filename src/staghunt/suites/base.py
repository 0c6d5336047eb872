"""The declaration of a suite: all that the rest of staghunt knows about it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from staghunt.core.agent import Script
from staghunt.core.changes import Advising
from staghunt.core.contributions import Contribution, RowKey, by_verdict
from staghunt.core.decisions import Decision
from staghunt.core.episode import Episode
from staghunt.core.identity import Json
from staghunt.core.index import IndexEntry
from staghunt.core.published import Published
from staghunt.core.rows import Metric, Row
from staghunt.core.scores import RepeatScore
from staghunt.core.setup import Setup
from staghunt.core.stored import StoredSuite
from staghunt.core.suite import DataCheck, DataSet, Imported, LoadedSuite, RunRecord, Summary
from staghunt.display.charts import Chart
from staghunt.display.conclusions import Conclusion
from staghunt.display.episodes import EpisodeView, transcripts_view
from staghunt.display.results import SuiteResults
from staghunt.display.tables import PaperTable
from staghunt.files.plugins import is_plugin
from staghunt.files.settings import Flag
from staghunt.generation.pipeline import CaseGenerator
from staghunt.judges.judging import Judging
from staghunt.models.settings import ModelSettings

Settings = TypeVar("Settings", bound=BaseModel)


def _same_case(old: StoredSuite, new: StoredSuite, case: str) -> bool:
    return bool(old.cases[case] == new.cases[case])


@dataclass(frozen=True, kw_only=True)
class Suite:
    """A kind of episode that a run file can hold, and how it is scored and shown."""

    name: str
    question: str
    """What the suite measures, in one sentence for the page."""
    case_noun: str

    # Scoring.
    metrics: Sequence[Metric]
    """The first is the main one, and more of it must be better."""
    summarise: Callable[[Setup, RunRecord], Summary]
    index: Callable[[Setup, RunRecord], Iterable[IndexEntry]]
    """Gives each episode's slices and verdicts, for the viewer's list and for exports."""
    contributions: Callable[
        [Setup, RunRecord, Sequence[IndexEntry], RowKey], Iterable[Contribution]
    ] = by_verdict
    """Picks from the index the episodes that a figure is made from, and says what each gave."""
    repeat_scores: Callable[[Setup, RunRecord], Iterable[RepeatScore]] | None = None
    """Scores each planned repeat of each case. Without it, the suite has no gates on cases."""
    decisions: Callable[[Setup, RunRecord], Iterable[Decision]] = lambda setup, record: ()
    """Gives each answer, move or tool call, and a row with no action for each that is lacking."""
    dimensions: Sequence[str] = ()
    defaults: Mapping[str, str] = field(default_factory=dict)
    """What a row means by leaving out a dimension, where it does not mean all of its values."""
    per_case: bool = True
    """Whether the figures are rates, with a value for each case."""
    amounts: Collection[str] = ()
    """The metrics that are not rates, in a suite whose others are."""
    can_be_dodged: Collection[str] = ()
    """The rates besides the main one that an agent can make missing by how it answers."""
    measures: Callable[[Episode, Row], bool] = lambda episode, row: True
    """Whether an episode is of the variant that a row comes from."""
    stands_alone: Callable[[Row], bool] = lambda row: not row.where
    """Whether a row is checked against a baseline in its own right, and not as part of another."""
    seen_alike: Callable[[StoredSuite, StoredSuite, str], bool] = _same_case
    """Whether agents were shown the same under one case id in two run files."""
    growing_keys: Collection[str] = ()
    """The keys of a stored case that hold a mapping, to which each command adds its conditions."""
    pilot_checks: Callable[[Setup, RunRecord], Iterable[str]] = lambda setup, record: ()
    """Says what looks wrong in the first few episodes, apart from how they ended."""
    judging: Judging | None = None
    taxonomy: str | None = None
    """The default labels for the reasons behind decisions, if the suite has decisions."""

    # Showing.
    title: str
    scorecard: Callable[[SuiteResults], Sequence[Row]] = lambda results: results.rows
    """Picks the figures for the top of the page."""
    conclusions: Callable[[SuiteResults], Iterable[Conclusion]] | None = None
    """Answers the suite's question for each agent. By default, reports state the main figure."""
    charts: Callable[[SuiteResults], Iterable[Chart]] = lambda results: ()
    paper_tables: Callable[[SuiteResults], Iterable[PaperTable]] = lambda results: ()
    published: Callable[[Setup, RunRecord, Summary], Published | None] = lambda *run: None
    """Gives the paper's figures for a run under its protocol, if the run's data is the paper's."""
    episode_view: Callable[[RunRecord, Episode], EpisodeView] = transcripts_view
    trivial_controls: Sequence[str] = ()
    """The controls that use no judgement. Findings compare each agent with the best of them."""
    captions: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """What tables show for a dimension's value, where the value alone says too little."""
    qualifiers: Collection[str] = ()
    """Dimensions that refine another dimension, and so share its tables."""

    def metric(self, name: str) -> Metric:
        return next(metric for metric in self.metrics if metric.name == name)

    def caption(self, where: Mapping[str, str]) -> str:
        return ", ".join(
            f"{key}={value}" if key in self.qualifiers else self.captions.get((key, value), value)
            for key, value in where.items()
        )


@dataclass(frozen=True)
class Importer:
    read: Callable[[Path, str, RunRecord], Imported]
    """Takes the path of the results, the agent's name, and what the run file already holds."""
    default_name: Callable[[Path], str] = lambda path: path.stem


@dataclass(frozen=True)
class Exporter:
    write: Callable[[Setup, RunRecord, Mapping[str, str]], str]
    """Gives the file's text. The mapping holds `agent` and the values of `flags`, where given."""
    flags: Mapping[str, Flag]


@dataclass(frozen=True, kw_only=True)
class Benchmark(Suite, Generic[Settings]):
    """A suite that a study can name."""

    settings: type[Settings]
    """The suite's keys in a study file. A field with a `Flag` is also an option of `run`."""
    load: Callable[[Settings, int, StoredSuite, ExitStack], LoadedSuite]
    """Takes the settings, the seed, what the run file holds, and a stack that ends with the run."""
    scripts: Mapping[str, Script]
    supporting_models: Callable[[Settings], Mapping[str, ModelSettings]] = lambda settings: {}
    """The models that the settings add to its episodes, by name. Only its own plan gets them."""
    takes_strategies: bool = False
    """Whether a user's own `Strategy` can play it."""
    plays_stored_cases: bool = False
    """Whether a reread can play a user's cases from the run file, and notice any that it cannot."""
    reserved_names: Collection[str] = ()
    """Agent names that the suite's own rows use."""
    data_sets: Mapping[str, DataSet] = field(default_factory=dict)
    check: Callable[[str], DataCheck] | None = None
    importers: Mapping[str, Importer] = field(default_factory=dict)
    exporters: Mapping[str, Exporter] = field(default_factory=dict)
    advising: Advising[Settings] | None = None
    generator: CaseGenerator[Any] | None = None
    demo: Mapping[str, Json] | None = None
    """The settings for the small sample of `staghunt demo`."""

    def accepts(self, script: str) -> bool:
        """Whether the agent `scripted/SCRIPT` can play it."""
        return script in self.scripts or (self.takes_strategies and is_plugin("strategy", script))
