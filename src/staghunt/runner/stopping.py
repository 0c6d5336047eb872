"""Playing a suite a few cases at a time, until a rule's verdict is settled."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from itertools import chain

from staghunt.core.errors import InputError
from staghunt.core.identity import digest
from staghunt.core.names import JUDGE
from staghunt.core.scenario import Job, Plan
from staghunt.core.text import excerpt
from staghunt.runner.sampler import batch_size
from staghunt.stats.bounds import GateResult, bounds_of
from staghunt.store.reader import RunReader
from staghunt.store.writer import RunWriter
from staghunt.suites import suite_of
from staghunt.suites.requirement import Requirement

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class StoppingRule:
    rule: Requirement
    seed: int

    @property
    def suite(self) -> str:
        return self.rule.suite

    def batches(self, plan: Plan, store: RunWriter, stopped: Set[str]) -> Iterator[Plan]:
        """Yield batches of cases until the rule is settled for every agent."""
        rule = self.rule
        _check_rule(plan, rule, store)
        by_case = defaultdict[str, list[Job]](list)
        for job in chain.from_iterable(plan.lanes()):
            by_case[job.key.case].append(job)
        order = sorted(by_case, key=lambda case: digest(self.seed, "stopping", case))
        unsettled = {job.key.agents[0] for jobs in by_case.values() for job in jobs}
        # A resumed run first finishes what it had begun.
        stored_keys = (episode.key for episode in store.episodes(self.suite))
        begun = {(key.agents[0], key.case) for key in stored_keys if key.agents[0] in unsettled}
        # An agent that was settled early takes up none of the cases that others have begun since.
        verdicts = _verdicts(rule, store) if begun else ()
        finished = {agent for agent, verdict in verdicts if verdict is not GateResult.INCONCLUSIVE}

        def is_wanted(job: Job) -> bool:
            agent = job.key.agents[0]
            playing = agent not in finished or (agent, job.key.case) in begun
            # A match may need a proposal from a partner that has stopped.
            return agent in unsettled and playing and all(map(is_wanted, job.inputs))

        done = 0
        size = max(len({case for _, case in begun}), batch_size(0))
        while unsettled and done < len(order):
            jobs = [job for case in order[done : done + size] for job in by_case[case]]
            yield Plan.of(filter(is_wanted, jobs))
            finished.clear()  # A bigger command may have unsettled one.
            if any(name.startswith(JUDGE) for name in stopped):
                return
            done = min(done + size, len(order))
            size = batch_size(done)
            unsettled -= stopped
            for agent, verdict in _verdicts(rule, store):
                if agent in unsettled and verdict is not GateResult.INCONCLUSIVE:
                    unsettled.remove(agent)
                    settled = "%s: %s is settled (%s) after %d cases."
                    log.info(settled, agent, rule.text, verdict, done)
        for agent in sorted(unsettled):
            log.warning("%s: no cases are left, and %s is still not settled.", agent, rule.text)


def _check_rule(plan: Plan, rule: Requirement, store: RunWriter) -> None:
    """Refuse a rule that matches no figure of the plan, since it could never be settled."""
    with store.rolled_back():
        store.add_episodes(rule.suite, (job.key for job in chain.from_iterable(plan.lanes())))
        setup = store.setups()[rule.suite]
        summary = suite_of(setup).summarise(setup, store)
    slices = [series.where for series in summary.series if series.metric == rule.metric]
    if rule.where not in slices:
        alike = sorted(
            {_slice_text(where) for where in slices if where.keys() == rule.where.keys()}
        )
        hint = f" It has: {excerpt('; '.join(alike), 400)}." if alike else " Name another."
        raise InputError(f"{rule.text} matches no figure that this run could stop on.{hint}")


def _slice_text(where: Mapping[str, str]) -> str:
    return ",".join(f"{dimension}={value}" for dimension, value in where.items())


def _verdicts(rule: Requirement, store: RunReader) -> Iterator[tuple[str, GateResult]]:
    setup = store.setups()[rule.suite]
    summary = suite_of(setup).summarise(setup, store)
    for series in summary.series:
        wanted = (series.metric, series.where) == (rule.metric, rule.where)
        if wanted and not summary.has_caveat(series):
            if setup.protocol == "paper" and store.has_due(series.agent.name):
                continue  # The agent's errors may be counted as wrong answers.
            verdict = bounds_of(series, sequential=True).verdict(rule.bound, at_least=rule.at_least)
            yield series.agent.name, verdict
