"""Refusing requests from other web pages, which can reach loopback through the user's browser."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from staghunt.viewer.pages import error_page

_HEADERS = [
    (b"content-security-policy", b"frame-ancestors 'none'"),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
]


class OwnOriginOnly:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        self._hosts = {f"{name}:{port}" for name in ("127.0.0.1", "localhost")}
        self._refusal = error_page(
            403, "Open the address that was printed.", f"http://127.0.0.1:{port}/", live=False
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        headers = Headers(scope=scope)
        own_origin = f"http://{headers.get('host')}"
        # Only a request that changes nothing may leave out its origin.
        only_reads = scope.get("method") in {"GET", "HEAD"}
        origin = headers.get("origin", own_origin if only_reads else None)
        allowed = headers.get("host") in self._hosts and origin == own_origin
        app = self._app if allowed else self._refusal
        await app(scope, receive, guarded)
