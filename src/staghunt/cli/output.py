"""Results go to standard output, and everything else to standard error."""

import io
import logging
import sys
from enum import IntEnum

from staghunt.core.text import printable


class Exit(IntEnum):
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
