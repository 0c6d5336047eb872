"""A user's own provider."""

import asyncio
import json
import logging
from dataclasses import asdict, astuple, replace

from staghunt.core import limits
from staghunt.core.codec import Codec
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.model import ModelError, Reply, Request, TransientError, Usage
from staghunt.core.text import well_formed
from staghunt.files.plugins import PLUGIN_ERRORS, Plugin, cause_of, load_plugin, require_methods
from staghunt.models.keys import without_any_key
from staghunt.models.settings import ModelSettings

log = logging.getLogger(__name__)

_REPLY = Codec(Reply)


class Provider:
    """The base class of a user's own provider. Retries, limits and prices are added around it."""

    def __init__(self, model: str, base_url: str | None) -> None:
        self.model = model
        self.base_url = base_url

    async def complete(self, request: Request) -> Reply:
        """Raise `TransientError` to have the call retried. Other exceptions fail its episode."""
        raise NotImplementedError

    async def aclose(self) -> None:
        """Runs once, when the run ends."""


def load_provider(reference: str) -> Plugin[Provider]:
    plugin = load_plugin("provider", reference, Provider)
    require_methods(plugin, Provider, "complete")
    return plugin


class PluginModel:
    """A user's provider as a model. Its replies are checked, and keys are removed from them."""

    def __init__(self, settings: ModelSettings) -> None:
        plugin = load_provider(settings.provider)
        self.record = plugin.record
        self._seconds = settings.call_limit
        try:
            self._provider = plugin.cls(settings.rest, settings.base_url)
        except PLUGIN_ERRORS as error:
            raise InputError(f"{self._failure(error)}. Correct it.") from None

    async def complete(self, request: Request) -> Reply:
        sampling = {**request.preferred, **request.settings}
        try:
            async with asyncio.timeout(self._seconds):
                reply = await self._provider.complete(
                    replace(request, settings=sampling, preferred={})
                )
            return _checked(reply, sampling)
        except TimeoutError:
            raise TransientError(f"{self.record.source} did not answer in time") from None
        except TransientError as error:
            reason = without_any_key(str(error))
            raise TransientError(
                reason, retry_after=error.retry_after, throttled=error.throttled
            ) from None
        except PLUGIN_ERRORS as error:
            raise ModelError(self._failure(error)) from None

    async def aclose(self) -> None:
        try:
            await self._provider.aclose()
        except PLUGIN_ERRORS as error:
            log.warning("%s", self._failure(error))

    def _failure(self, error: BaseException) -> str:
        return f"{self.record.source} failed: {cause_of(error, without_any_key)}"


def _checked(reply: object, sent: dict[str, Json]) -> Reply:
    """The reply as the run file will give it back."""
    if not isinstance(reply, Reply):
        raise TypeError(f"complete must return a Reply, not {type(reply).__name__}")
    text = json.dumps(asdict(replace(reply, sent=sent)), ensure_ascii=False, allow_nan=False)
    if len(text) > limits.REPLY_BYTES:
        raise ValueError(f"its reply is over the limit of {limits.REPLY_BYTES // limits.MB} MB")
    checked = _REPLY.load_text(without_any_key(well_formed(text)))
    if checked.message.role != "assistant":
        raise ValueError("the message of a Reply must have the role 'assistant'")
    if min(*astuple(checked.usage or Usage()), checked.dollars or 0) < 0:
        raise ValueError("a Reply cannot have negative tokens or dollars")
    return checked
