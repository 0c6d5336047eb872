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
        self._spent_before = cache(spent_before)  # Asked late, once old calls have been priced.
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
    """It lets only one more call into flight than it has seen the cost of."""

    def __init__(self, model: Model, pricing: Pricing, budget: Budget) -> None:
        self._model = model
        self._pricing = pricing
        self._budget = budget
        self._dearest = 0.0
        self._trust = asyncio.Semaphore(1)

    async def complete(self, request: Request) -> Reply:
        async with self._trust:
            reply = await self._paid_for(request)
        self._trust.release()
        return reply

    async def _paid_for(self, request: Request) -> Reply:
        if self._dearest == inf:
            raise ModelUnavailable("it does not count its tokens, so no budget can hold. Drop it.")
        held, paid = self._most(request), 0.0
        await self._budget.hold(held)
        try:
            reply = await self._model.complete(request)
            paid = held if reply.dollars is None else reply.dollars
        finally:
            self._budget.settle(held, paid)
        self._dearest = inf if reply.dollars is None else max(self._dearest, paid)
        return reply

    def _most(self, request: Request) -> float:
        """A true bound needs `max_tokens`. Without it, this goes by the dearest call so far."""
        limit = request.settings.get("max_tokens") or request.preferred.get("max_tokens")
        bound = self._pricing(Usage(input=request.size, output=limit or _SHORT_REPLY))
        return max(bound, self._dearest * (1 if limit else _HEADROOM))
