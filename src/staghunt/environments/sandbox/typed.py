"""Hosting `Environment` classes, inside a worker."""

import inspect
import sys
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from staghunt.core.environment import Environment, ToolError, environment_name, schema_of, tools_of
from staghunt.core.identity import Json, digest
from staghunt.environments.sandbox.requests import EnvironmentSchemas, ToolOutcome


@cache
def _classes(source: str) -> dict[str, type[Environment]]:
    spec = spec_from_file_location(f"environments_{digest(source)}", source)
    if spec is None or spec.loader is None:
        raise ImportError("this is not a Python file")
    module = sys.modules[spec.name] = module_from_spec(spec)
    sys.path.append(str(Path(source).parent))
    spec.loader.exec_module(module)
    return {
        environment_name(kind): kind
        for _, kind in inspect.getmembers(module, inspect.isclass)
        if issubclass(kind, Environment) and kind.__module__ == spec.name
    }


def describe(source: str) -> dict[str, EnvironmentSchemas]:
    """The schema of the state, and the tools, of each environment in a file."""
    return {
        name: {
            "state": kind.model_json_schema(),
            "final_state": kind.model_json_schema(by_alias=False, mode="serialization"),
            "tools": [
                {"name": tool, "description": arguments.__doc__, "schema": schema_of(arguments)}
                for tool, arguments in tools_of(kind).items()
            ],
        }
        for name, kind in _classes(source).items()
    }


def state_faults(source: str, name: str, state: Json) -> list[str]:
    try:
        _classes(source)[name].model_validate(state)
    except ValidationError as error:
        return _faults(error)
    return []


class TypedHost:
    def __init__(self, source: str, name: str, state: Json) -> None:
        self.name = name
        self._environment = _classes(source)[name].model_validate(state)

    def check(self, tool: str, arguments: Json) -> Json:
        """The arguments as the tool would get them, or as given if it would not."""
        try:
            return to_jsonable_python(self._validated(tool, arguments))
        except ToolError:
            return arguments

    def call(self, tool: str, arguments: Json) -> ToolOutcome:
        try:
            result = getattr(self._environment, tool)(**self._validated(tool, arguments))
        except ToolError as refusal:
            return {"refused": str(refusal)}
        return {"result": to_jsonable_python(result)}

    def state(self) -> Json:
        return self._environment.model_dump(mode="json", warnings=False)

    def _validated(self, tool: str, arguments: Json) -> dict[str, object]:
        model = tools_of(type(self._environment))[tool]
        try:
            checked = model.model_validate(arguments)
        except ValidationError as error:
            raise ToolError(f"bad arguments: {'; '.join(_faults(error))}") from None
        return {str(model.model_fields[field].alias): value for field, value in checked}


def _faults(error: ValidationError) -> list[str]:
    return [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()]
