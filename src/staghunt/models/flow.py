"""Limits on the concurrency and the rate of calls to one model."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from staghunt.core.model import Model, Reply, Request, TransientError

_SHRINK_FACTOR = 0.7
_BYTES_PER_TOKEN = 4
_REPORT_WAITS_OVER = 5.0

OnWait = Callable[[float, str], None]


class ConcurrencyLimit:
    """Limits the calls in flight. The limit falls on throttling, and rises with each success."""

    def __init__(self, widest: int) -> None:
        self._widest = widest
        self._size = float(widest)
        self._in_flight = 0
        self._cuts = 0
        self._waiting = deque[asyncio.Future[None]]()

    async def enter(self) -> int:
        """Wait for a free place, and return the ticket to pass to `leave`."""
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._admit()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.leave(self._cuts, throttled=False)
            raise
        return self._cuts

    def leave(self, ticket: int, *, throttled: bool) -> None:
        if not throttled:
            self._size = min(self._size + 1 / self._size, self._widest)
        elif ticket == self._cuts:  # A burst of throttled calls lowers the limit only once.
            self._size = max(self._size * _SHRINK_FACTOR, 1.0)
            self._cuts += 1
        self._in_flight -= 1
        self._admit()

    def _admit(self) -> None:
        while self._waiting and self._in_flight < int(self._size):
            turn = self._waiting.popleft()
            if not turn.cancelled():
                self._in_flight += 1
                turn.set_result(None)


class RateLimiter:
    """Spreads a minute's allowance evenly, since providers also count by the second."""

    def __init__(self, per_minute: float, unit: str, on_wait: OnWait) -> None:
        self._seconds_each = 60 / per_minute
        self._reason = f"the cap is {per_minute:,g} {unit} a minute"
        self._on_wait = on_wait
        self._free_at = 0.0
        self._queue = asyncio.Lock()

    async def take(self, amount: float) -> None:
        async with self._queue:
            while (wait := self._free_at - time.monotonic()) > 0:
                if wait > _REPORT_WAITS_OVER:
                    self._on_wait(wait, self._reason)
                await asyncio.sleep(wait)
            self._free_at = time.monotonic()
            self.correct(amount)

    def correct(self, more: float) -> None:
        self._free_at += more * self._seconds_each


@dataclass(frozen=True)
class Flow:
    """These limits are shared by all the agents and judges that use one model at one endpoint."""

    window: ConcurrencyLimit
    endpoint: asyncio.Semaphore
    requests: RateLimiter | None
    tokens: RateLimiter | None


@dataclass(frozen=True)
class Limited:
    """A call waits for its model's limits first, so that meanwhile it blocks no other model."""

    model: Model
    flow: Flow

    async def complete(self, request: Request) -> Reply:
        flow = self.flow
        throttled = False
        estimated_tokens = 0
        ticket = await flow.window.enter()
        try:
            if flow.tokens:
                estimated_tokens = request.size // _BYTES_PER_TOKEN
                await flow.tokens.take(estimated_tokens)
            if flow.requests:
                await flow.requests.take(1)
            async with flow.endpoint:
                reply = await self.model.complete(request)
        except TransientError as error:
            throttled = error.throttled
            raise
        finally:
            flow.window.leave(ticket, throttled=throttled)
        if flow.tokens and reply.usage:
            flow.tokens.correct(reply.usage.total - estimated_tokens)
        return reply
