"""A cap on a run's dollars, which counts the calls in flight."""

import asyncio
from collections.abc import Callable
from math import inf

from staghunt.core.model import ORDINARY, Billing, Model, ModelUnavailable, Reply, Request, Usage
from staghunt.models.prices import Pricing

_HEADROOM = 2
_SHORT_REPLY = 1000


class Budget:
    def __init__(self, cap: float, stored: Callable[[], float]) -> None:
        """`stored` gives what the run file has spent, and has set aside for batches."""
        self.cap = cap
        self._stored = stored
        self._spent = 0.0
        self._held: list[float] = []
        self._settled = asyncio.Event()

    def read_stored(self) -> None:
        """Call this only while no call is in flight."""
        self._spent = self._stored()

    @property
    def left(self) -> float:
        return self.cap - self._spent - sum(self._held)

    def add(self, dollars: float) -> None:
        self._spent += dollars

    def reached(self, next_cost: float) -> ModelUnavailable:
        return ModelUnavailable(
            f"the budget of ${self.cap:g} is reached: ${self._spent:.4f} is spent, and the "
            f"next call could cost ${next_cost:.4f}. Raise --budget to go on."
        )

    async def hold(self, dollars: float) -> None:
        """Set aside the most that a call may cost, waiting for those in flight if need be."""
        while dollars > self.left:
            if not self._held:
                raise self.reached(dollars)
            await self._settled.wait()
        self._held.append(dollars)

    def settle(self, held: float, paid: float) -> None:
        self._held.remove(held)
        self.add(paid)
        self._settled.set()
        self._settled.clear()


class Budgeted:
    """Keeps a model within the budget.

    At first only one call may be in flight. Each call whose cost has been seen allows one more.
    """

    def __init__(self, model: Model, pricing: Pricing, budget: Budget) -> None:
        self._model = model
        self._pricing = pricing
        self._budget = budget
        self._highest_cost = 0.0
        self._permits = asyncio.Semaphore(1)

    async def complete(self, request: Request) -> Reply:
        async with self._permits:
            reply = await self._complete_within_budget(request)
        self._permits.release()
        return reply

    async def _complete_within_budget(self, request: Request) -> Reply:
        held = cost_bound(request, self._pricing, self._highest_cost)
        paid = 0.0
        await self._budget.hold(held)
        try:
            reply = await self._model.complete(request)
            paid = held if reply.dollars is None else reply.dollars
        finally:
            self._budget.settle(held, paid)
        self._highest_cost = inf if reply.dollars is None else max(self._highest_cost, paid)
        return reply


def cost_bound(
    request: Request, pricing: Pricing, highest_so_far: float, billing: Billing = ORDINARY
) -> float:
    """A true bound needs `max_tokens`. Without it, estimate from the highest cost so far."""
    if highest_so_far == inf:
        raise ModelUnavailable(
            "it does not count its tokens, so a budget cannot be enforced. Drop --budget."
        )
    limit = request.settings.get("max_tokens") or request.preferred.get("max_tokens")
    size, output = request.size, limit or _SHORT_REPLY
    bound = pricing(Usage(input=size, output=output), billing)
    if request.reused != "nothing":
        bound = max(bound, pricing(Usage(cache_write=size, output=output), billing))
    return max(bound, highest_so_far * (1 if limit else _HEADROOM))
