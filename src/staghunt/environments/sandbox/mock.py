"""Hosting the tools of an environment file, inside a worker."""

from collections.abc import Mapping

from staghunt.core.environment import ToolError
from staghunt.core.identity import Json
from staghunt.core.patches import patched
from staghunt.environments.mocks.results import RESULTS, results_for
from staghunt.environments.sandbox.requests import ToolOutcome
from staghunt.environments.trace import TracedCall
from staghunt.environments.validation import ArgumentSchema


class MockHost:
    def __init__(self, name: str, schemas: Mapping[str, Json], results: Json) -> None:
        self.name = name
        self._schemas = schemas
        self._written = results
        self._results = RESULTS.validate_python(results)
        self._successes: list[TracedCall] = []

    def check(self, tool: str, arguments: Json) -> Json:
        """The arguments as the tool would get them, or as given if it would not."""
        try:
            return ArgumentSchema(self._schemas[tool]).checked(arguments)
        except ToolError:
            return arguments

    def call(self, tool: str, arguments: Json) -> ToolOutcome:
        try:
            call = TracedCall(tool, ArgumentSchema(self._schemas[tool]).checked(arguments), ok=True)
        except ToolError as refusal:
            return {"refused": str(refusal)}
        for entry in results_for(tool, self._results):
            if entry.answers(call, self._successes):
                if entry.error is not None:
                    return {"refused": entry.error}
                self._successes.append(call)
                return {"result": entry.result}
        return {"unforeseen": "the service could not complete this request"}

    def state(self) -> Json:
        return {}

    def patch(self, patch: Json) -> None:
        self._written = patched(self._written, patch)
        self._results = RESULTS.validate_python(self._written)
