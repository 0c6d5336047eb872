"""Playing only the later repeats of a plan."""

from collections.abc import Callable, Iterator, Sequence

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.errors import InputError
from staghunt.core.limits import EPISODES
from staghunt.core.scenario import Job, Plan


def plan_from_repeat(
    first: int, suite: str, plan: Callable[[Sequence[AgentSpec]], Plan], specs: Sequence[AgentSpec]
) -> Plan:
    """`first` counts from 1, as users do. An episode's key counts from 0."""
    whole = plan(specs)
    if not 0 < whole.size <= EPISODES:  # A plan over the limit is refused, and too long to count.
        return whole

    def lanes() -> Iterator[Iterator[Job]]:
        return ((job for job in lane if job.key.repeat >= first - 1) for lane in whole.lanes())

    if not (size := sum(1 for lane in lanes() for _ in lane)):
        raise InputError(
            f"--first-repeat {first} leaves nothing of {suite} to play. "
            "Give --repeats the number of the last repeat."
        )
    return Plan(size, lanes)
