"""Results go to standard output, and everything else to standard error."""

import io
import logging
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from staghunt.core.errors import InputError
from staghunt.core.text import printable


class Exit(IntEnum):
    GATE_FAILED = 1
    BAD_INPUT = 2
    INCOMPLETE = 3
    INTERRUPTED = 130


class GateFailed(Exception):
    """A gate failed, or no change meets the rules. Nothing else exits with status 1."""


def print_out(text: str) -> None:
    print(printable(text))


def print_err(text: str) -> None:
    print(printable(text), file=sys.stderr)


class _StderrHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        prefix = "Warning: " if record.levelno >= logging.WARNING else ""
        print_err(prefix + record.getMessage())


def set_up_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A legacy console shows what it can; a file or a pipe always gets UTF-8.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
    log = logging.getLogger("staghunt")
    log.handlers = [_StderrHandler()]
    log.setLevel(logging.INFO)


@contextmanager
def interruptible(run_file: Path) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        print_err(f"Interrupted. The same command resumes from {run_file}.")
        raise typer.Exit(Exit.INTERRUPTED) from None


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Refuse to overwrite a run file, and report a failure to write `path` as bad input."""
    try:
        if path.is_file():
            with path.open("rb") as file:
                if file.read(15) == b"SQLite format 3":
                    raise InputError(
                        f"{path} is a database, and was not changed. Name another file."
                    )
        yield
    except OSError as error:
        raise InputError(
            f"cannot write {path}: {error.strerror or error}. Name another file."
        ) from None


@contextmanager
def replacing(path: Path, *, folder: bool = False) -> Iterator[Path]:
    """Yield a temporary path that replaces `path` once it is fully written.

    With `folder`, the files written there are added to the folder `path`.
    """
    with writing(path):
        if path.exists() and not (path.is_file() or path.is_dir()):  # Such as a pipe.
            yield path
            return
        target = path.resolve()
        with TemporaryDirectory(prefix=".staghunt-", dir=target.parent) as scratch:
            yield Path(scratch) if folder else Path(scratch, target.name)
            if folder:
                target.mkdir(exist_ok=True)
            for draft in Path(scratch).iterdir():
                old = target / draft.name if folder else target
                if old.is_file():
                    shutil.copymode(old, draft)
                draft.replace(old)


def write_file(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", errors="replace")
