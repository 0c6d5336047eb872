"""A deployed agent: each task is posted to its address, and its tools are served over MCP."""

import asyncio
import json
import logging
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import aiohttp

from staghunt.agents.own.access import Access, new_token
from staghunt.agents.own.program import ProgramFailed
from staghunt.agents.own.proxy import TaskProxy
from staghunt.core import limits
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.model import ModelUnavailable
from staghunt.core.text import excerpt
from staghunt.models.endpoint import proxy_for
from staghunt.models.keys import keep_secret, without_any_key
from staghunt.models.settings import ModelSettings

log = logging.getLogger(__name__)

CONNECT_SECONDS = 4
_LATE_CALL_SECONDS = 1.0
_WANTED = 'JSON like {"text": "the answer"}'


class Service:
    """What services of any protocol share."""

    uses_lanes = False

    def __init__(self, settings: ModelSettings, access: Access) -> None:
        self.url = settings.rest
        self.headers = _headers(settings.headers_env or {})
        self.proxy_url = proxy_for(self.url)
        self._access = access
        self._reached = False
        if _is_loopback(access.url) and not _is_loopback(self.url):
            log.warning(
                "%s may not reach its tools, which are on this machine's loopback. "
                "If it runs elsewhere, give --listen.",
                self.url,
            )

    async def run(self, messages: Sequence[Json], proxy: TaskProxy) -> str:
        try:
            text = await self.send(self._access.task_json(messages, proxy, new_token()), proxy)
        except ConnectionRefusedError as error:
            reason = f"cannot connect to {urlsplit(self.url).netloc} ({error})"
            if self._reached:
                raise ProgramFailed(reason) from None
            cure = "Check that the service is running, and that its address is right."
            raise ModelUnavailable(f"{reason}. {cure}", misconfigured=True) from None
        except BaseException:
            self._reached = True
            raise
        self._reached = True
        return text

    async def send(self, task: Json, proxy: TaskProxy) -> str:
        """Raises `ConnectionRefusedError` if no connection could be made, for any reason."""
        raise NotImplementedError

    async def aclose(self) -> None:
        """A late call spoils its episode, so the tools stay up a moment after the last answer."""
        if self._reached:
            await asyncio.sleep(_LATE_CALL_SECONDS)

    def without_headers(self, text: str) -> str:
        """An error page may repeat the request, so even a short value is removed from it."""
        for value in self.headers.values():
            text = text.replace(value, "[key]").replace(value.split()[-1], "[key]")
        return without_any_key(text)


class HttpService(Service):
    _session: aiohttp.ClientSession | None = None

    async def send(self, task: Json, proxy: TaskProxy) -> str:
        self._session = self._session or aiohttp.ClientSession(
            # A task must not be posted twice, so it never goes on a connection that may be stale.
            connector=aiohttp.TCPConnector(limit=0, force_close=True),
            # A cookie would carry state from one task to the next.
            cookie_jar=aiohttp.DummyCookieJar(),
            headers=self.headers,
            proxy=self.proxy_url,
            timeout=aiohttp.ClientTimeout(connect=CONNECT_SECONDS),
        )
        content = bytearray()
        try:
            async with self._session.post(self.url, json=task, allow_redirects=False) as response:
                async for chunk in response.content.iter_any():
                    content += chunk
                    if len(content) > limits.REPLY_BYTES:
                        most = limits.REPLY_BYTES // limits.MB
                        raise ProgramFailed(f"its answer is over the limit of {most} MB")
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
            raise ConnectionRefusedError(excerpt(error.strerror or str(error), 200)) from None
        except aiohttp.ClientError as error:
            raise ProgramFailed(f"the connection broke off ({type(error).__name__})") from None
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            if 200 <= response.status < 300 and isinstance(json.loads(content)["text"], str):
                return str(json.loads(content)["text"])
        body = self.without_headers(content.decode(errors="replace"))
        if response.status == 401 and not self._reached:
            raise ModelUnavailable(_complaint(401, "", body), misconfigured=True)
        proxy.note("the service's answer", body)
        raise ProgramFailed(_complaint(response.status, response.content_type, body))

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()
        await super().aclose()


def _complaint(status: int, content_type: str, body: str) -> str:
    said = f": {excerpt(body, 200)}" if body.strip() else ""
    if status < 300:
        return f"it answered with {content_type}, and not {_WANTED}{said}"
    if status < 400:
        return f"it answered HTTP {status}, and a redirect is not followed. Give the last address"
    hint = " (see --agent-header)" if status in {401, 403} else ""
    return f"it answered HTTP {status}{hint}{said}"


def _headers(variables: Mapping[str, str]) -> dict[str, str]:
    headers = {}
    for name, variable in variables.items():
        if not (value := os.environ.get(variable, "").strip()):
            # What was given as a variable's name may be the value, so it is not shown.
            raise InputError(f"the variable for the header {name} is not set. Set it.")
        if not (value.isascii() and value.isprintable()):
            raise InputError(
                f"{variable} holds a character that is not allowed in a header. Set it again."
            )
        keep_secret(value.split()[-1])
        headers[name] = value
    return headers


def _is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
