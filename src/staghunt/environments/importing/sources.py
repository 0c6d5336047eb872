"""Reading tools from a file or from a live MCP server."""

from collections.abc import Sequence
from pathlib import Path

from staghunt.core.errors import InputError
from staghunt.core.messages import ToolSpec
from staghunt.environments.importing.functions import read_functions
from staghunt.environments.importing.openapi import is_openapi, read_openapi
from staghunt.environments.importing.tool_list import picked
from staghunt.files.documents import read_values


def tools_of_file(path: Path, patterns: Sequence[str]) -> list[ToolSpec]:
    if str(path).lower().startswith(("http:", "https:")):
        raise InputError("--file takes no URL. Download the file, or give --mcp for an MCP server.")
    values, source = read_values(path), str(path)
    if values and is_openapi(values[0]):
        return picked(read_openapi(values[0], source), patterns, source)
    return picked(read_functions(values, source), patterns, source)


def tools_of_server(server: str, headers: Sequence[str], patterns: Sequence[str]) -> list[ToolSpec]:
    from staghunt.environments.importing import mcp_server  # The SDK is slow to import.

    if headers and not mcp_server.is_url(server):
        raise InputError("--header is for a URL. A command gets your environment variables.")
    listed = mcp_server.list_tools(server, mcp_server.headers_from(headers))
    source = "the MCP server"
    return picked(read_functions(listed, source), patterns, source)
