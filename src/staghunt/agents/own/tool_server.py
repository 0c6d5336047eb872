"""An MCP server on loopback. A request's token decides whose tools it reaches."""

import asyncio
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import uvicorn
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import Receive, Scope, Send

from staghunt.agents.own.program import ToolProxy


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # staghunt handles Ctrl-C itself.


class ToolServer:
    def __init__(self) -> None:
        self._proxies: dict[str, ToolProxy] = {}
        server = Server("staghunt", on_list_tools=self._list, on_call_tool=self._call)
        self._sessions = StreamableHTTPSessionManager(server, json_response=True, stateless=True)
        config = uvicorn.Config(
            self._guarded,
            interface="asgi3",
            lifespan="off",
            ws="none",
            log_config=None,
            timeout_graceful_shutdown=1,
        )
        self._uvicorn = _Uvicorn(config)
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}/mcp"
        self._serving = asyncio.create_task(self._serve())

    def admit(self, proxy: ToolProxy) -> str:
        """Issue one episode's token. It stays valid afterwards, so that a late call is noticed."""
        token = secrets.token_urlsafe()
        self._proxies[token] = proxy
        return token

    async def aclose(self) -> None:
        self._uvicorn.should_exit = True
        await self._serving

    async def _serve(self) -> None:
        with self._socket:
            async with self._sessions.run():
                await self._uvicorn.serve([self._socket])

    def _proxy(self, request: Any) -> ToolProxy | None:
        return self._proxies.get(request.headers.get("authorization", "").partition(" ")[2])

    async def _guarded(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._proxy(Request(scope)) is None:
            refusal = PlainTextResponse("Send the task's token as a Bearer token.", 401)
            await refusal(scope, receive, send)
        else:
            await self._sessions.handle_request(scope, receive, send)

    async def _list(self, context: Any, params: Any) -> types.ListToolsResult:
        specs = (self._proxy(context.request) or ToolProxy()).specs
        tools = [
            types.Tool(name=s["name"], description=s["description"], input_schema=s["schema"])
            for s in specs
        ]
        return types.ListToolsResult(tools=tools)

    async def _call(
        self, context: Any, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        proxy = self._proxy(context.request) or ToolProxy()
        text, failed = await proxy.call(params.name, params.arguments or {})
        return types.CallToolResult(
            content=[types.TextContent(type="text", text=text)], is_error=failed
        )
