"""Results go to standard output, and everything else to standard error."""

import io
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from pathlib import Path

from staghunt.core.errors import InputError
from staghunt.core.text import printable


class Exit(IntEnum):
    GATE_FAILED = 1
    BAD_INPUT = 2
    INCOMPLETE = 3
    INTERRUPTED = 130


def say(text: str) -> None:
    print(printable(text))


def tell(text: str) -> None:
    print(printable(text), file=sys.stderr)


class _Teller(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        prefix = "Warning: " if record.levelno >= logging.WARNING else ""
        tell(prefix + record.getMessage())


def set_up_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A legacy console shows what it can; a file or a pipe always gets UTF-8.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
    log = logging.getLogger("staghunt")
    log.handlers = [_Teller()]
    log.setLevel(logging.INFO)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """A run file is never the target, and a failure is the user's to cure."""
    try:
        if path.is_file():
            with path.open("rb") as file:
                if file.read(15) == b"SQLite format 3":
                    raise InputError(f"{path} is a database, and was left alone. Name another.")
        yield
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror or error}. Name another.") from None


def write_file(path: Path, text: str) -> None:
    with writing(path):
        path.write_text(text, encoding="utf-8")
