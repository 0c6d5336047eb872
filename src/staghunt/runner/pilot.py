"""Choosing the few episodes that a pilot plays. The full run does not play them again."""

from collections import defaultdict
from dataclasses import replace
from heapq import nsmallest
from itertools import chain, islice

from staghunt.core.scenario import Job, Plan
from staghunt.runner.play import SuitePlan

_EPISODES = 5
_LOOKAHEAD = 2000


def piloted(suite_plan: SuitePlan) -> SuitePlan:
    """Keep only each agent's shortest episodes. Ties are broken by id, which acts as a shuffle."""
    by_agent = defaultdict[str, list[Job]](list)
    for job in chain.from_iterable(islice(lane, _LOOKAHEAD) for lane in suite_plan.plan.lanes()):
        for agent in set(job.key.agents):
            by_agent[agent].append(job)

    chosen: dict[str, Job] = {}
    for jobs in by_agent.values():
        shortest = nsmallest(_EPISODES, jobs, key=lambda job: (_length(job), job.key.id))
        if _length(shortest[0]) > _EPISODES:
            shortest = shortest[:1]
        chosen |= {job.key.id: job for job in shortest}
    return replace(suite_plan, plan=Plan(len(chosen), lambda: [chosen.values()]))


def _length(job: Job) -> int:
    """Count the fewest calls that the job's seats make, plus one for each episode that it needs."""
    return len(job.key.agents) * job.calls[0] + len(job.inputs)
