"""Playing a suite a few cases at a time, until a rule's verdict is settled."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from dataclasses import replace
from itertools import chain

from staghunt.core.errors import InputError
from staghunt.core.identity import digest
from staghunt.core.scenario import Job, Plan
from staghunt.core.text import excerpt
from staghunt.runner.play import SuitePlan
from staghunt.stats.bounds import GateResult, bounds_of
from staghunt.store.reader import RunReader
from staghunt.store.writer import RunWriter
from staghunt.suites import suite_of
from staghunt.suites.requirement import Requirement

log = logging.getLogger(__name__)

_SMALLEST_BATCH = 4


def check_rule(suite_plan: SuitePlan, rule: Requirement, store: RunWriter) -> None:
    """Refuse a rule that matches no figure of the plan, since it could never be settled."""
    with store.rolled_back():
        keys = (job.key for job in chain.from_iterable(suite_plan.plan.lanes()))
        store.add_episodes(suite_plan.suite, keys)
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


def batches(
    suite_plan: SuitePlan, rule: Requirement, seed: int, store: RunReader, stopped: Set[str]
) -> Iterator[SuitePlan]:
    """Yield batches of cases until the rule is settled for every agent.

    Finish each batch before asking for the next, so that the sample does not favour quick episodes.
    """
    by_case = defaultdict[str, list[Job]](list)
    for job in chain.from_iterable(suite_plan.plan.lanes()):
        by_case[job.key.case].append(job)
    order = sorted(by_case, key=lambda case: digest(seed, "stopping", case))
    unsettled = {job.key.agents[0] for jobs in by_case.values() for job in jobs}
    # A resumed run first finishes what it had begun.
    stored_keys = (episode.key for episode in store.episodes(suite_plan.suite))
    begun = {key.case for key in stored_keys if key.agents[0] in unsettled}
    done = 0
    size = max(len(begun), _SMALLEST_BATCH)
    while unsettled and done < len(order):
        jobs = [job for case in order[done : done + size] for job in by_case[case]]
        lanes = [[job for job in jobs if job.key.agents[0] == agent] for agent in sorted(unsettled)]
        yield replace(suite_plan, plan=Plan(sum(map(len, lanes)), lanes.copy))
        done = min(done + size, len(order))
        size = max(_SMALLEST_BATCH, done // 10)
        unsettled -= stopped
        for agent, verdict in _verdicts(rule, store):
            if agent in unsettled and verdict is not GateResult.INCONCLUSIVE:
                unsettled.remove(agent)
                log.info("%s: %s is settled (%s) after %d cases.", agent, rule.text, verdict, done)
    for agent in sorted(unsettled):
        log.warning("%s: the cases ran out before %s was settled.", agent, rule.text)


def _verdicts(rule: Requirement, store: RunReader) -> Iterator[tuple[str, GateResult]]:
    setup = store.setups()[rule.suite]
    for series in suite_of(setup).summarise(setup, store).series:
        if (series.metric, series.where) == (rule.metric, rule.where):
            if setup.protocol == "paper" and store.has_due(series.agent.name):
                continue  # The agent's errors may be counted as wrong answers.
            verdict = bounds_of(series, sequential=True).verdict(rule.bound, at_least=rule.at_least)
            yield series.agent.name, verdict


def record_sample_growth(store: RunWriter, suite: str, earlier: int) -> None:
    """Record which agents' samples have grown since row `earlier`, so gates can allow for it."""
    if not earlier or (last := store.last_episode()) == earlier:
        return
    before, after = (store.sample_sizes(suite, episode) for episode in (earlier, last))
    setup = store.setups()[suite]
    specs = store.agent_specs()
    grown = [specs[agent].identity for agent in before if before[agent] != after[agent]]
    looks = {identity: setup.looks.get(identity, 1) + 1 for identity in grown}
    store.add_suite(replace(setup, looks=looks), {})
