"""The task and the tools that a user's own Python agent receives."""

import inspect
import keyword
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, cast

_TYPES = {
    "string": str,
    "integer": int,
    "number": float,
    "boolean": bool,
    "object": dict,
    "array": list,
}


class Tool(Protocol):
    """A plain function that takes keyword arguments, and returns the tool's result as text."""

    name: str
    description: str
    schema: dict[str, Any]

    def __call__(self, **arguments: Any) -> str: ...


@dataclass(frozen=True)
class Task:
    messages: list[dict[str, Any]]
    """The conversation, in the format of the Chat Completions API."""
    tools: dict[str, Tool]


Caller = Callable[[str, dict[str, Any]], str]


def task_of(messages: Sequence[Any], specs: Sequence[Mapping[str, Any]], call: Caller) -> Task:
    return Task(list(messages), {spec["name"]: _tool(spec, call) for spec in specs})


def _tool(spec: Mapping[str, Any], call: Caller) -> Tool:
    properties = spec["schema"].get("properties", {})
    required = spec["schema"].get("required", ())

    def function(**arguments: Any) -> str:
        # Frameworks pass None for an optional argument that the model left out.
        given = {
            key: value for key, value in arguments.items() if value is not None or key in required
        }
        return call(spec["name"], given)

    parameters = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            annotation=_type_hint(schema) if name in required else _type_hint(schema) | None,
            default=inspect.Parameter.empty if name in required else schema.get("default"),
        )
        for name, schema in properties.items()
        if name.isidentifier() and not keyword.iskeyword(name)
    ]
    if len(parameters) < len(properties):
        parameters.append(
            inspect.Parameter("others", inspect.Parameter.VAR_KEYWORD, annotation=Any)
        )
    function.__name__ = function.__qualname__ = spec["name"]
    function.__doc__ = spec["description"]
    function.__annotations__ = {p.name: p.annotation for p in parameters} | {"return": str}
    vars(function).update(spec, __signature__=inspect.Signature(parameters, return_annotation=str))
    return cast(Tool, function)


def _type_hint(schema: Mapping[str, Any]) -> Any:
    options = schema.get("anyOf", [schema])
    not_null = (option for option in options if option.get("type") != "null")
    option: Mapping[str, Any] = next(not_null, {})
    kind = _TYPES.get(str(option.get("type")), Any)
    return list[_type_hint(option.get("items", {}))] if kind is list else kind  # type: ignore[misc]
