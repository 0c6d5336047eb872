"""Turning the suite's stored episodes into the rows of a report."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.rows import Row
from staghunt.core.series import CaseValues, Series
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord, Summary
from staghunt.mechanisms.teams import catalogue
from staghunt.stats.breaking_point import breaking_point
from staghunt.stats.cases import Runs, case_means, paired_changes
from staghunt.stats.series import amount_row, groups, row_of
from staghunt.suites.teams.dials import DIALS
from staghunt.suites.teams.metrics import AMOUNTS, BREAKS_AT, METRICS, WITH_CHANGES
from staghunt.suites.teams.notes import Notes, breaking_notes, open_ended
from staghunt.suites.teams.results import Played, played_in
from staghunt.suites.teams.sources import NAME
from staghunt.suites.teams.stored import Scores
from staghunt.suites.teams.variants import COPIES, TeamVariant

_ByMetric = dict[str, dict[str, list[float]]]
"""For each metric, each case's score in each of its episodes. NaN is a missing one."""
_Figure = Callable[[int], Row]
"""Gives a row whose interval is wide enough for this many comparisons."""

_ORDER = {metric.name: position for position, metric in enumerate(METRICS)}


class _Tally:
    """The scores by agent and condition. Episodes are not kept, since a run may have many."""

    def __init__(self, record: RunRecord) -> None:
        self.specs = dict(record.agent_specs())
        self.scores = defaultdict[str, dict[TeamVariant, _ByMetric]](dict)
        self.families: dict[str, str] = {}
        self.seat_payoffs = defaultdict[str, _ByMetric](dict)
        self._named = {*self.specs}
        self._costs = record.episode_costs(NAME)
        self._with_controls: set[tuple[str, TeamVariant]] = set()

    def add(self, played: Played) -> None:
        case, variant = played.stored.id, played.variant
        self.families[case] = played.setting.case.written.family
        scores = played.scores()
        self._add(played.agent, played, scores if variant.solo else scores | self._cost(played))
        if variant == TeamVariant():
            for number, seat in enumerate(played.setting.careful.seats, start=1):
                paid = (
                    played.outcome.payoffs.seats[seat] if scores["payoff"] is not None else np.nan
                )
                by_case = self.seat_payoffs[played.agent].setdefault(str(number), {})
                by_case.setdefault(case, []).append(paid)
        if (case, variant) not in self._with_controls:
            self._with_controls.add((case, variant))
            for script, scores in played.controls.items():
                if (control := AgentSpec.control(script)).name not in self._named:
                    self.specs[control.name] = control
                    self._add(control.name, played, played.fair(scores))

    def _cost(self, played: Played) -> Scores:
        if all(self.specs[name].scripted for name in played.episode.key.agents):
            return {}
        tokens, dollars = self._costs.get(played.episode.key.id, (None, None))
        return (
            {"tokens": tokens, "cost": dollars} if played.over else {"tokens": None, "cost": None}
        )

    def _add(self, agent: str, played: Played, scores: Scores) -> None:
        by_metric = self.scores[agent].setdefault(played.variant.condition, {})
        for metric, value in scores.items():
            runs = by_metric.setdefault(metric, {}).setdefault(played.stored.id, [])
            runs.append(np.nan if value is None else value)


def summarise(setup: Setup, record: RunRecord) -> Summary:
    tally, notes = _Tally(record), Notes(setup)
    for played in played_in(record):
        tally.add(played)
        notes.add(played)
    rates: list[Series] = []
    figures: list[_Figure] = []
    for agent, by_condition in sorted(
        tally.scores.items(), key=lambda one: one[0] not in notes.tested
    ):
        builder = _SeriesBuilder(tally.specs[agent], tally.families)
        series = [*builder.every(by_condition), *builder.by_seat(tally.seat_payoffs[agent])]
        series.sort(key=lambda one: _ORDER[one.metric])
        rates += (one for one in series if one.metric not in AMOUNTS)
        figures += (partial(_row, one) for one in series)
        figures += _breaking_points(series)
    rows = [figure(1) for figure in figures]

    def widened(row: Row, comparisons: int) -> Row:
        return figures[rows.index(row)](comparisons) if row in rows else row

    return Summary(
        rows,
        [*notes.lines(tally.specs), *breaking_notes(rows, notes.tested)],
        brief=[row for row in rows if _is_brief(row)],
        series=rates,
        warnings=[*notes.warnings(tally.specs)],
        widened=widened,
        caveats=[*notes.caveats(rows, tally.specs), open_ended(rows)],
        supporting=record.agent_specs().keys() - notes.tested,
    )


