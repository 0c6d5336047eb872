"""Reporting on a user's own suite, from its run file alone."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import nan
from statistics import fmean
from typing import Annotated

import numpy as np

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.codec import UNLESS_EMPTY, Codec
from staghunt.core.contributions import Contribution, RowKey, in_slice
from staghunt.core.decisions import Decision, blank_decision
from staghunt.core.episode import Ending, Episode
from staghunt.core.index import IndexEntry
from staghunt.core.rows import Metric, Row, Score
from staghunt.core.scores import RepeatScore
from staghunt.core.series import Series
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord, Summary
from staghunt.display.charts import Chart, Dots
from staghunt.display.episodes import EpisodeView, transcripts_view
from staghunt.display.results import SuiteResults
from staghunt.display.tables import PaperTable, TextTable, by_agent
from staghunt.stats.series import groups, row_of
from staghunt.suites.base import Suite
from staghunt.suites.custom.interface import CustomCase


@dataclass(frozen=True)
class SuiteDeclaration:
    """The part of a `CustomSuite` that a run file keeps."""

    question: str
    metrics: tuple[Metric, ...]
    dimensions: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Scores:
    """The outcome of an episode."""

    scores: dict[str, float | None]
    choices: Annotated[tuple[tuple[str | None, ...], ...], UNLESS_EMPTY] = ()
    """The options that each player picked, in the order that it was asked."""


DECLARATION = Codec(SuiteDeclaration)
CUSTOM_CASE = Codec(CustomCase, omit_defaults=True)
SCORES = Codec(Scores)


def declared_suite(name: str, declaration: SuiteDeclaration) -> Suite:
    main = declaration.metrics[0].name
    return Suite(
        name=name,
        title=name.replace("_", " ").capitalize(),
        question=declaration.question,
        case_noun="case",
        metrics=declaration.metrics,
        dimensions=declaration.dimensions,
        summarise=partial(_summarise, declaration),
        index=partial(_index, main),
        contributions=_contributions,
        decisions=partial(_decisions, main),
        repeat_scores=partial(_repeat_scores, declaration),
        scorecard=lambda results: [row for row in results.rows if not row.where],
        charts=partial(_charts, declaration),
        paper_tables=partial(_paper_tables, declaration),
        episode_view=_episode_view,
    )


def _scores_of(episode: Episode) -> Mapping[str, float | None]:
    return SCORES.load(episode.outcome).scores if episode.ending is Ending.COMPLETED else {}


def _summarise(declaration: SuiteDeclaration, setup: Setup, record: RunRecord) -> Summary:
    cases = {case["id"]: CUSTOM_CASE.load(case) for case in record.cases(setup.suite)}
    scores = defaultdict[str, dict[str, list[Mapping[str, float | None]]]](
        lambda: defaultdict(list)
    )
    for episode in record.episodes(setup.suite):
        scores[episode.key.agents[0]][episode.key.case].append(_scores_of(episode))
    specs, series = record.agent_specs(), list[Series]()
    for agent, by_case in scores.items():
        ids = sorted(by_case)
        labels = {key: [[cases[i].groups.get(key)] for i in ids] for key in declaration.dimensions}
        everything = np.ones(len(ids), np.bool_)
        slices = groups(labels) if labels else [(everything, {})]
        for metric in declaration.metrics:
            repeats = [[one.get(metric.name) for one in by_case[case]] for case in ids]
            series += _series(specs[agent], metric.name, ids, repeats).sliced(slices, everything)
    return Summary([row_of(setup.suite, one) for one in series], [], series=series)


def _series(
    agent: AgentSpec, metric: str, ids: Sequence[str], repeats: Sequence[Sequence[float | None]]
) -> Series:
    """Each case counts once, with the mean of the repeats that were scored."""
    scored = [[score for score in scores if score is not None] for scores in repeats]
    values = np.array([fmean(scores) if scores else nan for scores in scored])
    lost = np.array([scores.count(None) / len(scores) for scores in repeats])
    return Series(agent, metric, {}, np.array(ids), np.arange(len(ids)), values, lost)


def _index(main: str, setup: Setup, record: RunRecord) -> Iterator[IndexEntry]:
    cases = {case["id"]: CUSTOM_CASE.load(case) for case in record.cases(setup.suite)}
    for episode in record.episodes(setup.suite):
        slices = {key: (value,) for key, value in cases[episode.key.case].groups.items()}
        score = _scores_of(episode).get(main)
        if score is None:
            yield IndexEntry(episode, slices)
        else:
            verdict = "full marks" if score == 1 else "below full marks"
            evidence = f"{main} {score:.3g}"
            yield IndexEntry(episode, slices, (verdict,), score == 1, evidence, grade=score)


def _contributions(
    setup: Setup, record: RunRecord, entries: Sequence[IndexEntry], row: RowKey
) -> Iterator[Contribution]:
    for entry in in_slice(entries, row.where):
        if row.is_of(entry.episode.key.agents[0]):
            yield row.rate(entry, _scores_of(entry.episode).get(row.metric.name))


def _decisions(main: str, setup: Setup, record: RunRecord) -> Iterator[Decision]:
    """Each choice has its episode's score. A player with no stored choice has one row."""
    cases = {case["id"]: CUSTOM_CASE.load(case) for case in record.cases(setup.suite)}
    for episode in record.episodes(setup.suite):
        agents, where = episode.key.agents, cases[episode.key.case].groups
        completed = episode.ending is Ending.COMPLETED
        outcome = SCORES.load(episode.outcome) if completed else Scores({})
        score = outcome.scores.get(main)
        for player, choices in enumerate(outcome.choices or [()] * len(agents)):
            blank = replace(
                blank_decision(setup.suite, episode, where, player),
                co_players=agents[:player] + agents[player + 1 :],
                score=score,
                weight=0.0 if score is None else 1 / (len(choices) or 1),
            )
            rows = [replace(blank, round=n, action=one) for n, one in enumerate(choices, start=1)]
            yield from rows or [blank]


def _repeat_scores(
    declaration: SuiteDeclaration, setup: Setup, record: RunRecord
) -> Iterator[RepeatScore]:
    checked = [metric for metric in declaration.metrics if metric.headline and metric.better]
    for episode in record.episodes(setup.suite):
        scores = _scores_of(episode)
        for metric in checked:
            value = scores.get(metric.name)
            why = "the suite gave no score"
            if value is not None:
                why = f"the suite scored it {value:g}, where 1 means: {metric.meaning}"
            yield RepeatScore([episode], metric.name, {}, Score(value, why))


def _charts(declaration: SuiteDeclaration, results: SuiteResults) -> Iterator[Chart]:
    for metric in declaration.metrics:
        rows = [row for row in results.rows if row.metric == metric.name]
        yield Dots(metric.name, metric.meaning, rows, _slice_label, metric.name)


def _slice_label(row: Row) -> str:
    return ", ".join(f"{key}: {value}" for key, value in row.where.items()) or "all cases"


def _paper_tables(declaration: SuiteDeclaration, results: SuiteResults) -> Iterator[PaperTable]:
    for metric in declaration.metrics:
        yield PaperTable(metric.name, ["Model", metric.name], by_agent(results, metric.name, [{}]))


def _episode_view(record: RunRecord, episode: Episode) -> EpisodeView:
    lines = [
        [metric, "missing" if score is None else f"{score:.3g}"]
        for metric, score in _scores_of(episode).items()
    ]
    tables = [TextTable("Scores", ["metric", "score"], lines, 1)] if lines else []
    return EpisodeView(tables, transcripts_view(record, episode).columns)
