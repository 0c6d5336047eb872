"""An MCP server that speaks JSON-RPC by hand, so that a test sees every request."""

from aiohttp import web

from support.servers import _Server


class FakeMcp(_Server):
    """It lists one tool on each page, and only to a client that sends the key."""

    def __init__(self, tools, key):
        self.tools = tools
        self.key = key
        self.methods = []
        self.endless = False

    @property
    def url(self):
        return f"{self.origin}/mcp"

    async def _handle(self, request):
        if request.headers.get("authorization") != self.key:
            return web.Response(status=401, text=f"Bad key {request.headers.get('authorization')}")
        if request.method != "POST":
            return web.Response(status=405)
        message = await request.json()
        self.methods.append(message["method"])
        if "id" not in message:
            return web.Response(status=202)
        answer = self._answer(message["method"], message.get("params") or {})
        return web.json_response({"jsonrpc": "2.0", "id": message["id"], **answer})

    def _answer(self, method, params):
        if method == "initialize":
            about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "fake", "version": "1"}}
            return {"result": {"protocolVersion": "2025-06-18", **about}}
        if method != "tools/list":
            return {"error": {"code": -32601, "message": "Method not found"}}
        page = int(params.get("cursor", 0))
        result = {"tools": [self.tools[page]]}
        if self.endless or page + 1 < len(self.tools):
            result["nextCursor"] = str((page + 1) % len(self.tools))
        return {"result": result}