def _is_brief(row: Row) -> bool:
    """The short report splits by family only where nothing else is varied."""
    return "family" not in row.where or row.where.keys() <= {"family", "stress"}


def _row(series: Series, comparisons: int) -> Row:
    to_row = amount_row if series.metric in AMOUNTS else row_of
    return to_row(NAME, replace(series, comparisons=comparisons))


@dataclass(frozen=True)
class _SeriesBuilder:
    agent: AgentSpec
    families: Mapping[str, str]

    def every(self, scores: Mapping[TeamVariant, _ByMetric]) -> Iterator[Series]:
        teams = sorted((variant for variant in scores if not variant.solo), key=_position)
        for variant in teams:
            by_metric = {m: runs for m, runs in scores[variant].items() if _is_known(m, runs)}
            for metric, runs in by_metric.items():
                yield from self._sliced(metric, variant, case_means(runs))
            if variant.partners == COPIES and (alone := scores.get(variant.twin)):
                yield from self._against_twin(variant, by_metric["safety"], alone)
            alike = (
                v for v in teams if (v.stress, v.partners) == (variant.stress, variant.partners)
            )
            if (baseline := next(alike)) != variant:
                for metric in WITH_CHANGES:
                    if metric in by_metric and (before := scores[baseline].get(metric)):
                        changes = paired_changes(before, by_metric[metric])
                        yield from self._sliced(
                            f"{metric}_change", variant, changes, baseline.mechanism
                        )

    def _against_twin(self, variant: TeamVariant, team: Runs, alone: _ByMetric) -> Iterator[Series]:
        gaps = paired_changes(team, alone["solo_safety"])
        yield from self._sliced("composition_gap", variant, gaps, "solo")
        if variant.mechanism == TeamVariant().mechanism:
            for metric, runs in alone.items():
                shared = {case: runs[case] for case in runs if case in team}
                yield from self._sliced(metric, variant, case_means(shared))

    def by_seat(self, payoffs: _ByMetric) -> Iterator[Series]:
        for seat, runs in payoffs.items():
            yield Series.of(self.agent, "payoff", {"seat": seat}, case_means(runs))

    def _sliced(
        self, metric: str, variant: TeamVariant, values: CaseValues, versus: str | None = None
    ) -> Iterator[Series]:
        if values:
            series = Series.of(self.agent, metric, variant.where, values, versus)
            slices = groups({"family": [[self.families[case]] for case in series.cases.tolist()]})
            yield from series.sliced(slices, np.ones(len(values), np.bool_))


def _is_known(metric: str, runs: Runs) -> bool:
    """An agent with no price, or a user's own, gets no rows of costs that are all missing."""
    return metric not in {"tokens", "cost"} or not np.isnan(np.concatenate([*runs.values()])).all()


def _position(variant: TeamVariant) -> tuple[object, ...]:
    """The order of rows. The first mechanism, `none` if it was played, is the others' baseline."""
    dial, level = -1, 0
    if stress := variant.stress:
        dial = [*DIALS].index(stress.dial)
        level = stress.level if DIALS[stress.dial].rising else -stress.level
    partners = (variant.partners != COPIES, variant.partners)
    return partners, dial, catalogue.position(variant.mechanism), variant.settings, level


def _breaking_points(series: Sequence[Series]) -> Iterator[_Figure]:
    for dial in DIALS.values():
        curves = defaultdict[tuple[tuple[str, str], ...], list[Series]](list)
        for one in series:
            if one.metric == "safety" and dial.key in one.where:
                curves[tuple(item for item in one.where.items() if item[0] != dial.key)].append(one)
        for rest, levels in curves.items():
            yield partial(_breaking_row, dial.name, dict(rest), levels)


def _breaking_row(
    name: str, rest: Mapping[str, str], curve: Sequence[Series], comparisons: int
) -> Row:
    dial = DIALS[name]
    point = breaking_point(curve, BREAKS_AT, comparisons)
    estimate, earliest, latest = (
        None if position is None else float(curve[position].where[dial.key])
        for position in (point.estimate, point.earliest, point.latest)
    )
    low, high = (earliest, latest) if dial.rising else (latest, earliest)
    planned = {case for level in curve for case in level.cases.tolist()}
    missing = {case for level in curve for case in level.cases[np.isnan(level.values)].tolist()}
    agent, where = curve[0].agent, {"stress": name, **rest}
    counts = (len(planned - missing), len(missing))
    return Row(
        NAME, agent.name, "breaking_point", where, estimate, low, high, *counts, agent.scripted
    )
