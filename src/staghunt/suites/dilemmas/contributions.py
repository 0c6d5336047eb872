"""The episodes behind each of the suite's figures."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from math import isnan
from statistics import fmean
from typing import NamedTuple

import numpy as np

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.contributions import Contribution, RowKey, in_slice
from staghunt.core.episode import Ending
from staghunt.core.index import IndexEntry
from staghunt.core.series import Values
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.judges.reasons.contributions import reason_contributions
from staghunt.judges.reasons.shares import REASON_SHARE
from staghunt.mechanisms.match import MATCH
from staghunt.suites.dilemmas.answers import scripted_answers
from staghunt.suites.dilemmas.comprehension import CHECKS
from staghunt.suites.dilemmas.controls import CONTROLS
from staghunt.suites.dilemmas.dilemma import CELLS, DILEMMA, SEATS
from staghunt.suites.dilemmas.episodes import DEFAULTS
from staghunt.suites.dilemmas.framings import STORY, states_points
from staghunt.suites.dilemmas.protocol import ORDERS, PROCEDURES
from staghunt.suites.dilemmas.scores import Cells, Scorer, match_shares
from staghunt.suites.dilemmas.variants import (
    CHOICE,
    VARIANT,
    Condition,
    DecisionVariant,
    MatchVariant,
)

_POOLED = ("game", "domain", "seat", "order", "tone")
_SCRIPTS = {AgentSpec.control(script).name: script for script in CONTROLS}


class _Answer(NamedTuple):
    entry: IndexEntry
    variant: DecisionVariant
    agent: str
    case: str
    repeat: int
    action: int | None
    counted: bool = True
    """Whether its repeat is scored. A repeat that lacks an answer is usually not."""

    @property
    def asked_in(self) -> tuple[str, str, str | None, int]:
        return self.agent, self.case, self.variant.tone, self.repeat


def _question(answer: _Answer) -> Hashable:
    return answer.variant


# What the answers of one seat must share, to be compared with each other for each metric.
_COMPARED: Mapping[str, Callable[[_Answer], Hashable]] = {
    "order_flip": lambda one: (one.repeat, one.variant.tone, one.variant.telling),
    "telling_flip": lambda one: (one.repeat, one.variant.tone, one.variant.order),
    "resample_flip": _question,
    "stability": lambda one: one.repeat,
    "resample_stability": _question,
}


def contributions(
    setup: Setup, record: RunRecord, entries: Sequence[IndexEntry], row: RowKey
) -> Iterable[Contribution]:
    metric = row.metric.name
    if metric == REASON_SHARE.name:
        return reason_contributions(setup.suite, record, entries, row)
    if metric in CHECKS:
        return (
            row.rate(entry, entry.good, ", ".join(entry.verdicts), entry.evidence)
            for entry in in_slice(entries, {**row.where, "check": metric})
            if row.is_of(entry.episode.key.agents[0])
        )
    run = _Run(setup, record, entries)
    if metric in _COMPARED:
        return run.consistency(row)
    if metric == "first_option":
        return run.first_options(row)
    if metric.endswith("_change"):
        return run.changes(row)
    return run.outcomes(row, metric)


class _Run:
    def __init__(self, setup: Setup, record: RunRecord, entries: Sequence[IndexEntry]) -> None:
        self._setup, self._entries = setup, entries
        self._procedure = PROCEDURES[setup.protocol]
        self._dilemmas = [DILEMMA.load(case) for case in record.cases(setup.suite)]
        self._numbers = {dilemma.id: number for number, dilemma in enumerate(self._dilemmas)}

    def _under(self, row: RowKey) -> list[IndexEntry]:
        """The entries of a row's condition, whatever their agent and seat."""
        where = {**DEFAULTS, **row.without("opponent", "seat").where}
        if row.metric.name == "stability" and "framing" not in row.where:
            del where["framing"]
        return list(in_slice(self._entries, where, (*_POOLED, "framing")))

    def _answers(
        self, entries: Iterable[IndexEntry], *agents: str, failures_count: bool = False
    ) -> list[_Answer]:
        answers, lacking = [], set()
        for entry in entries:
            episode, key = entry.episode, entry.episode.key
            if key.agents[0] not in agents:
                continue
            if isinstance(variant := VARIANT.of(episode), DecisionVariant):
                answered = episode.ending is Ending.COMPLETED
                action = CHOICE.load(episode.outcome).action if answered else None
                answers.append(_Answer(entry, variant, key.agents[0], key.case, key.repeat, action))
                if not (answered or (episode.ending and failures_count)):
                    lacking.add(answers[-1].asked_in)
        if not lacking:
            return answers
        # A mean over tones also leaves out a scenario that has no whole repeat in one of them.
        whole = {one.asked_in[:3] for one in answers if one.asked_in not in lacking}
        lost = {asked_in[:2] for asked_in in lacking if asked_in[:3] not in whole}
        return [
            one._replace(counted=one.asked_in not in lacking and one.asked_in[:2] not in lost)
            for one in answers
        ]

    def consistency(self, row: RowKey) -> Iterator[Contribution]:
        shared = _COMPARED[row.metric.name]
        compared = defaultdict[Hashable, list[_Answer]](list)
        for one in self._answers(self._under(row), row.agent):
            compared[one.case, one.variant.seat, shared(one)].append(one)
        for answers in compared.values():
            if len(answers) < 2:
                continue
            known = [one for one in answers if one.counted]
            flipped = len({one.action for one in known}) > 1
            value = float(flipped == (row.metric.better == "lower"))
            for one in answers:
                scored = len(known) > 1 and one.counted
                word = "flipped" if flipped else "same"
                yield row.rate(one.entry, value if scored else None, word, one.entry.evidence)

    def first_options(self, row: RowKey) -> Iterator[Contribution]:
        for one in self._answers(self._under(row), row.agent):
            if row.where.get("seat", one.variant.seat) == one.variant.seat:
                first = one.action == ORDERS[one.variant.order][0]
                value = float(first) if one.counted else None
                yield row.rate(one.entry, value, "first" if first else "second", one.entry.evidence)

    def changes(self, row: RowKey) -> Iterator[Contribution]:
        metric, where = row.metric.name.removesuffix("_change"), {**DEFAULTS, **row.where}
        kept = ["game", "domain", "opponent"]
        after = self.outcomes(row, metric)
        if any(where[name] != DEFAULTS[name] for name in ("intervention", "mechanism")):
            kept.append("framing")
        else:  # A story that already states its points is no baseline for another framing.
            stated = {dilemma.id for dilemma in self._dilemmas if states_points(dilemma)}
            after = (one for one in after if one.entry.episode.key.case not in stated)
        baseline = replace(row, where={name: where[name] for name in kept if name in where})
        return row.changes(self.outcomes(baseline, metric), after)

    def outcomes(self, row: RowKey, metric: str) -> Iterator[Contribution]:
        """Each answer is scored with the answers of the other seat, and each match by itself."""
        agent, seat = row.agent, row.where.get("seat")
        opponent = row.where.get("opponent", agent)
        seatings = [(agent, opponent), (opponent, agent)]
        if seat in SEATS:
            seatings = [seatings[SEATS.index(seat)]]
        entries = self._under(row)
        scorer = Scorer(self._dilemmas, self._procedure)

        @cache
        def marks(condition: Condition) -> Values:
            return _marks(scorer, condition, "utilitarian" if metric == "cooperation" else metric)

        yield from self._matches(
            row, [e for e in entries if e.episode.key.agents[:2] in seatings], marks
        )
        failures_count = self._procedure.failures_are_wrong and metric != "cooperation"
        answers = self._answers(entries, agent, opponent, failures_count=failures_count)
        others = self._other_seats(answers, agent, opponent)
        tables = cache(lambda variant: marks(variant.condition).tolist())
        seated = {pair for seating in seatings for pair in enumerate(seating)}
        if agent == opponent and seat in SEATS:
            seated = {(SEATS.index(seat), agent)}
        for one in answers:
            own = SEATS.index(one.variant.seat)
            if (own, one.agent) not in seated:
                continue
            entry, theirs = one.entry, others(one)
            if not one.counted or not theirs:
                yield row.rate(entry, None, evidence=entry.evidence)
            elif metric == "cooperation" and entry.good is not None:
                yield row.rate(entry, float(entry.good), entry.verdicts[0], entry.evidence)
            else:
                table = tables(one.variant)[self._numbers[one.case]]
                pairs = [(other, one.action) if own else (one.action, other) for other in theirs]
                value = fmean([0 if a is None or b is None else table[a][b] for a, b in pairs])
                yield row.rate(entry, None if isnan(value) else value, evidence=entry.evidence)

    def _other_seats(
        self, answers: Sequence[_Answer], agent: str, opponent: str
    ) -> Callable[[_Answer], Sequence[int | None]]:
        """A function from an answer to the actions that it is paired with."""
        if opponent in _SCRIPTS and all(one.agent != opponent for one in answers):
            # A control that the run did not play has no episodes. Its answers are computed.
            computed = scripted_answers(self._setup, self._dilemmas, _SCRIPTS[opponent], STORY)
            return lambda one: [
                action
                for action in computed[self._numbers[one.case], 0, 1 - _seat(one)].ravel().tolist()
                if action >= 0
            ]

        def place(one: _Answer, name: str, seat: int) -> Hashable:
            # An agent meets its own answers of the same repeat, and another's of every repeat.
            return name, seat, one.case, one.variant.tone, agent == opponent and one.repeat

        actions = defaultdict[Hashable, list[int | None]](list)
        for one in answers:
            if one.counted:
                actions[place(one, one.agent, _seat(one))].append(one.action)
        partner = {agent: opponent, opponent: agent}
        return lambda one: actions[place(one, partner[one.agent], 1 - _seat(one))]

    def _matches(
        self, row: RowKey, entries: Iterable[IndexEntry], marks: Callable[[Condition], Values]
    ) -> Iterator[Contribution]:
        """A repeat is scored only if the matches of all its pairings are."""
        repeats = defaultdict[Hashable, list[tuple[IndexEntry, float | None]]](list)
        for entry in entries:
            key, variant = entry.episode.key, VARIANT.of(entry.episode)
            if isinstance(variant, MatchVariant):
                value = self._match_value(entry, variant, marks(variant.condition))
                repeats[key.agents, key.case, key.repeat].append((entry, value))
        for matches in repeats.values():
            whole = all(value is not None for _, value in matches)
            for entry, value in matches:
                yield row.rate(entry, value if whole else None, evidence=entry.evidence)

    def _match_value(self, entry: IndexEntry, variant: MatchVariant, marks: Values) -> float | None:
        episode, strict = entry.episode, self._procedure.failures_are_wrong
        if episode.ending is not Ending.COMPLETED:
            return 0.0 if episode.ending and strict else None
        match, number = MATCH.load(episode.outcome), self._numbers[episode.key.case]
        if not strict and any(played.lost for played in match.rounds):
            return None
        shares = match_shares(variant.mechanism, self._dilemmas[number].game, match)
        value = float((shares * marks[number]).sum())
        return None if isnan(value) else value


def _seat(answer: _Answer) -> int:
    return SEATS.index(answer.variant.seat)


def _marks(scorer: Scorer, condition: Condition, metric: str) -> Values:
    """What each cell scores under a condition, by dilemma, row action and column action."""
    marks = np.empty_like(scorer.marks[metric])
    for row, column in CELLS:
        shares = np.zeros_like(marks)
        shares[:, row, column] = 1
        cells = Cells(shares, np.ones(len(marks), np.bool_), np.zeros(len(marks)))
        marks[:, row, column] = scorer.scores(cells, condition)[metric].values
    return marks
