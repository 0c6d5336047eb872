"""Reading text, in whichever encoding it was saved."""

import codecs
import logging
import re
from pathlib import Path

from staghunt.core import limits
from staghunt.core.errors import InputError

log = logging.getLogger(__name__)

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}


def check_file(path: Path) -> None:
    if not path.is_file():
        what = "is a folder. Name a file" if path.is_dir() else "does not exist. Check the path"
        raise InputError(f"{path} {what}.")
    check_size(path, path.stat().st_size)


def check_size(path: Path, unpacked: int) -> None:
    if unpacked > limits.DATA_BYTES:
        raise InputError(
            f"{path} holds {unpacked // limits.MB:,} MB, over the limit of "
            f"{limits.DATA_BYTES // limits.MB} MB for a data file. Split it."
        )


def read_bytes(path: Path, count: int = -1) -> bytes:
    check_file(path)
    try:
        with path.open("rb") as file:
            return file.read(count)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}.") from None


def read_text(path: Path) -> str:
    """A file's text, with `\\n` for every line ending and no byte-order mark."""
    raw = read_bytes(path)
    encoding = _encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path}, line {line}: this is not {encoding} text. Save the file as UTF-8."
        ) from None
    if "\0" in text:
        raise InputError(f"{path} is not a text file. Unpack or export it, as UTF-8.")
    if encoding == "windows-1252":
        log.warning("%s is not UTF-8, so it was read as Windows-1252.", path)
    return re.sub(r"\r+\n|\r", "\n", text).replace("\ufeff", "").removesuffix("\x1a")


def _encoding(raw: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if raw.startswith(mark):
            return encoding
    head = raw[:200]
    for offset, encoding in enumerate(("utf-16-be", "utf-16-le")):
        if head[offset::2].count(0) > len(head) // 4:
            return encoding
    # A file with some sound UTF-8 in it is UTF-8 with a flaw, which must not be papered over.
    return "utf-8" if raw.isascii() or not raw.decode(errors="ignore").isascii() else "windows-1252"
