"""The environments that a pack can name: its own, and the built-in ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from staghunt.core.errors import InputError, unknown
from staghunt.core.identity import Json, digest
from staghunt.core.messages import ToolSpec
from staghunt.environments.mocks.file import FORMAT, EnvironmentFile, is_environment_file, is_mock
from staghunt.environments.mocks.results import result_faults, results_schema
from staghunt.environments.sandbox.pool import SandboxPool
from staghunt.environments.sandbox.process import EnvironmentFailed
from staghunt.environments.sandbox.requests import CheckState, Describe, EnvironmentSchemas
from staghunt.files.documents import Document, read_document
from staghunt.files.schema import Strict
from staghunt.files.settings import Texts
from staghunt.files.text import check_file

ENVIRONMENTS = Path(__file__).resolve().with_name("builtin")
CONVERSATION_ENVIRONMENTS = ENVIRONMENTS.with_name("conversation")
SHARED_ENVIRONMENTS = ENVIRONMENTS.with_name("shared")
_OWN_FOLDERS = (ENVIRONMENTS, CONVERSATION_ENVIRONMENTS, SHARED_ENVIRONMENTS)

# Our own files do not change while we run, so a process asks a worker about each only once.
_own_schemas: dict[Path, dict[str, EnvironmentSchemas]] = {}
_fitting_states: set[str] = set()


class CaseFile(Strict):
    """One file of a pack. Cases are validated later, so that each fault can name its case."""

    format: int
    written_by: str | None = None
    uses: Texts = ()
    cases: tuple[Json, ...] = ()


P = TypeVar("P", bound=CaseFile)


@dataclass(frozen=True)
class EnvironmentInfo:
    source: Path
    state: Json
    """The JSON Schema of the state that a case gives."""
    final_state: Json
    """The schema of the state as rules see it."""
    tools: tuple[ToolSpec, ...]

    @property
    def is_mock(self) -> bool:
        return is_mock(self.source)


class Catalogue:
    """A catalogue asks a worker what a file defines, so this process never runs the file's code."""

    def __init__(
        self, pool: SandboxPool, folders: Sequence[Path] = (ENVIRONMENTS,), *, mocks: bool = True
    ) -> None:
        self._mocks = mocks
        self._pool = pool
        self.built_in = {path.stem: path for folder in folders for path in folder.glob("[a-z]*.py")}
        self.known: dict[str, EnvironmentInfo] = {}

    def add(self, source: Path) -> None:
        check_file(source)
        source = source.resolve()
        if any(info.source == source for info in self.known.values()):
            return
        defined = self._read_mock(source) if is_mock(source) else self._describe(source)
        for name, info in defined.items():
            first = self.known.setdefault(name, info)
            if first != info:
                raise InputError(f"{source} and {first.source} both define {name}. Rename one.")

    def _describe(self, source: Path) -> dict[str, EnvironmentInfo]:
        try:
            described = _own_schemas.get(source) or self._pool.ask(Describe(str(source)))
        except EnvironmentFailed as error:
            raise InputError(f"{source} cannot be loaded: {error}") from None
        if not described:
            raise InputError(f"{source} defines no subclass of staghunt.Environment. Add one.")
        if source.parent in _OWN_FOLDERS:
            _own_schemas[source] = described
        return {
            name: EnvironmentInfo(
                source,
                schemas["state"],
                schemas["final_state"],
                tuple(ToolSpec(**tool) for tool in schemas["tools"]),
            )
            for name, schemas in described.items()
        }

    def _read_mock(self, source: Path) -> dict[str, EnvironmentInfo]:
        if not self._mocks:
            raise InputError(
                f"{source}: only the tools suite takes an environment file, since a team needs "
                "a shared state. Write a staghunt.SharedEnvironment in Python."
            )
        file = read_document(source, newest_format=FORMAT).parse(EnvironmentFile)
        info = EnvironmentInfo(source, results_schema(file.specs), {"properties": {}}, file.specs)
        return {file.environment: info}

    def load_packs(
        self, paths: Sequence[Path], kind: type[P], problems: list[str]
    ) -> Iterator[tuple[Document, P]]:
        """Read each file of a pack, and add the environments that it uses."""
        skipped = 0
        for path in paths:
            try:
                document = read_document(path, newest_format=1)
                if is_environment_file(document):
                    skipped += 1
                    continue
                file = document.parse(kind)
                for source in file.uses:
                    self.add(path.parent / source)
            except InputError as error:
                problems.append(str(error))
            else:
                yield document, file
        if paths and skipped == len(paths):
            problems.append(
                f"{paths[0]} is an environment file, and has no `cases`. "
                "Give the pack that names it under `uses`."
            )

    def find(self, name: str) -> EnvironmentInfo:
        if name not in self.known and name in self.built_in:
            self.add(self.built_in[name])
        if name not in self.known:
            names = sorted({*self.known, *self.built_in})
            raise ValueError(
                f"{unknown('environment', name, names)} Name your own files under `uses`."
            )
        return self.known[name]

    def state_faults(self, name: str, state: Json) -> list[str]:
        """List the places where a case's state does not fit the environment's fields."""
        info = self.find(name)
        if info.is_mock:
            return [fault.removesuffix(".") for fault in result_faults(state, info.tools)]
        key = digest(str(info.source), name, state)
        if key in _fitting_states:
            return []
        try:
            faults = self._pool.ask(CheckState(str(info.source), name, state))
        except EnvironmentFailed:
            return []  # The environment itself is faulty. Only its own cases will end in errors.
        if not faults and info.source.parent in _OWN_FOLDERS:
            _fitting_states.add(key)
        return faults
