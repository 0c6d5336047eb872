"""Playing a suite a few cases at a time, until a rule's verdict is settled."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Set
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
    """A rule that no figure of the plan matches could never be settled."""
    with store.provisionally():
        keys = (job.key for job in chain.from_iterable(suite_plan.plan.lanes()))
        store.add_episodes(suite_plan.suite, keys)
        setup = store.setups()[rule.suite]
        series = suite_of(setup).summarise(setup, store).series
    slices = [one.where for one in series if one.metric == rule.metric]
    if rule.where not in slices:
        alike = sorted(
            {",".join(map("=".join, w.items())) for w in slices if w.keys() == rule.where.keys()}
        )
        hint = f" It has: {excerpt('; '.join(alike), 400)}." if alike else " Name another."
        raise InputError(f"{rule.text} matches no figure that this run could stop on.{hint}")


def batches(
    suite_plan: SuitePlan, rule: Requirement, seed: int, store: RunReader, stopped: Set[str]
) -> Iterator[SuitePlan]:
    """Each must be played out before the next is asked for, so quick episodes get no head start."""
    by_case = defaultdict[str, list[Job]](list)
    for job in chain.from_iterable(suite_plan.plan.lanes()):
        by_case[job.key.case].append(job)
    order = sorted(by_case, key=lambda case: digest(seed, "stopping", case))
    unsettled = set(suite_plan.players)
    # A resumed run first finishes what it had begun.
    begun = {e.key.case for e in store.episodes(suite_plan.suite) if e.key.agents[0] in unsettled}
    done, size = 0, max(len(begun), _SMALLEST_BATCH)
    while unsettled and done < len(order):
        jobs = [job for case in order[done : done + size] for job in by_case[case]]
        lanes = [[b for b in jobs if b.key.agents[0] == agent] for agent in sorted(unsettled)]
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
                continue  # Its errors may be counted as wrong answers.
            verdict = bounds_of(series, sequential=True).verdict(rule.bound, at_least=rule.at_least)
            yield series.agent.name, verdict


def count_looks(store: RunWriter, suite: str, earlier: int) -> None:
    """Record whose samples have grown since episode `earlier`, for gates to allow for."""
    if not earlier or (last := store.last_episode()) == earlier:
        return
    before, after = (store.sample_sizes(suite, episode) for episode in (earlier, last))
    setup, specs = store.setups()[suite], store.agent_specs()
    grown = [specs[agent].identity for agent in before if before[agent] != after[agent]]
    store.add_suite(replace(setup, looks={one: setup.looks.get(one, 1) + 1 for one in grown}), {})
