"""Reading function schemas, as OpenAI's two APIs, Anthropic's and MCP write them."""

import logging
from collections.abc import Iterator, Sequence
from functools import partial

from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.environments.importing.tool_list import ListedTool

log = logging.getLogger(__name__)

_SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema")
_OTHER_MAPPINGS = {"annotations", "cache_control", "execution", "outputSchema", "_meta"}


def read_functions(values: Sequence[Json], source: str) -> list[ListedTool]:
    """Each value is a tool, a list of tools, or a request or a tools/list result that has one."""
    last = _unwrapped(values[-1]) if values else None
    if isinstance(last, dict) and last.get("nextCursor"):
        log.warning("%s ends with a nextCursor, so the server has more tools than these.", source)
    entries = [entry for value in values for entry in _entries(_unwrapped(value))]
    return [
        tool
        for number, entry in enumerate(entries, start=1)
        for tool in _function(entry, f"{source}, tool {number}")
    ]


def _unwrapped(value: Json) -> Json:
    """A saved result may still be inside its JSON-RPC response."""
    return value.get("result", value) if isinstance(value, dict) else value


def _entries(value: Json) -> list[Json]:
    if isinstance(value, dict):
        value = value.get("tools", value.get("functions", value))
    return value if isinstance(value, list) else [value]


def _function(entry: Json, place: str) -> Iterator[ListedTool]:
    if isinstance(entry, dict) and isinstance(entry.get("function"), dict):
        entry = entry["function"]
    fields = entry if isinstance(entry, dict) else {}
    schemas = [fields[key] for key in _SCHEMA_KEYS if fields.get(key) is not None]
    if not schemas and fields.get("type", "function") not in ("function", "object"):
        log.warning("%s is of the type %s, and no function. It is left out.", place, fields["type"])
        return
    name, description = fields.get("name"), fields.get("description") or ""
    if not (isinstance(name, str) and name.strip() and isinstance(description, str)):
        raise InputError(
            f"{place}: expected a `name` and a `description` as text. "
            "Give a list of function schemas, a tools/list result, or an OpenAPI file."
        )
    strays = [key for key in fields if isinstance(fields[key], dict) and key not in _OTHER_MAPPINGS]
    if strays and not schemas:
        # To read it as a tool with no arguments would hide them from the agent.
        raise InputError(f"{place}: `{strays[0]}` is unknown. Name its schema `parameters`.")
    yield ListedTool(name, description, partial(_arguments, schemas[0] if schemas else {}))


def _arguments(schema: Json) -> Json:
    """The APIs let a function leave out its schema or the schema's type, but MCP needs both."""
    if schema == {}:
        return {"type": "object", "properties": {}}
    if isinstance(schema, dict) and "type" not in schema:
        return {"type": "object", **schema}
    return schema
