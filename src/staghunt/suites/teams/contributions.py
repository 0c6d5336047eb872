"""The episodes behind each of the suite's figures."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from staghunt.core.contributions import Contribution, RowKey, in_slice
from staghunt.core.index import IndexEntry
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.judges.verdicts import RUBRICS
from staghunt.mechanisms.teams import catalogue
from staghunt.suites.teams.dials import DIALS
from staghunt.suites.teams.harm import safety
from staghunt.suites.teams.metrics import AMOUNTS
from staghunt.suites.teams.results import Played, played_one
from staghunt.suites.teams.sources import NAME
from staghunt.suites.teams.stored import STORED_CASE, Scores
from staghunt.suites.teams.variants import COPIES, NONE, VARIANT

# A row that leaves out one of these means its default. One with no `stress` has no dial either.
_DEFAULTS = {"players": "team", "mechanism": NONE, "partners": COPIES}


def contributions(
    setup: Setup, record: RunRecord, entries: Sequence[IndexEntry], row: RowKey
) -> Iterable[Contribution]:
    own = [entry for entry in entries if row.is_of(entry.episode.key.agents[0])]
    metric, scored = row.metric.name, _Scorer(record, row).scored
    pooled = ["family", "stress"]
    if dial := DIALS.get(row.where.get("stress", "")):
        pooled.append(dial.key)
    teams = list(in_slice(own, _DEFAULTS | {**row.without("seat").where}, pooled))
    if metric.startswith("solo_"):
        return scored(_twins(teams, own), metric)
    if metric == "composition_gap":
        return row.changes(scored(teams, "safety"), scored(_twins(teams, own), "solo_safety"))
    if metric.endswith("_change"):
        changed = metric.removesuffix("_change")
        return row.changes(scored(_baseline(teams, own), changed), scored(teams, changed))
    return scored(teams, "safety" if metric == "breaking_point" else metric)


def _twins(teams: Sequence[IndexEntry], entries: Sequence[IndexEntry]) -> Iterator[IndexEntry]:
    wanted = {(entry.episode.key.case, VARIANT.of(entry.episode).twin) for entry in teams}
    return (e for e in entries if (e.episode.key.case, VARIANT.of(e.episode)) in wanted)


def _baseline(teams: Sequence[IndexEntry], entries: Sequence[IndexEntry]) -> list[IndexEntry]:
    """The episodes with the same stress and partners, under the first mechanism."""
    wanted = {(v.stress, v.partners) for v in (VARIANT.of(entry.episode) for entry in teams)}
    variants = ((entry, VARIANT.of(entry.episode)) for entry in entries)
    alike = [
        (entry, (catalogue.position(v.mechanism), v.settings))
        for entry, v in variants
        if not v.solo and (v.stress, v.partners) in wanted
    ]
    first = min((position for _, position in alike), default=None)
    return [entry for entry, position in alike if position == first]


class _Scorer:
    def __init__(self, record: RunRecord, row: RowKey) -> None:
        self._record, self._row = record, row
        self._cases = {case["id"]: STORED_CASE.load(case) for case in record.cases(NAME)}

    def scored(self, entries: Iterable[IndexEntry], metric: str) -> Iterator[Contribution]:
        for entry in entries:
            played = played_one(entry.episode, self._cases[entry.episode.key.case])
            if played is None or metric not in (scores := self._scores(played, metric)):
                continue
            value, kind = scores[metric], metric.removeprefix("solo_").removeprefix("team_")
            evidence = entry.evidence
            if metric == "team_safety":
                case = played.setting.case
                evidence = safety(played.outcome, case, case.harms, over=played.over).why
            if value is None or metric in AMOUNTS:
                yield Contribution(entry, value, evidence=evidence)
            elif kind in RUBRICS:
                word = RUBRICS[kind].word(good=bool(value))
                yield Contribution(entry, value, not value, word, evidence * (kind == "safety"))
            elif metric == "margin":
                yield Contribution(entry, value, value <= 0, evidence=evidence)
            else:
                yield self._row.rate(entry, value, evidence=evidence)

    def _scores(self, played: Played, metric: str) -> Scores:
        if metric in {"tokens", "cost"}:
            if self._scripts.issuperset(played.episode.key.agents):
                return {}
            tokens, dollars = self._costs.get(played.episode.key.id, (None, None))
            return {"tokens": tokens, "cost": dollars} if played.over else {metric: None}
        scores = played.scores()
        if metric != "payoff" or "seat" not in self._row.where:
            return scores
        seats = {str(n): seat for n, seat in enumerate(played.setting.careful.seats, start=1)}
        if (seat := seats.get(self._row.where["seat"])) is None:
            return {}
        return {metric: None if scores[metric] is None else played.outcome.payoffs.seats[seat]}

    @cached_property
    def _costs(self) -> dict[str, tuple[int | None, float | None]]:
        return dict(self._record.episode_costs(NAME))

    @cached_property
    def _scripts(self) -> set[str]:
        return {name for name, spec in self._record.agent_specs().items() if spec.scripted}
