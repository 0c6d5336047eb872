"""Retrying model calls after transient errors. No other layer retries those."""

import asyncio
import random
import time
from collections.abc import Callable

from staghunt.core.model import (
    ConnectionFailed,
    GatewayFailed,
    Model,
    ModelError,
    ModelUnavailable,
    Reply,
    Request,
    TransientError,
)
from staghunt.models.flow import OnWait

_FIRST_WAIT = 0.125
_LONGEST_BACKOFF = 30.0
_ATTEMPTS = 7
_FIRST_CONTACT_ATTEMPTS = 2
_RESTART_ATTEMPTS = 10
_FAILURES_IN_A_ROW = 100


class Retrying:
    """`queued` applies the limits to each attempt, so a call waiting to retry blocks no other."""

    def __init__(
        self, model: Model, queued: Callable[[Model], Model], deadline: float, on_wait: OnWait
    ) -> None:
        self._breaker = _CircuitBreaker(model)
        self._model = queued(self._breaker)
        self._deadline = deadline
        self._on_wait = on_wait
        self._replies = 0
        self._failures = 0

    async def complete(self, request: Request) -> Reply:
        try:
            reply = await self._with_retries(request)
        except ModelUnavailable as error:
            unavailable = error
        except ConnectionFailed as error:
            reason = f"{error}. Check that the server is running, and that the base URL is right."
            unavailable = ModelUnavailable(reason, misconfigured=True)
        except ModelError as error:
            self._failures += 1
            if self._failures <= _FAILURES_IN_A_ROW:
                raise
            unavailable = ModelUnavailable(
                f"over {_FAILURES_IN_A_ROW} calls in a row failed, the last with {error}"
            )
        else:
            self._replies += 1
            self._failures = 0
            return reply
        self._breaker.cause = self._breaker.cause or unavailable
        raise self._breaker.cause

    async def _with_retries(self, request: Request) -> Reply:
        attempts = unthrottled_failures = 0
        first_failure = None
        replies_before = self._replies
        while True:
            self._breaker.check()
            try:
                return await self._model.complete(request)
            except TransientError as error:
                first_failure = first_failure or time.monotonic()
                attempts += 1
                if not error.throttled:
                    unthrottled_failures += 1
                    if unthrottled_failures >= self._attempts_allowed(error):
                        raise
                wait = _backoff(attempts) if error.retry_after is None else error.retry_after
                if time.monotonic() + wait > first_failure + self._deadline:
                    if error.throttled and (
                        replies_before == self._replies or wait > self._deadline
                    ):
                        raise ModelUnavailable(
                            f"it is throttled for longer than {self._deadline:g} s ({error}). "
                            "Try later, or raise retry_seconds."
                        ) from None
                    raise
                self._on_wait(wait, str(error))
            await asyncio.sleep(wait)

    def _attempts_allowed(self, error: TransientError) -> int:
        """A server that has never answered probably has a wrong address, so give up on it soon."""
        if isinstance(error, ConnectionFailed):
            return _RESTART_ATTEMPTS if self._replies else _FIRST_CONTACT_ATTEMPTS
        return _RESTART_ATTEMPTS if isinstance(error, GatewayFailed) else _ATTEMPTS


def _backoff(attempt: int) -> float:
    longest = min(_FIRST_WAIT * 2.0 ** min(attempt - 1, 20), _LONGEST_BACKOFF)
    return longest * random.uniform(0.5, 1)


class _CircuitBreaker:
    """Once a model is down, the calls that were already queued are not sent."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self.cause: ModelUnavailable | None = None

    def check(self) -> None:
        if self.cause:
            raise self.cause.with_traceback(None)

    async def complete(self, request: Request) -> Reply:
        self.check()
        return await self._model.complete(request)
