"""The one retry layer, and the cap on calls in flight."""

import asyncio
import random
from collections.abc import Callable
from itertools import count

from staghunt.core.model import (
    ConnectionFailed,
    Model,
    ModelError,
    ModelUnavailable,
    Reply,
    Request,
    TransientError,
)

_FIRST_WAIT = 0.125
_LONGEST_BACKOFF = 30.0
_LONGEST_RETRY_AFTER = 300.0
_ATTEMPTS = 7
_THROTTLED_ATTEMPTS = 12
_FIRST_CONTACT_ATTEMPTS = 2
_FAILURES_IN_A_ROW = 100


class Retrying:
    """Holds a place at the gate only during a call, so a wait to retry keeps nobody out."""

    def __init__(
        self, model: Model, gate: asyncio.Semaphore, on_wait: Callable[[float, str], None]
    ) -> None:
        self._model = model
        self._gate = gate
        self._on_wait = on_wait
        self._reached = False
        self._failures = 0
        self._down: ModelUnavailable | None = None

    async def complete(self, request: Request) -> Reply:
        try:
            reply = await self._persist(request)
        except ModelUnavailable as error:
            self._down = error
        except ConnectionFailed as error:
            reason = f"{error}. Check that the server is up, and the base URL."
            self._down = ModelUnavailable(reason, misconfigured=True)
        except ModelError as error:
            self._failures += 1
            if self._failures <= _FAILURES_IN_A_ROW:
                raise
            reason = f"over {_FAILURES_IN_A_ROW} calls in a row failed, the last with {error}"
            self._down = ModelUnavailable(reason)
        else:
            self._reached, self._failures = True, 0
            return reply
        raise self._down

    async def _persist(self, request: Request) -> Reply:
        attempts = count(1)
        while True:
            try:
                async with self._gate:
                    if self._down:
                        raise self._down
                    return await self._model.complete(request)
            except TransientError as error:
                wait = self._wait(error, next(attempts))
                if wait is None:
                    raise
                self._on_wait(wait, str(error))
            await asyncio.sleep(wait)

    def _wait(self, error: TransientError, attempt: int) -> float | None:
        """Seconds until the next attempt, or None to give up."""
        if isinstance(error, ConnectionFailed) and not self._reached:
            allowed = _FIRST_CONTACT_ATTEMPTS  # Probably a wrong address: say so soon.
        else:
            allowed = _THROTTLED_ATTEMPTS if error.throttled else _ATTEMPTS
        if attempt >= allowed:
            return None
        if error.retry_after is None:
            return min(_FIRST_WAIT * 2.0 ** (attempt - 1), _LONGEST_BACKOFF) * random.uniform(
                0.5, 1
            )
        if error.retry_after > _LONGEST_RETRY_AFTER:
            raise ModelUnavailable(
                f"the endpoint asks for a wait of {error.retry_after / 60:.0f} minutes ({error})."
            )
        return error.retry_after
