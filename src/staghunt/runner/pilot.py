"""The few episodes that a pilot plays. The run itself then finds them done."""

from collections import defaultdict
from dataclasses import replace
from heapq import nsmallest
from itertools import chain, islice

from staghunt.core.scenario import Job, Plan
from staghunt.runner.play import SuitePlan

_EPISODES = 5
_LOOKAHEAD = 2000


def piloted(suite_plan: SuitePlan) -> SuitePlan:
    """Each agent's shortest, in an order as random as their ids."""
    by_agent = defaultdict[str, list[Job]](list)
    for job in chain.from_iterable(islice(one, _LOOKAHEAD) for one in suite_plan.plan.lanes()):
        for agent in set(job.key.agents):
            by_agent[agent].append(job)

    def cost(job: Job) -> tuple[int, str]:
        return len(job.key.agents) * job.calls[0] + len(job.inputs), job.key.id

    chosen: dict[str, Job] = {}
    for jobs in by_agent.values():
        shortest = nsmallest(_EPISODES, jobs, key=cost)
        long = cost(shortest[0])[0] > _EPISODES
        chosen |= {job.key.id: job for job in shortest[: 1 if long else None]}
    return replace(suite_plan, plan=Plan(len(chosen), lambda: [chosen.values()]))
