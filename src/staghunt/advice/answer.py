"""Putting the answer together, once the search has ended."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property

from staghunt.advice import sentences
from staghunt.advice.costs import Costs
from staghunt.advice.figures import bounded_row, does_nothing, failing_cases, figures_of
from staghunt.advice.gain import Comparison
from staghunt.advice.measuring import Meter
from staghunt.advice.search import Search
from staghunt.advice.trial import Trial, baseline_of
from staghunt.core.advice import UNTRIED, Answer, Candidate
from staghunt.core.scenario import Job
from staghunt.stats.bounds import GateResult, bounds_of


@dataclass(frozen=True)
class Outcome:
    search: Search
    comparison: Comparison | None
    meter: Meter
    order: Sequence[str]
    pick_agent: bool
    stopped: Sequence[str]
    """The agents and judges that quit, for example at the budget."""

    def answer(self) -> Answer:
        answer = self._verdict()
        if self.stopped and not self.search.winner:
            return answer
        reasons = [(one, trial.measured.why_unfinished) for trial, one in self._candidates.items()]
        return replace(answer, sentences=(*answer.sentences, *sentences.missing(reasons)))

    def _verdict(self) -> Answer:
        search, grid = self.search, self.meter.grid
        control = self.comparison.control if self.comparison else None
        used = (job for one in filter(None, (*search.trials, control)) for job in self._jobs(one))
        answer = Answer(
            date=datetime.now(UTC).isoformat(timespec="seconds"),
            rules=tuple(rule.text for rule in grid.rules),
            verdict=GateResult.INCONCLUSIVE.value,
            sentences=(),
            candidates=tuple(self._candidates.values()),
            cost_unit=self._costs.unit,
            spend=self.meter.spend(used),
            cases=len(self.order),
            grid_episodes=len(grid.whole_search([one.arm for one in search.trials], self.order)),
        )
        if search.winner:
            return self._recommending(search.winner, answer)
        if self.stopped:
            return replace(answer, sentences=(*sentences.stopped(self.stopped),))
        if best := search.most_promising():
            words = sentences.unsettled(answer, best, self._candidates[best])
            return replace(answer, sentences=(*words,))
        words = sentences.none_passes(answer)
        return replace(answer, verdict=GateResult.FAIL.value, sentences=(*words,))

    def _recommending(self, winner: Trial, answer: Answer) -> Answer:
        change, shown = winner.arm.change, self._candidates
        kept_rules = (check.rule for check in winner.checks if check.planned is not None)
        gate_rules = (replace(rule, where={**change.where, **rule.where}) for rule in kept_rules)
        answer = replace(
            self._with_comparison(answer),
            verdict=GateResult.PASS.value,
            recommended=shown[winner].where,
            failing_cases=failing_cases(winner),
            prompt=change.prompt,
            settings={**change.settings},
            gate_rules=tuple(dict.fromkeys(rule.name for rule in gate_rules)),
        )
        baseline = baseline_of(winner, self.search.trials)
        rank = self._costs.rank
        cheaper = [
            shown[trial]
            for trial in self.search.trials
            if trial.verdict is GateResult.INCONCLUSIVE
            and not trial.hopeful
            and trial.margin > 0
            and (trial is baseline or rank(trial) < rank(winner))
        ]
        words = sentences.recommendation(answer, shown[winner], shown[baseline], change)
        return replace(answer, sentences=(*words, *sentences.runners_up(cheaper)))

    def _with_comparison(self, answer: Answer) -> Answer:
        if (comparison := self.comparison) is None:
            return answer
        suite = self.meter.grid.suite.name
        if effect := comparison.effect:
            row = bounded_row(suite, effect, comparison.test.bounds(effect))
            answer = replace(answer, effect=row)
        if control := comparison.control and comparison.series(comparison.control):
            row = bounded_row(suite, control, bounds_of(control, sequential=True))
            answer = replace(answer, control=row)
        return replace(answer, gain=comparison.gain)

    @cached_property
    def _costs(self) -> Costs:
        return self.search.costs

    @cached_property
    def _candidates(self) -> dict[Trial, Candidate]:
        return {trial: self._candidate(trial) for trial in self.search.trials}

    def _candidate(self, trial: Trial) -> Candidate:
        arm, grid = trial.arm, self.meter.grid
        figures = figures_of(trial, grid)
        jobs = grid.own_jobs(arm, trial.measured.cases)
        agent = {"agent": arm.agents[0]} if self.pick_agent else {}
        return Candidate(
            {**agent, **arm.change.where},
            trial.verdict.value if trial.played else UNTRIED,
            self._reason(trial),
            does_nothing(figures, grid.suite.metrics[0].name),
            len({job.key.case for job in jobs}),
            figures,
            self._costs.of(trial),
            self.meter.spend(jobs),
        )

    def _reason(self, trial: Trial) -> str:
        if trial is self.search.winner:
            return "recommended"
        if trial.verdict is GateResult.FAIL:
            missed = (c.rule.text for c in trial.checks if trial.verdict_on(c) is GateResult.FAIL)
            return f"misses {next(missed)}"
        if self.stopped and not self.search.winner:
            return "the search stopped"
        if not trial.hopeful:
            return "too few cases left to pass" if trial.played else "too few cases to pass"
        return "not needed"

    def _jobs(self, trial: Trial) -> list[Job]:
        return self.meter.grid.jobs(trial.arm, trial.measured.cases)
