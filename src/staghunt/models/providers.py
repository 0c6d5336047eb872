"""From a model's settings to a model that is ready to call."""

import asyncio
import os
from collections import defaultdict
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass

from staghunt.core.errors import InputError
from staghunt.core.model import Model
from staghunt.models.retry import Retrying
from staghunt.models.settings import ModelSettings

_OPENAI_URL = "https://api.openai.com/v1"


@dataclass(frozen=True)
class Connection:
    model: Model
    held_to_schema: bool = False
    weights: str | None = None


class Providers:
    """Opens models, which share one cap on calls in flight for each endpoint."""

    def __init__(
        self, stack: AsyncExitStack, concurrency: int, on_wait: Callable[[float, str], None]
    ) -> None:
        self._stack = stack
        self._on_wait = on_wait
        self._gates = defaultdict[str, asyncio.Semaphore](lambda: asyncio.Semaphore(concurrency))
        # Threads that compete for cores decode several times slower, so local models take turns.
        self._cores = asyncio.Semaphore(1)

    def connect(self, settings: ModelSettings) -> Connection:
        return self._local(settings) if settings.provider == "local" else self._hosted(settings)

    def _local(self, settings: ModelSettings) -> Connection:
        from staghunt.models.local.model import LocalModel

        model = LocalModel(settings)
        self._stack.push_async_callback(model.aclose)
        wrapped = Retrying(model, self._cores, self._on_wait)
        return Connection(wrapped, held_to_schema=True, weights=model.weights.digest)

    def _hosted(self, settings: ModelSettings) -> Connection:
        from staghunt.models.chat import ChatModel, Endpoint

        official = settings.provider == "openai"
        variable = settings.api_key_env or "OPENAI_API_KEY"
        endpoint = Endpoint(
            url=settings.base_url or os.environ.get("OPENAI_BASE_URL") or _OPENAI_URL,
            key=_key(variable, required=official or settings.api_key_env is not None),
            key_variable=variable,
            parameters={
                "temperature": "temperature",
                "max_tokens": "max_completion_tokens" if official else "max_tokens",
                "effort": "reasoning_effort",
            },
        )
        model = ChatModel(endpoint, settings.rest)
        self._stack.push_async_callback(model.aclose)
        return Connection(Retrying(model, self._gates[endpoint.address], self._on_wait))


def _key(variable: str, *, required: bool) -> str | None:
    key = os.environ.get(variable, "").strip()
    if required and not key:
        raise InputError(f"no key. Set the environment variable {variable}.")
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{variable} holds a character that no key has. Set it again.")
    return key or None
