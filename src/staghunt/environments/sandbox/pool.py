"""A few workers, which hold the environments of every episode in play."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import asdict, dataclass
from itertools import count
from pathlib import Path
from typing import Literal, Self

from staghunt.core.identity import Json
from staghunt.environments.sandbox.process import EnvironmentFailed, SandboxProcess

TOOL_SECONDS = 10.0
_SANDBOXES_EACH = 6
_MOST_WORKERS = 4


@dataclass(frozen=True)
class EnvironmentSource:
    """One environment, with the state that it starts in."""

    convention: Literal["typed", "official"]
    source: str
    name: str
    state: Json


class Sandbox:
    """One episode's environments. Each method's future may raise `EnvironmentFailed`."""

    def __init__(
        self,
        worker: SandboxProcess,
        folder: Path,
        setups: Sequence[EnvironmentSource],
        seed: str,
        seconds: float,
    ) -> None:
        self._worker = worker
        worker.sandboxes.add(self)
        self._folder = folder
        self._setups = [asdict(setup) for setup in setups]
        self._seed = seed
        self._seconds = seconds
        self._life: int | None = None
        self._calls: list[tuple[Json, Json]] = []

    def inspect(self, question: str, **details: Json) -> Future[Json]:
        return self._submit("inspect", question=question, about=details)

    def check(self, host: int, tool: str, arguments: Json) -> Future[Json]:
        return self._submit("check", host=host, tool=tool, arguments=arguments)

    def call(self, host: int, tool: str, arguments: Json) -> Future[Json]:
        """A mapping with one key: `result`, `refused` or `raised`."""
        return self._submit("call", host=host, tool=tool, arguments=arguments)

    def state(self) -> Future[Json]:
        return self._submit("state")

    def close(self) -> None:
        self._worker.sandboxes.discard(self)
        self._worker.queue.submit(self._close)

    def _submit(self, verb: str, **details: Json) -> Future[Json]:
        return self._worker.queue.submit(self._perform, verb, details)

    def _perform(self, verb: str, details: Json) -> Json:
        if self._life != self._worker.life:
            self._open()
        answer = self._ask(verb, details, len(self._calls))
        if verb == "call":
            self._calls.append((details, answer))
        return answer

    def _open(self) -> None:
        """Set up, or catch up after another episode took the worker down."""
        shutil.rmtree(self._folder, ignore_errors=True)
        self._folder.mkdir()
        self._ask("open", {"setups": self._setups}, -1)
        self._life = self._worker.life
        for number, (details, answer) in enumerate(self._calls):
            if self._ask("call", details, number) != answer:
                raise EnvironmentFailed("its worker was restarted, and it answered differently")

    def _close(self) -> None:
        if self._life == self._worker.life:
            self._ask("close", {}, -1)
        shutil.rmtree(self._folder, ignore_errors=True)

    def _ask(self, verb: str, details: Json, number: int) -> Json:
        order = {"verb": verb, "details": details, "folder": str(self._folder)}
        return self._worker.ask({**order, "seed": [self._seed, number]}, self._seconds)


class SandboxPool:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._scratch = tempfile.TemporaryDirectory(prefix="staghunt-", ignore_cleanup_errors=True)
        self._root = Path(self._scratch.name).resolve()
        size = min(os.cpu_count() or 1, _MOST_WORKERS)
        self._workers = [SandboxProcess(self._root) for _ in range(size)]
        self._numbers = count()

    def sandbox(self, setups: Sequence[EnvironmentSource], seed: str) -> Sandbox:
        # A worker takes a while to start, so a small run keeps to one.
        worker = min(self._workers, key=lambda one: len(one.sandboxes) // _SANDBOXES_EACH)
        return Sandbox(worker, self._root / str(next(self._numbers)), setups, seed, self._seconds)

    def inspect(self, question: Literal["describe", "misfits"], **details: Json) -> Json:
        """Ask about a file of `Environment` classes, outside any episode."""
        sandbox = self.sandbox((), "")
        try:
            return sandbox.inspect(question, **details).result()
        finally:
            sandbox.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.queue.shutdown(wait=False, cancel_futures=True)
            worker.interrupt()
            worker.queue.shutdown()
            worker.stop()
        self._scratch.cleanup()
