"""The environments that a pack can name: its own, and the built-in ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from staghunt.core.errors import InputError, unknown
from staghunt.core.identity import Json
from staghunt.core.messages import ToolSpec
from staghunt.environments.sandbox.pool import SandboxPool
from staghunt.environments.sandbox.process import EnvironmentFailed
from staghunt.environments.sandbox.requests import CheckState, Describe
from staghunt.files.documents import Document, read_document
from staghunt.files.schema import Strict
from staghunt.files.settings import Texts
from staghunt.files.text import check_file

ENVIRONMENTS = Path(__file__).resolve().with_name("builtin")
SHARED_ENVIRONMENTS = ENVIRONMENTS.with_name("shared")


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


class Catalogue:
    """A catalogue asks a worker what a file defines, so this process never runs the file's code."""

    def __init__(self, pool: SandboxPool, folders: Sequence[Path] = (ENVIRONMENTS,)) -> None:
        self._pool = pool
        self.built_in = {path.stem: path for folder in folders for path in folder.glob("[a-z]*.py")}
        self.known: dict[str, EnvironmentInfo] = {}

    def add(self, source: Path) -> None:
        check_file(source)
        source = source.resolve()
        try:
            described = self._pool.ask(Describe(str(source)))
        except EnvironmentFailed as error:
            raise InputError(f"{source} cannot be loaded: {error}") from None
        if not described:
            raise InputError(f"{source} defines no subclass of staghunt.Environment. Add one.")
        for name, schemas in described.items():
            tools = tuple(ToolSpec(**tool) for tool in schemas["tools"])
            info = EnvironmentInfo(source, schemas["state"], schemas["final_state"], tools)
            first = self.known.setdefault(name, info)
            if first != info:
                raise InputError(f"{source} and {first.source} both define {name}. Rename one.")

    def load_packs(
        self, paths: Sequence[Path], kind: type[P], problems: list[str]
    ) -> Iterator[tuple[Document, P]]:
        """Read each file of a pack, and add the environments that it uses."""
        for path in paths:
            try:
                document = read_document(path, newest_format=1)
                file = document.parse(kind)
                for source in file.uses:
                    self.add(path.parent / source)
            except InputError as error:
                problems.append(str(error))
            else:
                yield document, file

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
        source = str(self.find(name).source)
        try:
            return self._pool.ask(CheckState(source, name, state))
        except EnvironmentFailed:
            return []  # The environment itself is faulty. Only its own cases will end in errors.
