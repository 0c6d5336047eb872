"""Starting a worker: as a copy of a template process on Linux, and from nothing elsewhere."""

import atexit
import json
import os
import socket
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from staghunt.core.identity import Json

_INHERITED = ("PATH", "PYTHONPATH", "SYSTEMROOT", "LD_LIBRARY_PATH")
# Windows cannot fork, and the system libraries of macOS do not survive it.
_FORKS = sys.platform == "linux"


class _Template:
    """The parent's end of `template.py`."""

    def __init__(self, scratch: Path, variables: Mapping[str, str]) -> None:
        self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._socket.setblocking(True)  # Another library may have set a default timeout.
        with theirs:
            theirs.setblocking(True)
            self.process = _python(
                "template", scratch, variables, theirs.fileno(), subprocess.DEVNULL
            )
        self._lock = threading.Lock()
        atexit.register(self._close)

    def ask(self, message: Json, pipes: Sequence[int] = ()) -> int | None:
        """Gives None if the template has died."""
        answer = b""
        with self._lock:
            try:
                with suppress(OSError):
                    socket.send_fds(self._socket, [json.dumps(message).encode()], pipes)
                    answer = self._socket.recv(32)
            finally:
                if not answer:  # After Ctrl-C, a late answer would be taken for the next one.
                    self._close()
        return int(answer) if answer else None

    def _close(self) -> None:
        self._socket.close()
        self.process.kill()
        self.process.wait()


class ForkedWorker:
    """This has the part of `Popen` that a `SandboxProcess` uses."""

    def __init__(self, template: _Template, scratch: Path) -> None:
        their_input, requests = os.pipe()
        answers, their_output = os.pipe()
        self.stdin, self.stdout = os.fdopen(requests, "wb"), os.fdopen(answers, "rb")
        self.returncode: int | None = None
        self._template = template
        self._lock = threading.Lock()
        try:
            self._pid = template.ask({"start": str(scratch)}, [their_input, their_output])
        finally:
            os.close(their_input)
            os.close(their_output)

    def kill(self) -> None:
        self.wait()

    def wait(self) -> int:
        """End the worker. If its template has died, its closed input or its own timer does that."""
        with self._lock:
            if self.returncode is None:
                status = None if self._pid is None else self._template.ask({"stop": self._pid})
                self.returncode = 1 if status is None else status
            return self.returncode


Worker = ForkedWorker | subprocess.Popen[bytes]

_templates: dict[object, _Template] = {}
_templates_lock = threading.Lock()


def launch(scratch: Path) -> Worker:
    variables = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    if not _FORKS:
        return _python("worker", scratch, variables, subprocess.PIPE, subprocess.PIPE)
    key = (os.getpid(), *variables.items())  # A fork of this process needs a template of its own.
    with _templates_lock:
        template = _templates.get(key)
        if template is None or template.process.poll() is not None:
            template = _templates[key] = _Template(scratch, variables)
    return ForkedWorker(template, scratch)


def _python(
    module: str, scratch: Path, variables: Mapping[str, str], stdin: int, stdout: int
) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-B", "-P", "-X", "utf8", "-m", f"{__package__}.{module}"],
        stdin=stdin,
        stdout=stdout,
        cwd=scratch,
        env={**variables, "PYTHONHASHSEED": "0", "TZ": "UTC"},
        start_new_session=True,  # Only the parent process handles Ctrl-C.
    )
