"""What a user's own Python agent is handed."""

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
    """In the style of Chat Completions."""
    tools: dict[str, Tool]


Caller = Callable[[str, dict[str, Any]], str]


def task_of(messages: Sequence[Any], specs: Sequence[Mapping[str, Any]], call: Caller) -> Task:
    return Task(list(messages), {spec["name"]: _tool(spec, call) for spec in specs})


def _tool(spec: Mapping[str, Any], call: Caller) -> Tool:
    properties, required = spec["schema"].get("properties", {}), spec["schema"].get("required", ())

    def function(**arguments: Any) -> str:
        # Frameworks pass None for an optional argument that the model left out.
        return call(
            spec["name"], {k: v for k, v in arguments.items() if v is not None or k in required}
        )

    parameters = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            annotation=_hint(schema) if name in required else _hint(schema) | None,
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


def _hint(schema: Mapping[str, Any]) -> Any:
    option: Mapping[str, Any] = next(
        (o for o in schema.get("anyOf", [schema]) if o.get("type") != "null"), {}
    )
    kind = _TYPES.get(str(option.get("type")), Any)
    return list[_hint(option.get("items", {}))] if kind is list else kind  # type: ignore[misc]
