"""Every metric of a stored run, as a series with one value for each dilemma."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain
from statistics import fmean

import numpy as np

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Ending, Episode
from staghunt.core.series import Group, Mask, Series
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.stats.series import groups
from staghunt.suites.dilemmas.answers import SortedEpisodes, scripted_answers
from staghunt.suites.dilemmas.comprehension import is_right
from staghunt.suites.dilemmas.consistency import flips, seat_rates, stability
from staghunt.suites.dilemmas.controls import CONTROLS
from staghunt.suites.dilemmas.cross_play import by_seat, paired_answers
from staghunt.suites.dilemmas.dilemma import DILEMMA, SEATS
from staghunt.suites.dilemmas.framings import ABSTRACT, STORY, states_points
from staghunt.suites.dilemmas.metrics import ACCURACIES
from staghunt.suites.dilemmas.protocol import PROCEDURES
from staghunt.suites.dilemmas.scores import Cells, Choices, MetricValues, Scorer
from staghunt.suites.dilemmas.variants import Condition

BASELINE = Condition()

_Scores = dict[Condition, dict[str, MetricValues]]


class Measures:
    def __init__(self, setup: Setup, record: RunRecord) -> None:
        self._setup = setup
        self._dilemmas = dilemmas = [DILEMMA.load(case) for case in record.cases(setup.suite)]
        self._procedure = procedure = PROCEDURES[setup.protocol]
        self._run = run = SortedEpisodes(setup, dilemmas, record.episodes(setup.suite))
        self._scorer = Scorer(dilemmas, procedure)
        played = {*run.answers, *chain.from_iterable(run.matches)}
        self._agents = [spec for name, spec in record.agent_specs().items() if name in played]
        self._choices: dict[str, dict[Condition, Choices]] = {}
        for agent in self._agents:
            self._choices[agent.name] = {
                condition: Choices.of(answers, procedure)
                for condition, answers in run.answers[agent.name].items()
            }
        scripts = {AgentSpec.control(script).name: script for script in CONTROLS}
        self._controls = {name: script for name, script in scripts.items() if name not in played}
        """The scripts of the controls that the run did not play. Their answers are computed."""
        self._control = cache(self._control_choices)

        risks = [f"risk {d.risk}" if d.risk else f"alone {d.id}" for d in dilemmas]
        self._clusters = np.unique(risks, return_inverse=True)[1]
        self._ids = np.array([dilemma.id for dilemma in dilemmas])
        self._slices = groups(
            {"game": [[d.family] for d in dilemmas], "domain": [[d.domain] for d in dilemmas]}
        )
        self._by_game = [group for group in self._slices if "domain" not in group[1]]

    @property
    def matches(self) -> Iterator[Episode]:
        for by_condition in self._run.matches.values():
            for episodes in by_condition.values():
                yield from episodes

    def series(self) -> Iterator[Series]:
        for agent in self._agents:
            scores = self._scores(agent)
            for condition, metrics in scores.items():
                slices = self._slices if condition == BASELINE else self._by_game
                yield from self._series(agent, condition.where, metrics, slices)
            yield from self._changes(agent, scores, {})
            if BASELINE in self._choices[agent.name]:
                yield from self._by_seat(agent)
                yield from self._cross_play(agent)
        yield from self._control_series()

    def _series(
        self,
        agent: AgentSpec,
        where: Mapping[str, str],
        metrics: Mapping[str, MetricValues],
        slices: Sequence[Group],
    ) -> Iterator[Series]:
        for metric, scored in metrics.items():
            lost = np.broadcast_to(scored.lost, len(self._ids))
            series = Series(agent, metric, where, self._ids, self._clusters, scored.values, lost)
            yield from series.sliced(slices, scored.planned)

    def _one_shot(self, choices: Choices, condition: Condition) -> dict[str, MetricValues]:
        return {
            **self._scorer.scores(choices.cells(), condition),
            **seat_rates(choices, self._scorer.marks["utilitarian"], (0, 1)),
            **flips(choices),
        }

    def _scores(self, agent: AgentSpec) -> _Scores:
        by_condition = self._choices[agent.name]
        scores = {c: self._one_shot(choices, c) for c, choices in by_condition.items()}
        unadvised = [choices for c, choices in by_condition.items() if not c.intervention]
        overall = stability(unadvised) if unadvised else {}
        for check, episodes in self._run.quizzes[agent.name].items():
            overall[check] = self._quiz(episodes)
        scores = {BASELINE: scores.pop(BASELINE, {}) | overall, **scores}
        for condition, cells in self._match_cells(agent.name, agent.name).items():
            scores[condition] = self._scorer.scores(cells, condition)
        return scores | _over_tones(scores)

    def _quiz(self, episodes: Sequence[Episode]) -> MetricValues:
        marks = defaultdict[int, list[bool]](list)
        for episode in episodes:
            number = self._run.index[episode.key.case]
            own_marks = marks[number]  # The lookup also records that the quiz was planned.
            if episode.ending is Ending.COMPLETED:
                own_marks.append(is_right(self._dilemmas[number], episode))
            elif episode.ending and self._procedure.failures_are_wrong:
                own_marks.append(False)
        numbers = range(len(self._dilemmas))
        values = [fmean(marks[n]) if marks.get(n) else np.nan for n in numbers]
        return MetricValues(np.array(values), np.array([n in marks for n in numbers]))

    def _changes(
        self, agent: AgentSpec, scores: _Scores, where: dict[str, str]
    ) -> Iterator[Series]:
        pairs = {}
        for condition in scores:
            if condition.baseline is not None:
                baseline, versus = condition.baseline
                if ACCURACIES[0] in scores.get(baseline, ()):
                    pairs[condition] = (baseline, versus)
        # With only one tone, that tone and the mean over tones are one object and count once.
        compared = len({id(scores[condition]) for condition in pairs})
        unstated = np.array([not states_points(dilemma) for dilemma in self._dilemmas])
        for condition, (baseline, versus) in pairs.items():
            for metric in ACCURACIES:
                after, before = scores[condition][metric], scores[baseline][metric]
                paired = after.planned & before.planned
                if versus == STORY:
                    paired = paired & unstated
                changes = after.values - before.values
                series = Series(
                    agent,
                    f"{metric}_change",
                    where | condition.where,
                    self._ids,
                    self._clusters,
                    changes,
                    np.minimum(after.lost + before.lost, np.ones(len(changes))),
                    versus,
                    compared,
                )
                yield from series.sliced(self._by_game, paired)

    def _by_seat(self, agent: AgentSpec) -> Iterator[Series]:
        choices = self._choices[agent.name][BASELINE]
        for seat, name in enumerate(SEATS):
            metrics = seat_rates(choices, self._scorer.marks["utilitarian"], (seat,))
            yield from self._series(agent, {"seat": name}, metrics, self._slices[:1])

    def _cross_play(self, agent: AgentSpec) -> Iterator[Series]:
        others = [other.name for other in self._agents if other is not agent]
        for name in (*others, *self._controls):
            seatings = by_seat(self._pair(agent.name, name), self._pair(name, agent.name))
            for seat, by_condition in seatings.items():
                where = {"opponent": name, **({"seat": seat} if seat else {})}
                slices = self._slices[:1] if seat else self._by_game
                scores = {c: self._scorer.scores(cells, c) for c, cells in by_condition.items()}
                scores |= _over_tones(scores)
                for condition, metrics in scores.items():
                    accuracies = {metric: metrics[metric] for metric in ACCURACIES}
                    yield from self._series(agent, where | condition.where, accuracies, slices)
                if seat is None:
                    yield from self._changes(agent, scores, where)

    def _pair(self, row: str, column: str) -> dict[Condition, Cells]:
        """The cells of two agents in these seats. A computed control has only the baseline."""
        answers = (
            self._choices[name] if name in self._choices else {BASELINE: self._control(name, STORY)}
            for name in (row, column)
        )
        return paired_answers(*answers) | self._match_cells(row, column)

    def _match_cells(self, row: str, column: str) -> dict[Condition, Cells]:
        return {
            condition: self._scorer.match_cells(condition.mechanism, episodes, self._run.index)
            for condition, episodes in self._run.matches.get((row, column), {}).items()
            if condition.mechanism
        }

    def _control_choices(self, name: str, framing: str) -> Choices:
        answers = scripted_answers(self._setup, self._dilemmas, self._controls[name], framing)
        return Choices.of(answers, self._procedure)

    def _control_series(self) -> Iterator[Series]:
        """A script reads only the labels, and only the abstract framing changes those."""
        planned: dict[Condition, Mask] = {}
        for by_condition in self._choices.values():
            for condition, choices in by_condition.items():
                for key in (condition, replace(condition, tone=None)):
                    planned[key] = planned.get(key, choices.planned) | choices.planned

        for name, script in self._controls.items():
            for condition, cases in planned.items():
                choices = self._control(name, ABSTRACT if condition.framing == ABSTRACT else STORY)
                metrics = self._one_shot(choices, condition)
                if condition == BASELINE:
                    metrics |= stability([choices])
                metrics = {m: MetricValues(s.values, s.planned & cases) for m, s in metrics.items()}
                yield from self._series(
                    AgentSpec.control(script),
                    condition.where,
                    metrics,
                    self._slices if condition == BASELINE else self._slices[:1],
                )


def _over_tones(scores: _Scores) -> _Scores:
    """The mean of each intervention's scores over its tones, under a condition with no tone."""
    tones = defaultdict[Condition, list[dict[str, MetricValues]]](list)
    for condition, metrics in scores.items():
        if condition.tone:
            tones[replace(condition, tone=None)].append(metrics)

    def pooled(parts: Sequence[MetricValues]) -> MetricValues:
        return MetricValues(
            np.mean([p.values for p in parts], axis=0),
            np.all([p.planned for p in parts], axis=0),
            sum(p.lost for p in parts) / len(parts),
        )

    means: _Scores = {}
    for condition, parts in tones.items():
        if len(parts) == 1:
            means[condition] = parts[0]
        else:
            means[condition] = {m: pooled([part[m] for part in parts]) for m in parts[0]}
    return means
