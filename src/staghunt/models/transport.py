"""Posting to an endpoint through the vendor's SDK."""

import os
import socket
from importlib import import_module
from typing import Any

import aiohttp
import httpx2

from staghunt.core import limits
from staghunt.core.identity import Json
from staghunt.core.model import ConnectionFailed, ModelError, ModelUnavailable, TransientError
from staghunt.core.text import excerpt
from staghunt.models.endpoint import Endpoint
from staghunt.models.faults import Fault, Refused
from staghunt.models.keys import without_credentials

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
        # A cloud's client turns the format's path into its own, but only if it is relative.
        self._url = endpoint.wire.path if endpoint.cloud else endpoint.url + endpoint.wire.path
        self._sdk = import_module(endpoint.wire.sdk)
        http = httpx2.AsyncClient(transport=_Http(endpoint), follow_redirects=True)
        # aiohttp sets this to the encodings that it can decompress, so AWS must not sign it.
        del http.headers["accept-encoding"]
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
        except Exception as error:
            if failure := self._login_failure(error):
                raise failure from None
            raise

    def _login_failure(self, error: Exception) -> ModelUnavailable | None:
        """With no key, a cloud's client loads credentials during the call, in a thread."""
        cloud, variable = self._endpoint.cloud, self._endpoint.key_variable
        if cloud is None or self._endpoint.key:
            return None
        if isinstance(error, RuntimeError | ValueError | OSError) or cloud.is_library_error(error):
            # The error's text may quote a token or a helper program's output, so it is not shown.
            return ModelUnavailable(
                f"its credentials are missing or expired ({type(error).__name__}). "
                f"{cloud.login}, or set {variable}.",
                misconfigured=True,
            )
        return None

    def _failure(self, cause: BaseException) -> ModelError:
        address, seconds = self._endpoint.address, self._endpoint.seconds
        if isinstance(cause, ModelError):
            return cause
        if self._endpoint.cloud and self._endpoint.cloud.is_library_error(cause):
            why = type(cause).__name__
            return ConnectionFailed(f"cannot reach the server that gives credentials ({why})")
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
    common = {
        "base_url": endpoint.url,
        "default_headers": headers,
        "max_retries": 0,  # Our own retries report their waits, and never repeat a batch.
        "http_client": http,
    }
    if (cloud := endpoint.cloud) is None:
        return getattr(sdk, _CLIENTS[endpoint.wire.sdk])(api_key=endpoint.key or "none", **common)
    own = {theirs: getattr(endpoint, ours) for ours, theirs in cloud.arguments.items()}
    client = getattr(sdk, cloud.client)(**own, **common, open_telemetry=False)
    # Bedrock's client would take a variable that is set but empty for a key.
    setattr(client, cloud.arguments["key"], endpoint.key)
    return client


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
        sent = self._session.request(
            request.method,
            str(url),
            headers=request.headers.multi_items(),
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
        body = without_credentials(bytes(content), request.headers)
        return httpx2.Response(response.status, headers=response_headers, content=body)


def _keepalive_socket(address: aiohttp.AddrInfoType) -> socket.socket:
    """Gateways drop a connection that is silent for the minutes that a long reply takes."""
    connection = socket.socket(*address[:3])
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    # TCP_KEEPALIVE is macOS's name for TCP_KEEPIDLE.
    for name in ("TCP_KEEPIDLE", "TCP_KEEPALIVE", "TCP_KEEPINTVL"):
        if hasattr(socket, name):
            connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), _KEEPALIVE_SECONDS)
    return connection
