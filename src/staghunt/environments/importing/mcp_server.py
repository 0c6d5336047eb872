"""Asking a live MCP server for its list of tools, and for nothing else."""

import asyncio
import logging
import os
import re
import tempfile
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TextIO

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.sse import sse_client
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client

from staghunt.agents.own.sources import split_command
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.text import excerpt

_SECONDS = 60
_CONNECT_SECONDS = 5


def is_url(server: str) -> bool:
    return server.lower().startswith(("http://", "https://"))


def headers_from(options: Sequence[str]) -> dict[str, str]:
    """Read each `HEADER=VARIABLE`. No message repeats the option, which may hold a key."""
    headers = {}
    for option in options:
        name, _, variable = option.partition("=")
        value = os.environ.get(variable, "").strip()
        if not (
            re.fullmatch(r"[\w-]+", name) and value and value.isascii() and value.isprintable()
        ):
            raise InputError(
                "--header: write HEADER=VARIABLE, such as Authorization=MCP_AUTH, and set that "
                "environment variable to the header's whole value, on one line."
            )
        headers[name] = value
    return headers


def list_tools(server: str, headers: Mapping[str, str]) -> list[Json]:
    """`server` is a URL, or the command that starts a server on standard input and output."""
    for transport in ("stdio", "sse", "streamable_http"):
        # These log a traceback for a failure that is reported here, or for a server's banner.
        logging.getLogger(f"mcp.client.{transport}").setLevel(logging.CRITICAL)
    statuses: list[int] = []
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as errors:
        try:
            return asyncio.run(_list(server, headers, errors, statuses))
        except Exception as error:  # The SDK passes on the errors of each transport.
            cause = _cause(error)
            errors.seek(0)
            if last_lines := errors.read().strip().splitlines()[-3:]:
                cause += f"; it printed: {' '.join(last_lines)}"
    if statuses and statuses[-1] >= httpx2.codes.BAD_REQUEST:
        cause = f"HTTP {statuses[-1]}"
    for value in headers.values():
        cause = cause.replace(value.split()[-1], "***")
    cure = "the URL, and any --header that it needs" if is_url(server) else "the command"
    raise InputError(f"the MCP server gave no list of tools ({excerpt(cause, 500)}). Check {cure}.")


async def _list(
    server: str, headers: Mapping[str, str], errors: TextIO, statuses: list[int]
) -> list[Json]:
    tools: list[Json] = []
    cursors: list[str | None] = [None]
    async with asyncio.timeout(_SECONDS), _connected(server, headers, errors, statuses) as client:
        while True:
            page = await client.list_tools(cursor=cursors[-1])
            tools += (
                {"name": t.name, "description": t.description, "inputSchema": t.input_schema}
                for t in page.tools
            )
            if not page.next_cursor:
                return tools
            if page.next_cursor in cursors:
                raise ValueError("its pages repeat without end")
            cursors.append(page.next_cursor)


@asynccontextmanager
async def _connected(
    server: str, headers: Mapping[str, str], errors: TextIO, statuses: list[int]
) -> AsyncIterator[Client]:
    async def note_status(response: httpx2.Response) -> None:
        # The SDK's error does not tell a missing key from a wrong path.
        if response.request.method == "POST":
            statuses.append(response.status_code)

    async with AsyncExitStack() as stack:
        if not is_url(server):
            command, *arguments = split_command(server)
            launch = StdioServerParameters(command=command, args=arguments, env=dict(os.environ))
            transport = stdio_client(launch, errors)
        elif httpx2.URL(server).path.rstrip("/").endswith("/sse"):
            transport = sse_client(server, dict(headers), timeout=_CONNECT_SECONDS)
        else:
            http = httpx2.AsyncClient(
                headers=headers,
                timeout=httpx2.Timeout(_SECONDS, connect=_CONNECT_SECONDS),
                event_hooks={"response": [note_status]},
            )
            await stack.enter_async_context(http)
            transport = streamable_http_client(server, http_client=http)
        yield await stack.enter_async_context(Client(transport))


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, TimeoutError):
        return f"no answer in {_SECONDS} s"
    return str(error) or type(error).__name__
