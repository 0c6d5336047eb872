"""The few episodes that a pilot plays. The run itself then finds them done."""

from collections import defaultdict
from dataclasses import replace
from heapq import nsmallest
from itertools import chain, islice

from staghunt.core.scenario import Booking, Plan
from staghunt.runner.play import Fixtures

_EPISODES = 5
_LOOKAHEAD = 2000


def piloted(fixtures: Fixtures) -> Fixtures:
    """Each agent's shortest, in an order as random as their ids."""
    by_agent = defaultdict[str, list[Booking]](list)
    for booking in chain.from_iterable(islice(one, _LOOKAHEAD) for one in fixtures.plan.lanes()):
        for agent in set(booking.slot.agents):
            by_agent[agent].append(booking)

    def cost(booking: Booking) -> tuple[int, str]:
        return len(booking.slot.agents) * booking.calls[0] + len(booking.inputs), booking.slot.id

    chosen: dict[str, Booking] = {}
    for bookings in by_agent.values():
        shortest = nsmallest(_EPISODES, bookings, key=cost)
        long = cost(shortest[0])[0] > _EPISODES
        chosen |= {booking.slot.id: booking for booking in shortest[: 1 if long else None]}
    return replace(fixtures, plan=Plan(len(chosen), lambda: [chosen.values()]))
