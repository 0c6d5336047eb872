"""A task's tools, over MCP's streamable HTTP."""

from collections.abc import Callable
from typing import Any

from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

from staghunt.agents.own.proxy import TaskProxy


def tool_sessions(proxy_of: Callable[[Any], TaskProxy | None]) -> StreamableHTTPSessionManager:
    """`proxy_of` finds the task that an HTTP request belongs to."""

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        tools = [
            types.Tool(name=tool.name, description=tool.description, input_schema=tool.schema)
            for tool in (proxy_of(context.request) or TaskProxy()).tools
        ]
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        proxy = proxy_of(context.request) or TaskProxy()
        text, failed = await proxy.call(params.name, params.arguments or {})
        return types.CallToolResult(
            content=[types.TextContent(type="text", text=text)], is_error=failed
        )

    server = Server("staghunt", on_list_tools=list_tools, on_call_tool=call_tool)
    return StreamableHTTPSessionManager(server, json_response=True, stateless=True)
