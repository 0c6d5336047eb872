"""Cases that are ready to play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from staghunt.core.identity import digest
from staghunt.core.messages import tool_json
from staghunt.environments.catalogue import CONVERSATION_ENVIRONMENTS, ENVIRONMENTS
from staghunt.environments.mocks.file import is_mock
from staghunt.environments.sandbox.pool import Sandbox, SandboxPool
from staghunt.environments.sandbox.requests import EnvironmentSource
from staghunt.environments.spec import EnvironmentSpec, TaskSpec
from staghunt.files.documents import read_json
from staghunt.files.text import read_text
from staghunt.suites.tools.case import Case

OWN_ENVIRONMENTS = (ENVIRONMENTS, CONVERSATION_ENVIRONMENTS)


@dataclass(frozen=True)
class ToolData:
    convention: Literal["typed", "official"]
    cases: Sequence[Case]
    places: Mapping[str, str]
    """Where each case was written, by id."""
    sources: Mapping[str, Path]
    """The file of each environment that has one: its Python code, or its tools in YAML."""
    warnings: Sequence[str] = ()

    @cached_property
    def code(self) -> dict[str, str]:
        """Each Python file's hash. A built-in one has a fixed id, so its file can change."""
        ids = read_json(ENVIRONMENTS / "ids.json")
        return {
            name: ids.get(name, name) if self.is_built_in(name) else digest(read_text(path))
            for name, path in self.sources.items()
            if not is_mock(path)
        }

    def is_built_in(self, environment: str) -> bool:
        return environment in self.sources and self.sources[environment].parent in OWN_ENVIRONMENTS

    def is_mock(self, environment: str) -> bool:
        return environment in self.sources and is_mock(self.sources[environment])

    @property
    def hash(self) -> str:
        return digest(sorted(case.content for case in self.cases), self.code)

    def code_of(self, case: Case) -> list[str | None]:
        """A mock has no code. Its hash covers the tools that the case offers, in any layout."""
        return [
            digest([*map(tool_json, environment.tools)])
            if self.is_mock(environment.name)
            else self.code.get(environment.name)
            for task in case.tasks
            for environment in task.with_tools
        ]

    def sandbox(self, task: TaskSpec, pool: SandboxPool, seed: str = "") -> Sandbox:
        return pool.sandbox([*map(self._source, task.with_tools)], seed)

    def _source(self, environment: EnvironmentSpec) -> EnvironmentSource:
        source = EnvironmentSource(
            convention=self.convention,
            source=str(self.sources[environment.name]),
            name=environment.name,
            state=environment.state,
        )
        if self.is_mock(environment.name):
            source["convention"] = "mock"
            source["schemas"] = {tool.name: tool.schema for tool in environment.tools}
        return source
