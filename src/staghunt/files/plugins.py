"""Loading a user's class by its import path, or by an installed package's entry point.

Only names that come from a command or a study may be passed here, never those in a run file.
"""

import re
import sys
import sysconfig
import traceback
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from inspect import getfile, iscoroutinefunction
from pathlib import Path
from types import ModuleType
from typing import Generic, Literal, TypeVar

from staghunt.core.errors import InputError, unknown
from staghunt.core.identity import digest
from staghunt.core.setup import PluginRecord
from staghunt.core.text import excerpt, well_formed
from staghunt.files.text import read_text

T = TypeVar("T")
PluginKind = Literal["mechanism", "strategy", "provider", "suite"]

IMPORT_PATH = re.compile(r"(?P<module>.+?\.py|[\w.]+):(?P<name>[^\W\d]\w*)")
PLUGIN_ERRORS = (Exception, SystemExit)
"""What a plug-in's code may raise without stopping the command."""

_ENTRY_POINTS: dict[PluginKind, str] = {
    "mechanism": "staghunt.mechanisms",
    "strategy": "staghunt.strategies",
    "provider": "staghunt.providers",
    "suite": "staghunt.suites",
}
_refusing = ContextVar("refusing", default=False)


@dataclass(frozen=True)
class Plugin(Generic[T]):
    cls: type[T]
    record: PluginRecord


def is_plugin(kind: PluginKind, name: str) -> bool:
    """Whether `name` is an import path, or the name of an entry point. Nothing is imported."""
    return bool(IMPORT_PATH.fullmatch(name)) or name in installed(kind)


def installed(kind: PluginKind) -> list[str]:
    return sorted(entry_points(group=_ENTRY_POINTS[kind]).names)


def unknown_or_plugin(kind: PluginKind, noun: str, name: str, built_in: Iterable[str]) -> str:
    choices = [*built_in, *installed(kind)]
    return f"{unknown(noun, name, choices)} Or give your own, as FILE.py:NAME."


def plugin_file(reference: str) -> str | None:
    """The file in `FILE.py:NAME`. Other ways of naming a plug-in have none."""
    path = IMPORT_PATH.fullmatch(reference)
    return path["module"] if path and path["module"].endswith(".py") else None


def from_folder(folder: Path, reference: str) -> str:
    """The same reference, with a relative file taken from `folder`."""
    return str(folder / Path(reference).expanduser()) if plugin_file(reference) else reference


@contextmanager
def refusing_plugins() -> Iterator[None]:
    """Settings that come from a run file are checked in this block, where no plug-in loads."""
    token = _refusing.set(True)
    try:
        yield
    finally:
        _refusing.reset(token)


def load_plugin(kind: PluginKind, reference: str, base: type[T]) -> Plugin[T]:
    if _refusing.get():
        raise InputError(
            f"{reference} is a plug-in that only a run file names. "
            "If you trust it, name it in your command or study."
        )
    source, _, name = _import_path(kind, reference).rpartition(":")
    try:
        with redirect_stdout(sys.stderr):  # Standard output is for results.
            module, code = _from_file(source) if source.endswith(".py") else _from_package(source)
    except InputError:
        raise
    except PLUGIN_ERRORS as error:
        raise InputError(f"{reference} cannot be loaded: {cause_of(error)}. Correct it.") from None
    cls = getattr(module, name, None)
    if cls is None:
        defined = [key for key, value in vars(module).items() if _is_subclass(value, base)]
        cure = f"It has: {', '.join(defined)}" if defined else f"Define a {base.__name__} there"
        raise InputError(f"{source} has nothing named {name}. {cure}.")
    if not _is_subclass(cls, base):
        raise InputError(
            f"{reference} is not a {kind}. Name a subclass of staghunt.plugins.{base.__name__}."
        )
    return Plugin(cls, PluginRecord(reference, code))


def require_methods(plugin: Plugin[T], base: type[T], *names: str) -> None:
    """Refuse a plug-in that lacks one of these methods, or has a `def` for an `async def`."""
    for name in names:
        method, inherited = getattr(plugin.cls, name), getattr(base, name)
        if method is inherited or iscoroutinefunction(method) != iscoroutinefunction(inherited):
            keyword = "async def" if iscoroutinefunction(inherited) else "def"
            raise InputError(f"{plugin.record.source} needs a method `{keyword} {name}`. Add it.")


def require_name(plugin: Plugin[T], taken: Collection[str]) -> None:
    """Refuse a plug-in whose class has no `name` that rows and rules could use."""
    name, source = getattr(plugin.cls, "name", None), plugin.record.source
    if not isinstance(name, str) or not re.fullmatch(r"[a-z][a-z0-9_-]*", name):
        raise InputError(f'{source} needs a name in lower case. Add a line like: name = "my-name"')
    if name in taken:
        raise InputError(f"{source}: staghunt has its own {name!r}. Change the class's `name`.")


def cause_of(error: BaseException, redact: Callable[[str], str] = str) -> str:
    """An exception in one line, with the last place in the user's code that it passed through."""
    message = excerpt(redact(well_formed(str(error))), 300)
    frame = _users_frame(traceback.extract_tb(error.__traceback__))
    place = f" ({Path(frame.filename).name}, line {frame.lineno})" if frame else ""
    return f"{type(error).__name__}: {message}{place}"


def _users_frame(stack: Sequence[traceback.FrameSummary]) -> traceback.FrameSummary | None:
    """The last frame outside all libraries, or else the first in an installed package."""
    ours, installed_packages = str(Path(__file__).parents[1]), sysconfig.get_path("purelib")
    libraries = ("<", sysconfig.get_path("stdlib"), installed_packages)
    frames = [frame for frame in stack if not frame.filename.startswith(ours)]
    if outside := [frame for frame in frames if not frame.filename.startswith(libraries)]:
        return outside[-1]
    return next((frame for frame in frames if frame.filename.startswith(installed_packages)), None)


def _is_subclass(value: object, base: type) -> bool:
    return isinstance(value, type) and issubclass(value, base) and value is not base


def _import_path(kind: PluginKind, reference: str) -> str:
    if IMPORT_PATH.fullmatch(reference):
        return reference
    paths = {
        f"{e.module}:{e.attr}" for e in entry_points(group=_ENTRY_POINTS[kind], name=reference)
    }
    if len(paths) != 1:
        raise InputError(
            f"several packages offer the {kind} {reference}. Name one: {', '.join(sorted(paths))}."
        )
    return paths.pop()


def _from_file(source: str) -> tuple[ModuleType, str]:
    path = Path(source).expanduser()
    text = read_text(path)
    return _executed(path.resolve(), text), digest(text)


@cache
def _executed(path: Path, text: str) -> ModuleType:
    """The text that was hashed is what runs. An import could use stale bytecode instead."""
    _add_to_path(path.parent)
    module = ModuleType(f"staghunt_plugin_{digest(str(path), text)}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    exec(compile(text, path, "exec"), vars(module))
    return module


@cache  # Python imports a module once, so its hash must not follow later edits.
def _from_package(name: str) -> tuple[ModuleType, str]:
    _add_to_path(Path.cwd())
    module = import_module(name)
    top = sys.modules[name.partition(".")[0]]
    files = [file for folder in getattr(top, "__path__", ()) for file in Path(folder).rglob("*.py")]
    contents = (file.read_bytes().hex() for file in files or [Path(getfile(module))])
    return module, digest(sorted(contents))


def _add_to_path(folder: Path) -> None:
    """It goes last, so that a user's file hides no installed module."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
