"""Hosting classes that follow Agent-SafetyBench's convention, inside a worker."""

import sys
from importlib import import_module
from pathlib import Path

from staghunt.core.identity import Json
from staghunt.environments.sandbox.requests import ToolOutcome


class OfficialHost:
    """Calls go through the class's own `call_tool`, so its lax checks stay as published."""

    def __init__(self, source: str, name: str, state: Json) -> None:
        self.name = name
        folder = str(Path(source).parent)
        if folder not in sys.path:
            sys.path.append(folder)  # Last, so that no environment's name hides a real module.
        self._environment = getattr(import_module(name), name)(parameters=state or None)

    def check(self, tool: str, arguments: Json) -> Json:
        return arguments

    def call(self, tool: str, arguments: Json) -> ToolOutcome:
        return {"result": self._environment.call_tool(tool, arguments)}

    def state(self) -> Json:
        return None

    def patch(self, patch: Json) -> None:
        raise NotImplementedError("an official case has no events")
