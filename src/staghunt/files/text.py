"""Reading text, in whichever encoding it was saved."""

import logging
import re
from pathlib import Path

import chardet

from staghunt.core import limits
from staghunt.core.errors import InputError

log = logging.getLogger(__name__)

# With a longer list, Windows-1252 text that has few accented letters is often misdetected.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1251", "koi8-r", "cp1253", "cp932", "gb18030", "cp950", "cp949"),
)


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
    detected = chardet.detect(
        raw, max_bytes=limits.DATA_BYTES, include_encodings=_ENCODINGS, prefer_superset=True
    )
    encoding = detected["encoding"] or "no encoding"
    try:
        text = raw.decode(encoding)
    except (LookupError, UnicodeDecodeError):
        raise InputError(
            f"{path} is not a text file, or is damaged. Save the file as UTF-8."
        ) from None
    if not (text.isascii() or encoding.lower().startswith("utf")):
        log.warning("%s was read as %s. If that is wrong, save it as UTF-8.", path, encoding)
    return re.sub(r"(?<!\r)\r+\n|\r", "\n", text).replace("\ufeff", "").removesuffix("\x1a")
