"""One `advise` command: its request to the runner, and the batches that its search asks for."""

from collections.abc import Iterable, Iterator, Sequence, Set
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from staghunt.advice.answer import Outcome
from staghunt.advice.costs import given_costs
from staghunt.advice.design import design_search
from staghunt.advice.gain import comparison_for
from staghunt.advice.grid import Grid
from staghunt.advice.measuring import Meter
from staghunt.advice.question import Question
from staghunt.advice.search import Search, Step
from staghunt.advice.trial import Arm
from staghunt.core.advice import Answer, SearchRecord
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.errors import InputError
from staghunt.core.scenario import Plan
from staghunt.runner.request import RunRequest, recorded, request_of
from staghunt.store.reader import stored_suite
from staghunt.store.writer import RunWriter
from staghunt.study import Study


class Adviser:
    """This is the run's `Sampler`. The runner calls `request`, then `_plan`, then `batches`."""

    answer: Answer
    """Set once the last batch has been played."""

    def __init__(self, study: Study, path: Path) -> None:
        if study.batch:
            raise InputError(
                "a search looks at its results every few cases, and each look would wait for a "
                "batch. Remove `batch` from the study."
            )
        if study.first_repeat:
            raise InputError("a search needs every repeat. Remove `first_repeat` from the study.")
        self._question = Question.of(study)
        self._path = path
        self.suite = self._question.benchmark.name

    def request(self, stack: ExitStack) -> RunRequest:
        question = self._question
        # Most candidates are never played, so each batch brings its own controls.
        request = request_of(question.grid_study(), self._path, stack, all_controls=False)
        (self._loaded,) = request.suites
        self._judge = next((job.name for job in request.judges), None)
        suite = replace(self._loaded, plan=self._plan)
        return replace(request, suites=[suite], sampler=self, study=recorded(question.study))

    def _plan(self, specs: Sequence[AgentSpec]) -> Plan:
        """Design the search, and return all that it could play. A dry run shows that."""
        question, loaded = self._question, self._loaded
        grid = Grid(question.benchmark, question.advising, loaded, specs, question.rules)
        pick = question.asked.pick_agent
        if pick:
            question.check_comparable(grid.agents)
        groups = [(agent,) for agent in grid.agents] if pick else [grid.agents]
        changes = question.advising.changes(question.settings, loaded)
        arms = [Arm(change, agents) for agents in groups for change in changes]
        setup = stored_suite(self._path, self.suite).setup
        design = design_search(grid, arms, (setup and setup.search) or SearchRecord())
        costs = given_costs(arms, question.asked.costs, pick=pick)
        self._grid, self._design = grid, design
        self._search = Search(design.trials, len(design.order), costs)
        return Plan.of(grid.whole_search(arms, design.order))

    def batches(self, plan: Plan, store: RunWriter, stopped: Set[str]) -> Iterator[Plan]:
        grid, search, order = self._grid, self._search, self._design.order
        meter = Meter(grid, store, self._judge)

        def played(steps: Iterable[Step]) -> Iterator[Plan]:
            for trial, count in steps:
                if stopped:
                    return
                jobs = grid.jobs(trial.arm, order[trial.played : count])
                if cases := self._loaded.with_controls(job.key for job in jobs):
                    with store.transaction():
                        store.add_suite(self._loaded.setup, cases)
                yield Plan.of(jobs)
                trial.record(meter.measure(trial.arm, order[:count]))

        def stored(arm: Arm) -> int:
            """Count the first cases that were played. Those that ended in an error are retried."""
            ended = {episode.key.id for episode in store.episodes(self.suite) if episode.ending}
            new = {job.key.case for job in grid.jobs(arm, order) if job.key.id not in ended}
            return next((count for count, case in enumerate(order) if case in new), len(order))

        self._store(store, self._design.record)
        yield from played(search.steps(stored))
        if comparison := comparison_for(search, grid.suite.metrics[0].name):
            yield from played(comparison.steps(stored))
        pick = self._question.asked.pick_agent
        self.answer = Outcome(search, comparison, meter, order, pick, sorted(stopped)).answer()
        self._store(store, replace(self._design.record, answer=self.answer))

    def reproducing_study(self) -> Study | None:
        """A study that plays the recommended change, with only the agents that it needs."""
        if (winner := self._search.winner) is None:
            return None

        def agents_in(arms: Iterable[Arm]) -> set[str]:
            jobs = self._grid.all_jobs(arms, self._design.order)
            return {agent for job in jobs for agent in job.key.agents}

        unused = agents_in(trial.arm for trial in self._search.trials) - agents_in([winner.arm])
        return self._question.study_with(winner.arm.change.settings, without=unused)

    def _store(self, store: RunWriter, record: SearchRecord) -> None:
        with store.transaction():
            store.add_suite(replace(self._loaded.setup, search=record), {})
