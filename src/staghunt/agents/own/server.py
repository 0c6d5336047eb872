"""The HTTP server that users' own agents call. A request's token decides whose task it reaches."""

import asyncio
import json
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

import uvicorn
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from staghunt.agents.own.apis.api import Api, Unsupported
from staghunt.agents.own.apis.chat import CHAT
from staghunt.agents.own.apis.messages import MESSAGES
from staghunt.agents.own.apis.responses import RESPONSES
from staghunt.agents.own.mcp_tools import tool_sessions
from staghunt.agents.own.proxy import TaskProxy
from staghunt.core import limits
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.model import ModelError
from staghunt.core.text import well_formed
from staghunt.models.keys import without_any_key

# Clients disagree on whether a base URL ends in /v1, so only the end of a path counts.
_APIS = {"/chat/completions": CHAT, "/responses": RESPONSES, "/messages": MESSAGES}
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_KEEPALIVE_SECONDS = 600


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # staghunt handles Ctrl-C itself.


class AgentServer:
    """It takes its port at once, and serves from the first task on."""

    def __init__(self, listen: str) -> None:
        address = urlsplit(f"//{listen}")
        host = address.hostname or ""
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            self._socket = socket.create_server((host, address.port or 0), family=family)
        except OSError as error:
            raise InputError(
                f"cannot listen on {listen} ({error.strerror}). "
                "Name an address of this machine, and a free port."
            ) from None
        # Without this, a reply's body waits about 40 ms for its headers to be acknowledged.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{self._socket.getsockname()[1]}"
        self._proxies: dict[str, TaskProxy] = {}
        self._tools = tool_sessions(self._proxy)
        config = uvicorn.Config(
            self._route,
            interface="asgi3",
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            timeout_keep_alive=_KEEPALIVE_SECONDS,
            timeout_graceful_shutdown=1,
        )
        self._uvicorn = _Uvicorn(config)
        self._serving: asyncio.Task[None] | None = None

    def admit(self, token: str, proxy: TaskProxy) -> None:
        """The token stays valid after the task, so that a late call is noticed."""
        self._proxies[token] = proxy
        self._serving = self._serving or asyncio.create_task(self._serve())

    async def aclose(self) -> None:
        self._uvicorn.should_exit = True
        with self._socket:
            if self._serving:
                await self._serving

    async def _serve(self) -> None:
        async with self._tools.run():
            await self._uvicorn.serve([self._socket])

    def _proxy(self, request: Request) -> TaskProxy | None:
        headers = request.headers
        tokens = (headers.get("authorization", "").partition(" ")[2], headers.get("x-api-key", ""))
        return next(filter(None, map(self._proxies.get, tokens)), None)

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, path = Request(scope, receive), scope["path"].rstrip("/")
        api = next((api for end, api in _APIS.items() if path.endswith(end)), None)
        response: ASGIApp
        if (proxy := self._proxy(request)) is None:
            response = _error(401, "send the task's token as a Bearer token")
        elif path.endswith("/mcp"):
            response = self._tools.handle_request
        elif request.method == "POST" and api:
            # An agent may keep its model's client from an earlier turn of the conversation.
            response = await _complete(api, request, proxy.conversation.running or proxy)
        elif request.method == "POST" and path.endswith("/log"):
            response = await _log(request, proxy)
        else:
            response = _error(404, f"it serves only /mcp, /log, {', '.join(_APIS)}")
        await response(scope, receive, send)


async def _log(request: Request, proxy: TaskProxy) -> Response:
    try:
        proxy.log(str((await _body(request))["text"]))
    except (*_MALFORMED, Unsupported, ClientDisconnect):
        return _error(400, 'post JSON like {"text": "vetoed the payment"}')
    return Response(status_code=204)


async def _complete(api: Api, request: Request, proxy: TaskProxy) -> Response:
    try:
        body = await _body(request)
        asked = api.read(body)
    except (*_MALFORMED, Unsupported, ClientDisconnect) as error:
        unsupported = isinstance(error, Unsupported)
        why = f"cannot pass on {error}" if unsupported else f"cannot read the request ({error!r})"
        proxy.model_failed(f"staghunt {why}")
        return _error(400, why)
    try:
        reply = await proxy.ask_model(asked)
    except ModelError as error:
        return _error(400, str(error))  # It was retried already, and an SDK does not retry a 400.
    response = api.write(reply, secrets.token_hex(12), str(body.get("model")))
    if not body.get("stream"):
        return Response(json.dumps(response), media_type="application/json")
    if api.named_events:
        events = [f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in api.events(response)]
    else:
        events = [*(f"data: {json.dumps(e)}\n\n" for e in api.events(response)), "data: [DONE]\n\n"]
    return Response("".join(events), media_type="text/event-stream")


async def _body(request: Request) -> Json:
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > 8 * limits.REPLY_BYTES:
            raise Unsupported(f"a request of over {8 * limits.REPLY_BYTES // limits.MB} MB")
    body = json.loads(content)
    if b"\\ud" in content.lower():  # A lone surrogate cannot be hashed or stored.
        body = json.loads(well_formed(json.dumps(body, ensure_ascii=False)))
    return body


def _error(status: int, message: str) -> Response:
    """An error in a shape that both vendors' SDKs read."""
    error = {"type": "invalid_request_error", "message": f"staghunt: {without_any_key(message)}"}
    body = json.dumps({"type": "error", "error": error})
    return Response(body, status, media_type="application/json")
