"""The files that an own agent's name points to."""

import re
import shlex
import sys
from pathlib import Path

from staghunt.core.identity import digest
from staghunt.models.settings import ModelSettings

_QUOTED_OR_ESCAPE = re.compile(r"""'[^']*'|"(?:[^"\\]|\\.)*"|\\.""", re.DOTALL)


def split_command(line: str) -> list[str]:
    """As a POSIX shell would, except that the backslashes of a Windows path stay."""
    if sys.platform == "win32":
        return shlex.split(line.replace("\\", "\\\\"))
    return shlex.split(_QUOTED_OR_ESCAPE.sub(_keeping_path, line))


def _keeping_path(part: re.Match[str]) -> str:
    """A backslash before a letter escapes nothing."""
    return f"\\{part[0]}" if re.fullmatch(r"\\[\w.]", part[0]) else part[0]


def name_parts(settings: ModelSettings) -> list[str]:
    """The parts of an agent's name that may be files."""
    if settings.plugin_provider:
        return settings.provider.rsplit(":", 1)
    if not settings.own or settings.function:
        return []
    if settings.provider == "python":
        return settings.rest.rsplit(":", 1)
    try:
        return split_command(settings.rest)
    except ValueError:
        return []  # Launching it says what is wrong with it.


def _is_script(path: Path) -> bool:
    """An interpreter is told from a script by its first bytes."""
    try:
        with path.open("rb") as file:
            return bool(path.suffix) and b"\0" not in file.read(1024)
    except OSError:
        return False


def scripts_of(settings: ModelSettings) -> list[str]:
    return [word for word in name_parts(settings) if _is_script(Path(word))]


def fingerprint(settings: ModelSettings) -> str | None:
    """It shows some changes to an agent, though not those in what it imports."""
    if not (scripts := scripts_of(settings)[:1]):
        return None
    return digest(Path(scripts[0]).read_bytes().hex())
