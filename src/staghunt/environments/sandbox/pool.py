"""A few workers, which hold the environments of every episode in play."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Self, TypeVar, cast

from staghunt.environments.sandbox.process import EnvironmentFailed, SandboxProcess
from staghunt.environments.sandbox.requests import (
    Close,
    EnvironmentSource,
    Open,
    SandboxRequest,
)

TOOL_SECONDS = 10.0
_SANDBOXES_EACH = 6
_MOST_PROCESSES = 4


T = TypeVar("T")


class Sandbox:
    """One episode's environments, which live in a process that several episodes share."""

    def __init__(
        self,
        process: SandboxProcess,
        folder: Path,
        environments: Sequence[EnvironmentSource],
        seed: str,
        seconds: float,
    ) -> None:
        self._process = process
        process.sandboxes.add(self)
        self._folder = folder
        self._environments = environments
        self._seed = seed
        self._seconds = seconds
        self._opened_in: int | None = None
        self._calls: list[tuple[SandboxRequest[object], object]] = []

    def submit(self, request: SandboxRequest[T]) -> Future[T]:
        """Queue a request. The future that is returned may raise `EnvironmentFailed`."""
        return self._process.queue.submit(self._perform, request)

    def close(self) -> None:
        self._process.sandboxes.discard(self)
        self._process.queue.submit(self._close)

    def _perform(self, request: SandboxRequest[T]) -> T:
        if self._opened_in != self._process.restarts:
            self._open()
        answer = self._ask(request, len(self._calls))
        if request.changes_state:
            self._calls.append((request, answer))
        return answer

    def _open(self) -> None:
        """Set up the environments. After the process has crashed, repeat the calls made so far."""
        shutil.rmtree(self._folder, ignore_errors=True)
        self._folder.mkdir()
        self._ask(Open(self._environments), -1)
        self._opened_in = self._process.restarts
        for number, (call, answer) in enumerate(self._calls):
            if self._ask(call, number) != answer:
                raise EnvironmentFailed("its worker was restarted, and it answered differently")

    def _close(self) -> None:
        if self._opened_in == self._process.restarts:
            self._ask(Close(), -1)
        shutil.rmtree(self._folder, ignore_errors=True)

    def _ask(self, request: SandboxRequest[T], number: int) -> T:
        message = {
            "request": type(request).__name__,
            "fields": vars(request),
            "folder": str(self._folder),
            "seed": [self._seed, number],
        }
        return cast(T, self._process.ask(message, self._seconds))


class SandboxPool:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._scratch = tempfile.TemporaryDirectory(prefix="staghunt-", ignore_cleanup_errors=True)
        self._root = Path(self._scratch.name).resolve()
        size = min(os.cpu_count() or 1, _MOST_PROCESSES)
        self._processes = [SandboxProcess(self._root) for _ in range(size)]
        self._numbers = count()

    def sandbox(self, environments: Sequence[EnvironmentSource], seed: str) -> Sandbox:
        # A worker takes a while to start, so a small run keeps to one.
        process = min(self._processes, key=lambda worker: len(worker.sandboxes) // _SANDBOXES_EACH)
        return Sandbox(
            process, self._root / str(next(self._numbers)), environments, seed, self._seconds
        )

    def ask(self, request: SandboxRequest[T]) -> T:
        """Ask about a file of `Environment` classes, outside any episode."""
        with closing(self.sandbox((), "")) as sandbox:
            return sandbox.submit(request).result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.queue.shutdown(wait=False, cancel_futures=True)
            process.interrupt()
            process.queue.shutdown()
            process.stop()
        self._scratch.cleanup()
