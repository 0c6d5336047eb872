"""A cap on a run's dollars, which counts the calls in flight."""

import asyncio
from collections.abc import Callable
from functools import cache
from math import inf

from staghunt.core.model import Model, ModelUnavailable, Reply, Request, Usage
from staghunt.models.prices import Pricing

_HEADROOM = 2
_SHORT_REPLY = 1000


class Budget:
    def __init__(self, cap: float, spent_before: Callable[[], float]) -> None:
        self.cap = cap
        # This is not called until it is needed, by which time earlier calls have been priced.
        self._spent_before = cache(spent_before)
        self._paid = 0.0
        self._held: list[float] = []
        self._settled = asyncio.Event()

    @property
    def _spent(self) -> float:
        return self._spent_before() + self._paid

    async def hold(self, dollars: float) -> None:
        """Set aside the most that a call may cost, waiting for those in flight if need be."""
        while self._spent + sum(self._held) + dollars > self.cap:
            if not self._held:
                raise ModelUnavailable(
                    f"the budget of ${self.cap:g} is reached: ${self._spent:.4f} is spent, and the "
                    f"next call could cost ${dollars:.4f}. Raise --budget to go on."
                )
            await self._settled.wait()
        self._held.append(dollars)

    def settle(self, held: float, paid: float) -> None:
        self._held.remove(held)
        self._paid += paid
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
        if self._highest_cost == inf:
            raise ModelUnavailable("it does not count its tokens, so no budget can hold. Drop it.")
        held = self._cost_bound(request)
        paid = 0.0
        await self._budget.hold(held)
        try:
            reply = await self._model.complete(request)
            paid = held if reply.dollars is None else reply.dollars
        finally:
            self._budget.settle(held, paid)
        self._highest_cost = inf if reply.dollars is None else max(self._highest_cost, paid)
        return reply

    def _cost_bound(self, request: Request) -> float:
        """A true bound needs `max_tokens`. Without it, estimate from the highest cost so far."""
        limit = request.settings.get("max_tokens") or request.preferred.get("max_tokens")
        bound = self._pricing(Usage(input=request.size, output=limit or _SHORT_REPLY))
        return max(bound, self._highest_cost * (1 if limit else _HEADROOM))
