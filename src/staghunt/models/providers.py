"""From a model's settings to a model that this process can call."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from staghunt.core.model import Model
from staghunt.models.plugin import PluginModel
from staghunt.models.profiles import PROFILES
from staghunt.models.progress_updates import Thinking, WithProgressUpdates
from staghunt.models.settings import ModelSettings
from staghunt.models.tool_names import AdaptedTools
from staghunt.models.wires.messages import MESSAGES, MESSAGES_WITH_UPDATES

if TYPE_CHECKING:
    from staghunt.models.hosted import HostedModel


@dataclass(frozen=True)
class Batching:
    """What it takes to send a model's calls in batches."""

    formats: "Sequence[HostedModel]"
    """The model in each format that its requests may take. A batch holds one format."""
    over: Callable[[Sequence[Model]], Model]
    """Builds the connection's model again, over another sender for each format."""


@dataclass(frozen=True)
class Connection:
    model: Model
    """It makes one attempt, with no limit on its pace."""
    address: str
    weights: str | None = None
    """The hash of a local model's weights, or of a plug-in's code."""
    card: str | None = None
    batching: Batching | None = None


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

    if settings.plugin_provider:
        own = PluginModel(settings)
        stack.push_async_callback(own.aclose)
        return Connection(own, settings.provider, own.record.code)

    return _hosted(settings, stack)


def _hosted(settings: ModelSettings, stack: AsyncExitStack) -> Connection:
    from staghunt.models.endpoint import Endpoint
    from staghunt.models.hosted import HostedModel

    profile, endpoint = PROFILES[settings.provider], Endpoint.of(settings)
    endpoints = [endpoint]
    # The user's own `thinking` is sent as it is.
    asked = (settings.extra_body or {}).get("thinking", {"type": "adaptive"})
    if endpoint.wire is MESSAGES and asked == {"type": "adaptive"}:
        endpoints.append(replace(endpoint, wire=MESSAGES_WITH_UPDATES))
    formats = [HostedModel(one, settings.rest) for one in endpoints]
    for hosted in formats:
        stack.push_async_callback(hosted.aclose)
    thinking = Thinking(settings.rest)

    def over(senders: Sequence[Model]) -> Model:
        plain, *asking = senders
        model = WithProgressUpdates(plain, asking[0], thinking) if asking else plain
        return AdaptedTools(model, profile.plain_schemas)

    batching = Batching(formats, over) if profile.batches else None
    return Connection(over(formats), endpoint.address, batching=batching)
