"""How fast calls may go to one model."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from staghunt.core.model import Model, Reply, Request, TransientError

_CUT = 0.7
_BYTES_PER_TOKEN = 4
_WAIT_WORTH_TELLING = 5.0

OnWait = Callable[[float, str], None]


class Window:
    """The calls in flight. It narrows when the provider throttles, and widens with each success."""

    def __init__(self, widest: int) -> None:
        self._widest = widest
        self._size = float(widest)
        self._open = 0
        self._cuts = 0
        self._waiting = deque[asyncio.Future[None]]()

    async def enter(self) -> int:
        """Returns the ticket to leave with."""
        self._waiting.append(turn := asyncio.get_running_loop().create_future())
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
        elif ticket == self._cuts:  # One burst of refusals is one sign, not many.
            self._size = max(self._size * _CUT, 1.0)
            self._cuts += 1
        self._open -= 1
        self._admit()

    def _admit(self) -> None:
        while self._waiting and self._open < int(self._size):
            if not (turn := self._waiting.popleft()).cancelled():
                self._open += 1
                turn.set_result(None)


class Pace:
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
                if wait > _WAIT_WORTH_TELLING:
                    self._on_wait(wait, self._reason)
                await asyncio.sleep(wait)
            self._free_at = time.monotonic()
            self.correct(amount)

    def correct(self, more: float) -> None:
        self._free_at += more * self._seconds_each


@dataclass(frozen=True)
class Flow:
    """All the agents and judges that use one model at one endpoint share one."""

    window: Window
    endpoint: asyncio.Semaphore
    requests: Pace | None
    tokens: Pace | None


@dataclass(frozen=True)
class Limited:
    """A call waits on its own model first, so that it keeps no other model from the endpoint."""

    model: Model
    flow: Flow

    async def complete(self, request: Request) -> Reply:
        flow, throttled, guess = self.flow, False, 0
        ticket = await flow.window.enter()
        try:
            if flow.tokens:
                await flow.tokens.take(guess := request.size // _BYTES_PER_TOKEN)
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
            flow.tokens.correct(reply.usage.total - guess)
        return reply
