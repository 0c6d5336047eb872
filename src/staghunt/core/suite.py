"""What the runner and the reports need of a benchmark."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from staghunt.core.agent import Script
from staghunt.core.episode import Episode
from staghunt.core.identity import Json
from staghunt.core.rows import Metric, Row
from staghunt.core.scenario import Plan
from staghunt.core.setup import Entrant, Setup


@dataclass(frozen=True)
class Preparation:
    """A suite with its data and prompts loaded and checked."""

    setup: Setup
    cases: Mapping[str, Json]
    """The cases to play, by id, as the run file keeps them."""
    preferred: Mapping[str, Json]
    """The protocol's sampling settings, for where the user gave none."""
    plan: Callable[[Sequence[Entrant]], Plan]


class Record(Protocol):
    """What a run stored."""

    def entrants(self) -> Mapping[str, Entrant]: ...

    def cases(self, suite: str) -> Iterable[Json]: ...

    def episodes(self, suite: str) -> Iterable[Episode]: ...


@dataclass(frozen=True)
class Summary:
    rows: Sequence[Row]
    notes: Sequence[str]
    """What a reader must know to read the rows rightly."""


@dataclass(frozen=True)
class DataSet:
    description: str
    fetch: Callable[[str | None], Sequence[Path]]
    """From a version to the files, downloaded if need be."""


@dataclass(frozen=True)
class Findings:
    """What `data check` says of data that can be run."""

    summary: Sequence[str]
    warnings: Sequence[str]


@dataclass(frozen=True)
class Suite:
    name: str
    case_noun: str
    metrics: Sequence[Metric]
    """The headline first."""
    scripts: Mapping[str, Script]
    data_sets: Mapping[str, DataSet]
    check: Callable[[str], Findings]
    prepare: Callable[[Any, int], Preparation]
    """From the suite's own settings and the run's seed."""
    summarise: Callable[[Setup, Record], Summary]
