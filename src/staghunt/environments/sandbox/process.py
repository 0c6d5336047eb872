"""Starting one worker process, and sending it requests from the parent process."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from math import inf
from pathlib import Path

from staghunt.core.identity import Json
from staghunt.core.text import well_formed
from staghunt.environments.sandbox.launching import Worker, launch

_WATCH_SECONDS = 0.05


class EnvironmentFailed(Exception):
    """An environment hung, crashed or could not be set up."""


class SandboxProcess:
    """A worker process starts on its first request, and starts again if it has died."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._process: Worker | None = None
        self._deadline = inf
        self.queue = ThreadPoolExecutor(1)
        """The one thread on which `ask` may be called."""
        self.sandboxes: set[object] = set()
        self.restarts = 0
        """How often the process has died. Each restart loses the environments that were open."""

    def ask(self, message: Json, seconds: float) -> Json:
        process = self._process
        if process is None:
            process = self._process = self._start()
        assert process.stdin is not None
        assert process.stdout is not None
        self._deadline = time.monotonic() + seconds
        try:
            process.stdin.write(f"{json.dumps({**message, 'seconds': seconds})}\n".encode())
            process.stdin.flush()
            line = process.stdout.readline()
        except OSError:
            line = b""
        self._deadline = inf
        if not line.endswith(b"\n"):
            status = self.stop()
            raise EnvironmentFailed(f"it crashed or took over {seconds:g} s (exit status {status})")
        answer = json.loads(line)
        if b"\\ud" in line:  # The worker writes ASCII, so this is how any surrogate starts.
            answer = json.loads(well_formed(json.dumps(answer, ensure_ascii=False)))
        if "failure" in answer:
            raise EnvironmentFailed(answer["failure"])
        return answer["value"]

    def interrupt(self) -> None:
        """From another thread, make a waiting `ask` return."""
        if process := self._process:
            process.kill()

    def stop(self) -> int | None:
        process = self._process
        self._process = None
        if process is None:
            return None
        self.restarts += 1
        process.kill()
        for pipe in filter(None, (process.stdin, process.stdout)):
            with suppress(OSError):
                pipe.close()
        return process.wait()

    def _start(self) -> Worker:
        process = launch(self._scratch)
        assert process.stdout is not None
        process.stdout.readline()  # Starting up does not count against a tool's time.
        threading.Thread(target=self._watch, args=[process], daemon=True).start()
        return process

    def _watch(self, process: Worker) -> None:
        """Kill the process if a request passes its deadline.

        One thread watches all requests, since a timer for each would cost more than the request.
        """
        while process.returncode is None:
            if time.monotonic() > self._deadline:
                process.kill()
            time.sleep(_WATCH_SECONDS)
