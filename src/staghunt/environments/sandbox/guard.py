"""A guard that keeps a worker's Python code away from the rest of the machine.

The code cannot write outside its scratch folder, use the network or start a process. The guard
stops accidents, such as a tool that writes wherever the agent says. It is no defence against code
written to get round it.
"""

import os
import sys
from pathlib import Path
from typing import Any

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_FORBIDDEN = (
    "socket.",
    "subprocess.",
    "webbrowser.",
    "os.system",
    "os.exec",
    "os.fork",
    "os.posix_spawn",
    "os.spawn",
    "os.startfile",
    "os.kill",
    "os.link",
    "os.symlink",
)
# How many of each event's first arguments are paths that it changes.
_CHANGING = {
    "os.rename": 2,
    "os.remove": 1,
    "os.rmdir": 1,
    "os.mkdir": 1,
    "os.truncate": 1,
    "os.chmod": 1,
    "os.chown": 1,
    "os.utime": 1,
    "os.setxattr": 1,
    "os.removexattr": 1,
    "shutil.rmtree": 1,
    "sqlite3.connect": 1,
}


class Guard:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        """The only place that may be changed. It is the folder of the episode being served."""
        sys.addaudithook(self._audit)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            if flags & _WRITING:
                self._confine(path)
            elif not isinstance(path, int) and _resolved(path).is_relative_to("/proc"):
                # The environment variables of other processes may hold API keys.
                raise PermissionError("this environment may not read other processes")
        elif event in _CHANGING:
            for path in arguments[: _CHANGING[event]]:
                self._confine(path)
        elif event.startswith(_FORBIDDEN):
            raise PermissionError(f"this environment may not use {event}")

    def _confine(self, path: Any) -> None:
        if isinstance(path, int):  # A file descriptor was checked when it was opened.
            return
        # SQLite reads `file:` as the start of an address.
        if not _resolved(os.fsdecode(path).removeprefix("file:")).is_relative_to(self.folder):
            raise PermissionError("this environment may write only inside its own folder")


def _resolved(path: Any) -> Path:
    return Path(os.fsdecode(path)).resolve()
