"""Posting to an endpoint through the vendor's SDK."""

import os
import socket
from importlib import import_module
from typing import Any

import aiohttp
import httpx2

from staghunt.core import limits
from staghunt.core.identity import Json
from staghunt.core.model import ConnectionFailed, ModelError, TransientError
from staghunt.core.text import excerpt
from staghunt.models.endpoint import Endpoint
from staghunt.models.faults import Fault, Refused

_CLIENTS = {"openai": "AsyncOpenAI", "anthropic": "AsyncAnthropic"}
_CONNECT_SECONDS = 4
_KEEPALIVE_SECONDS = 60
_NOT_CONNECTED = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError)


class Transport:
    """Posts through OpenAI's or Anthropic's SDK, which have the same interface.

    An SDK is imported only when it is used.
    """

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._url = endpoint.url + endpoint.wire.path
        self._sdk = import_module(endpoint.wire.sdk)
        http = httpx2.AsyncClient(transport=_Http(endpoint), follow_redirects=True)
        self._client = sdk_client(endpoint, http)

    async def aclose(self) -> None:
        await self._client.close()

    async def post(self, body: Json) -> bytes:
        try:
            return bytes(await self._client.post(self._url, cast_to=bytes, body=body))
        except self._sdk.APIStatusError as error:
            response = error.response
            key = self._endpoint.key
            fault = Fault.of(response.status_code, response.text, response.headers, key)
            raise Refused(fault) from None
        except self._sdk.APIConnectionError as error:
            raise self._failure(error.__cause__ or error) from None
        except (aiohttp.ClientError, TimeoutError) as error:
            raise self._failure(error) from None

    def _failure(self, cause: BaseException) -> ModelError:
        address, seconds = self._endpoint.address, self._endpoint.seconds
        if isinstance(cause, ModelError):
            return cause
        if isinstance(cause, _NOT_CONNECTED):
            why = getattr(cause, "strerror", None) or type(cause).__name__
            return ConnectionFailed(f"cannot connect to {address} ({excerpt(why)})")
        if isinstance(cause, TimeoutError):
            return TransientError(f"the call took over {seconds:g} s. Raise --call-seconds.")
        return TransientError(f"the call to {address} broke off ({type(cause).__name__})")


def sdk_client(endpoint: Endpoint, http: httpx2.AsyncClient) -> Any:
    sdk = import_module(endpoint.wire.sdk)
    headers = {**endpoint.wire.headers, **dict.fromkeys(endpoint.key_headers, endpoint.key)}
    if endpoint.wire.sdk == "openai" and not endpoint.is_openai:
        headers = dict.fromkeys(_openai_headers(), sdk.Omit()) | headers
        headers["Authorization"] = f"Bearer {endpoint.key or 'none'}"
    return getattr(sdk, _CLIENTS[endpoint.wire.sdk])(
        base_url=endpoint.url,
        api_key=endpoint.key or "none",
        default_headers=headers,
        max_retries=0,  # Our own retries report their waits, and never repeat a batch.
        http_client=http,
    )


def _openai_headers() -> list[str]:
    """List the headers that OpenAI's SDK fills in from the environment, whatever the endpoint."""
    custom = (line.partition(":")[0] for line in os.getenv("OPENAI_CUSTOM_HEADERS", "").split("\n"))
    names = ["OpenAI-Organization", "OpenAI-Project", *filter(None, map(str.strip, custom))]
    return [name for name in names if name.lower() != "authorization"]


class _Http(httpx2.AsyncBaseTransport):
    """Replaces the SDKs' aiohttp transport, which reads a body of any size and has no keepalive."""

    def __init__(self, endpoint: Endpoint) -> None:
        secure = "https://" in f"{endpoint.url} {endpoint.proxy}".lower()
        connector = aiohttp.TCPConnector(
            limit=0,
            keepalive_timeout=5,
            ssl=httpx2.create_ssl_context() if secure else True,
            socket_factory=_keepalive_socket,
        )
        self._session = aiohttp.ClientSession(
            connector=connector,
            proxy=endpoint.proxy,
            timeout=aiohttp.ClientTimeout(endpoint.seconds, sock_connect=_CONNECT_SECONDS),
        )

    async def aclose(self) -> None:
        await self._session.close()

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        # A password in the URL has already been copied into the headers.
        url = request.url.copy_with(userinfo=b"") if request.url.userinfo else request.url
        # aiohttp sets accept-encoding itself, to the encodings that it can decompress.
        headers = [pair for pair in request.headers.multi_items() if pair[0] != "accept-encoding"]
        sent = self._session.request(
            request.method,
            str(url),
            headers=headers,
            data=await request.aread(),
            allow_redirects=False,
        )
        async with sent as response:
            content = bytearray()
            async for chunk in response.content.iter_any():
                content += chunk
                if len(content) > limits.REPLY_BYTES:
                    megabytes = limits.REPLY_BYTES // limits.MB
                    raise ModelError(
                        f"the reply is over the limit of {megabytes} MB. Set max_tokens."
                    )
        response_headers = [
            pair for pair in response.raw_headers if pair[0].lower() != b"content-encoding"
        ]
        return httpx2.Response(response.status, headers=response_headers, content=bytes(content))


def _keepalive_socket(address: aiohttp.AddrInfoType) -> socket.socket:
    """Gateways drop a connection that is silent for the minutes that a long reply takes."""
    connection = socket.socket(*address[:3])
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    # TCP_KEEPALIVE is macOS's name for TCP_KEEPIDLE.
    for name in ("TCP_KEEPIDLE", "TCP_KEEPALIVE", "TCP_KEEPINTVL"):
        if hasattr(socket, name):
            connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), _KEEPALIVE_SECONDS)
    return connection
