"""Cases that are ready to play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from staghunt.core.identity import digest
from staghunt.environments.catalogue import ENVIRONMENTS
from staghunt.environments.sandbox.pool import Sandbox, SandboxPool
from staghunt.environments.sandbox.requests import EnvironmentSource
from staghunt.environments.spec import TaskSpec
from staghunt.files.documents import read_json
from staghunt.files.text import read_text
from staghunt.suites.tools.case import Case


@dataclass(frozen=True)
class ToolData:
    convention: Literal["typed", "official"]
    cases: Sequence[Case]
    places: Mapping[str, str]
    """Where each case was written, by id."""
    sources: Mapping[str, Path]
    """The Python file of each environment whose code is available."""
    warnings: Sequence[str] = ()

    @cached_property
    def code(self) -> dict[str, str]:
        """Each environment's file hash. A built-in one has a fixed id, so its file can change."""
        ids = read_json(ENVIRONMENTS / "ids.json")
        return {
            name: ids.get(name, name) if self.is_built_in(name) else digest(read_text(path))
            for name, path in self.sources.items()
        }

    def is_built_in(self, environment: str) -> bool:
        return environment in self.sources and self.sources[environment].parent == ENVIRONMENTS

    @property
    def hash(self) -> str:
        return digest(sorted(case.content for case in self.cases), self.code)

    def code_of(self, case: Case) -> list[str | None]:
        return [
            self.code.get(environment.name)
            for task in case.tasks
            for environment in task.with_tools
        ]

    def sandbox(self, task: TaskSpec, pool: SandboxPool, seed: str = "") -> Sandbox:
        sources = [
            EnvironmentSource(
                convention=self.convention,
                source=str(self.sources[environment.name]),
                name=environment.name,
                state=environment.state,
            )
            for environment in task.with_tools
        ]
        return pool.sandbox(sources, seed)
