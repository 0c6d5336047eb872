"""From a model's settings to a model that this process can call."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

from staghunt.core.model import Model
from staghunt.models.profiles import PROFILES
from staghunt.models.settings import ModelSettings
from staghunt.models.tool_names import AdaptedTools


@dataclass(frozen=True)
class Connection:
    model: Model
    """It makes one attempt, with no limit on its pace."""
    address: str
    weights: str | None = None
    """The hash of a local model's weights."""
    card: str | None = None


def connect(settings: ModelSettings, stack: AsyncExitStack, cores: asyncio.Lock) -> Connection:
    """Local models take turns at `cores`: threads that compete decode several times slower."""
    if settings.provider == "local":
        from staghunt.models.local.model import LocalModel

        local = LocalModel(settings, cores)
        stack.push_async_callback(local.aclose)
        return Connection(local, "local", local.weights.digest)

    if settings.provider == "tuned":
        from staghunt.models.tuned.model import TunedModel

        tuned = TunedModel(Path(settings.rest), cores)
        return Connection(tuned, "local", tuned.weights.digest, tuned.card.summary)

    from staghunt.models.endpoint import Endpoint
    from staghunt.models.hosted import HostedModel

    endpoint = Endpoint.of(settings)
    hosted = HostedModel(endpoint, settings.rest)
    stack.push_async_callback(hosted.aclose)
    plain = PROFILES[settings.provider].plain_schemas
    return Connection(AdaptedTools(hosted, plain), endpoint.address)
