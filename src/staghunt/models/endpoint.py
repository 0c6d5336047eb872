"""Where a model is served, and posting to it through the vendor's SDK."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Self
from urllib.parse import urlsplit

import aiohttp

from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.model import ConnectionFailed, Request, TransientError
from staghunt.core.text import excerpt
from staghunt.models.faults import Fault, Refused
from staghunt.models.profiles import PROFILES
from staghunt.models.settings import ModelSettings
from staghunt.models.wires.wire import Wire

_CONNECT_SECONDS = 4
_REPLY_SECONDS = 600
_NOT_CONNECTED = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError)
_CLIENTS = {"openai": "AsyncOpenAI", "anthropic": "AsyncAnthropic"}


@dataclass(frozen=True)
class Endpoint:
    wire: Wire
    url: str = field(repr=False)
    key: str | None = field(repr=False)
    key_variable: str = ""
    key_headers: tuple[str, ...] = ()
    extras: Callable[[Request], Mapping[str, Json]] = lambda request: {}

    @classmethod
    def of(cls, settings: ModelSettings) -> Self:
        """With the address and the key that this process's environment holds."""
        profile = PROFILES[settings.provider]
        wire = profile.wires[settings.api or next(iter(profile.wires))]
        url = settings.base_url or os.environ.get(profile.url_variable or "") or profile.url
        if not url:
            raise InputError(f"no address. Give --base-url, or set {profile.url_variable}.")
        url = url.rstrip("/") + ("" if urlsplit(url).path.strip("/") else profile.path)
        if wire.path.startswith("/v1/"):
            url = url.removesuffix("/v1")
        names = (settings.api_key_env,) if settings.api_key_env else profile.key_variables
        variable = next((name for name in names if os.environ.get(name)), names[0])
        key = _key(variable, required=profile.needs_key or bool(settings.api_key_env))
        extras = settings.extra_body or {}
        return cls(wire, url, key, variable, profile.key_headers, lambda request: extras)

    @property
    def address(self) -> str:
        """The host and port, without any password that the URL holds."""
        return urlsplit(self.url).netloc.rpartition("@")[2]


def _key(variable: str, *, required: bool) -> str | None:
    key = os.environ.get(variable, "").strip()
    if required and not key:
        raise InputError(f"no key. Set the environment variable {variable}.")
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{variable} holds a character that no key has. Set it again.")
    return key or None


class Transport:
    """The two SDKs have one shape. Each is imported only when it is used."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._url = endpoint.url + endpoint.wire.path
        self._sdk = sdk = import_module(endpoint.wire.sdk)
        self._client = getattr(sdk, _CLIENTS[endpoint.wire.sdk])(
            base_url=endpoint.url,
            api_key=endpoint.key or "none",
            default_headers=dict.fromkeys(endpoint.key_headers, endpoint.key),
            max_retries=0,  # There is one retry layer, and it shows its waits.
            timeout=sdk.Timeout(_REPLY_SECONDS, connect=_CONNECT_SECONDS),
            http_client=sdk.DefaultAioHttpClient(),
        )

    async def aclose(self) -> None:
        await self._client.close()

    async def post(self, body: Json) -> bytes:
        try:
            return bytes(await self._client.post(self._url, cast_to=bytes, body=body))
        except self._sdk.APIStatusError as error:
            response, key = error.response, self._endpoint.key
            fault = Fault.of(response.status_code, response.text, response.headers, key)
            raise Refused(fault) from None
        except (self._sdk.APIConnectionError, aiohttp.ClientError, TimeoutError) as error:
            raise self._connection_error(error) from None

    def _connection_error(self, error: BaseException) -> TransientError:
        address = self._endpoint.address
        cause: BaseException | None = error
        while cause is not None:
            if isinstance(cause, _NOT_CONNECTED):
                why = getattr(cause, "strerror", None) or type(cause).__name__
                return ConnectionFailed(f"cannot connect to {address} ({excerpt(why)})")
            error, cause = cause, cause.__cause__
        return TransientError(f"the call to {address} broke off ({type(error).__name__})")
