"""Hosting `Environment` classes, inside a worker."""

import inspect
import sys
from dataclasses import dataclass
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Self

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from staghunt.core.environment import (
    Environment,
    ToolError,
    checked_arguments,
    environment_name,
    faults_in,
    specs_of,
)
from staghunt.core.identity import Json, digest
from staghunt.core.messages import tool_json
from staghunt.core.patches import patched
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
            "tools": [tool_json(tool) for tool in specs_of(kind)],
        }
        for name, kind in _classes(source).items()
    }


def state_faults(source: str, name: str, state: Json) -> list[str]:
    try:
        _classes(source)[name].model_validate(state)
    except ValidationError as error:
        return faults_in(error)
    return []


@dataclass
class TypedHost:
    name: str
    environment: Environment

    @classmethod
    def load(cls, source: str, name: str, state: Json) -> Self:
        return cls(name, _classes(source)[name].model_validate(state))

    def check(self, tool: str, arguments: Json) -> Json:
        """The arguments as the tool would get them, or as given if it would not."""
        try:
            return to_jsonable_python(checked_arguments(type(self.environment), tool, arguments))
        except ToolError:
            return arguments

    def call(self, tool: str, arguments: Json) -> ToolOutcome:
        try:
            checked = checked_arguments(type(self.environment), tool, arguments)
            result = getattr(self.environment, tool)(**checked)
        except ToolError as refusal:
            return {"refused": str(refusal)}
        return {"result": to_jsonable_python(result)}

    def state(self) -> Json:
        return self.environment.model_dump(mode="json", warnings=False)

    def patch(self, patch: Json) -> None:
        state = self.environment.model_dump(mode="json", by_alias=True, round_trip=True)
        changed = type(self.environment).model_validate(patched(state, patch))
        for name, value in changed:  # The instance stays, and with it any private attributes.
            setattr(self.environment, name, value)
