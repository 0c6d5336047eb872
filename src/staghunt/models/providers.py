"""From a model's settings to a model that this process can call."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from staghunt.core.model import Model
from staghunt.models.plugin import PluginModel
from staghunt.models.profiles import PROFILES
from staghunt.models.progress_updates import WithProgressUpdates
from staghunt.models.settings import ModelSettings
from staghunt.models.tool_names import AdaptedTools
from staghunt.models.wires.messages import MESSAGES, MESSAGES_WITH_UPDATES


@dataclass(frozen=True)
class Connection:
    model: Model
    """It makes one attempt, with no limit on its pace."""
    address: str
    weights: str | None = None
    """The hash of a local model's weights, or of a plug-in's code."""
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

    if settings.plugin_provider:
        own = PluginModel(settings)
        stack.push_async_callback(own.aclose)
        return Connection(own, settings.provider, own.record.code)

    from staghunt.models.endpoint import Endpoint
    from staghunt.models.hosted import HostedModel

    def hosted(endpoint: Endpoint) -> Model:
        model = HostedModel(endpoint, settings.rest)
        stack.push_async_callback(model.aclose)
        return model

    model = hosted(endpoint := Endpoint.of(settings))
    # The user's own `thinking` is sent as it is.
    thinking = (settings.extra_body or {}).get("thinking", {"type": "adaptive"})
    if endpoint.wire is MESSAGES and thinking == {"type": "adaptive"}:
        asking = hosted(replace(endpoint, wire=MESSAGES_WITH_UPDATES))
        model = WithProgressUpdates(model, asking, settings.rest)
    plain = PROFILES[settings.provider].plain_schemas
    return Connection(AdaptedTools(model, plain), endpoint.address)
