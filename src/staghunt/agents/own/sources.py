"""The source files that the name of a user's own agent points to."""

import re
import shlex
import sys
from pathlib import Path

from staghunt.core.identity import digest
from staghunt.models.settings import ModelSettings

_QUOTED_OR_ESCAPE = re.compile(r"""'[^']*'|"(?:[^"\\]|\\.)*"|\\.""", re.DOTALL)


def split_command(line: str) -> list[str]:
    """Split a command line as a POSIX shell would, but keep the backslashes of a Windows path."""
    if sys.platform == "win32":
        return shlex.split(line.replace("\\", "\\\\"))
    return shlex.split(_QUOTED_OR_ESCAPE.sub(_keep_path_backslash, line))


def _keep_path_backslash(part: re.Match[str]) -> str:
    """Double a backslash before a letter, since it is part of a path and escapes nothing."""
    return f"\\{part[0]}" if re.fullmatch(r"\\[\w.]", part[0]) else part[0]


def name_parts(settings: ModelSettings) -> list[str]:
    """The parts of an agent's name that may be files."""
    if settings.plugin_provider:
        return settings.provider.rsplit(":", 1)
    if not settings.own or settings.deployed or settings.function:
        return []
    if settings.provider == "python":
        return settings.rest.rsplit(":", 1)
    try:
        return split_command(settings.rest)
    except ValueError:
        return []  # The fault is reported when the command is launched.


def _is_script(path: Path) -> bool:
    """A script has a suffix and, unlike an interpreter, no zero byte near its start."""
    try:
        with path.open("rb") as file:
            return bool(path.suffix) and b"\0" not in file.read(1024)
    except OSError:
        return False


def scripts_of(settings: ModelSettings) -> list[str]:
    return [word for word in name_parts(settings) if _is_script(Path(word))]


def fingerprint(settings: ModelSettings) -> str | None:
    """Hash the agent's first script. The hash misses changes in what the script imports."""
    scripts = scripts_of(settings)
    if not scripts:
        return None
    return digest(Path(scripts[0]).read_bytes().hex())
