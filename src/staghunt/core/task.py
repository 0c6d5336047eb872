"""The task and the tools that a user's own Python agent receives."""

import inspect
import keyword
from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal, Protocol, cast
from uuid import uuid4

from staghunt.core.schemas import inlined

_TYPES = {
    "string": str,
    "integer": int,
    "number": float,
    "boolean": bool,
    "object": dict,
    "array": list,
    "null": type(None),
}


class Tool(Protocol):
    """A plain function that takes keyword arguments, and returns the tool's result as text."""

    name: str
    description: str
    schema: dict[str, Any]

    def __call__(self, **arguments: Any) -> str: ...


@dataclass(frozen=True)
class ModelAccess:
    """Where an agent calls its model, so that staghunt records and prices the calls."""

    base_url: str
    api_key: str = field(repr=False)
    name: str


@dataclass(frozen=True)
class Task:
    messages: list[dict[str, Any]]
    """The conversation, in the format of the Chat Completions API."""
    tools: dict[str, Tool]
    model: ModelAccess | None = None
    """Set if the run has `--agent-model`."""
    log: Callable[[object], None] = field(default=lambda text: None, repr=False, compare=False)
    """Adds a step to the transcript, such as a guardrail's veto. No rule or judge reads it."""
    conversation: str = field(default_factory=lambda: str(uuid4()), compare=False)
    """A random id that all the turns of one seat in one episode share."""


Caller = Callable[[str, dict[str, Any]], str]


def task_of(given: Mapping[str, Any], call: Caller, log: Callable[[str], None]) -> Task:
    """`given` has the `messages`, the `tools`, the `model` and the `conversation`, as JSON."""
    return Task(
        list(given["messages"]),
        {spec["name"]: _tool(spec, call) for spec in given["tools"]},
        ModelAccess(**given["model"]) if given["model"] else None,
        lambda text: log(str(text)),
        given["conversation"],
    )


def _tool(spec: Mapping[str, Any], call: Caller) -> Tool:
    whole = inlined(spec["schema"])  # An argument's schema must stand alone in its annotation.
    properties, required = whole.get("properties", {}), whole.get("required", ())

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
            annotation=_annotation(schema, required=name in required),
            default=inspect.Parameter.empty if name in required else _default(schema),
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


def _default(schema: Any) -> Any:
    return schema.get("default") if isinstance(schema, Mapping) else None


@dataclass(frozen=True, eq=False)
class _Schema:
    """In an annotation, this has pydantic show an argument's own schema, and not derive one."""

    schema: Mapping[str, Any]

    def __get_pydantic_json_schema__(self, core_schema: object, handler: object) -> dict[str, Any]:
        return deepcopy(dict(self.schema))


def _annotation(schema: Any, *, required: bool) -> Any:
    """Frameworks build a tool's schema from its signature, so that must hold all of it."""
    if not isinstance(schema, Mapping):
        return Any
    hint = _type_hint(schema) if required else _type_hint(schema) | None
    description = [schema["description"]] if schema.get("description") else []
    return Annotated[(hint, *description, _Schema(schema))]


def _type_hint(schema: Any) -> Any:
    if not isinstance(schema, Mapping):
        return Any
    choices = schema.get("enum") or ([schema["const"]] if "const" in schema else [])
    if choices and all(isinstance(choice, str | int | None) for choice in choices):
        return Literal[tuple(choices)]
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return reduce(or_, map(_type_hint, options))
    kinds = schema.get("type")
    if isinstance(kinds, list) and kinds:
        return reduce(or_, (_type_hint({**schema, "type": kind}) for kind in kinds))
    kind = _TYPES.get(str(kinds), Any)
    return list[_type_hint(schema.get("items"))] if kind is list else kind  # type: ignore[misc]
