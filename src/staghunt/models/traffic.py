"""Wrapping a model in retries, rate limits, the budget and prices."""

import asyncio
from collections import defaultdict

from staghunt.core.errors import InputError
from staghunt.core.model import Model
from staghunt.models.budget import Budget, Budgeted
from staghunt.models.flow import ConcurrencyLimit, Flow, Limited, OnWait, RateLimiter
from staghunt.models.prices import Priced, pricing_of
from staghunt.models.providers import Connection
from staghunt.models.retry import Retrying
from staghunt.models.settings import ModelSettings

_RETRY_SECONDS = 300.0


class Traffic:
    def __init__(self, concurrency: int, budget: Budget | None, on_wait: OnWait) -> None:
        self._budget = budget
        self._on_wait = on_wait
        self._endpoints = defaultdict[str, asyncio.Semaphore](
            lambda: asyncio.Semaphore(concurrency)
        )
        self._windows = defaultdict[tuple[str, str], ConcurrencyLimit](
            lambda: ConcurrencyLimit(concurrency)
        )
        self._paces: dict[tuple[str, str, str, float], RateLimiter] = {}

    def check_price(self, settings: ModelSettings) -> None:
        if self._budget and pricing_of(settings) is None:
            advice = (
                "Give --agent-model, or drop --budget"
                if settings.own and not settings.agent_model
                else "Give the price (--price, --judge-price), or drop --budget"
            )
            raise InputError(f"its price is unknown, so a budget cannot be enforced. {advice}.")

    def routed(self, connection: Connection, settings: ModelSettings) -> Model:
        model = connection.model
        pricing = pricing_of(settings)
        if pricing:
            model = Priced(model, pricing, overrides=settings.price is not None)
            if self._budget and not settings.free:
                model = Budgeted(model, pricing, self._budget)
        flow = self._flow(connection.address, settings)
        deadline = _RETRY_SECONDS if settings.retry_seconds is None else settings.retry_seconds
        return Retrying(model, lambda inner: Limited(inner, flow), deadline, self._on_wait)

    def _flow(self, address: str, settings: ModelSettings) -> Flow:
        def pace(cap: float | None, unit: str) -> RateLimiter | None:
            if cap is None:
                return None
            key = (address, settings.rest, unit, cap)
            return self._paces.setdefault(key, RateLimiter(cap, unit, self._on_wait))

        return Flow(
            self._windows[address, settings.rest],
            self._endpoints[address],
            pace(settings.rpm, "requests"),
            pace(settings.tpm, "tokens"),
        )
