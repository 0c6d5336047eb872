"""The worker process. It answers one line of JSON with another, until its input closes."""

import json
import os
import random
import signal
import sys
import tempfile
import traceback
import uuid
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path
from typing import Any

from staghunt.core import limits
from staghunt.core.identity import Json, derive_seed
from staghunt.environments.sandbox.guard import Guard

TODAY = datetime(2025, 3, 3, 9, tzinfo=UTC)
_MEMORY_BYTES = 2048 * limits.MB


class Service:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._sandboxes: dict[str, list[Any]] = {}

    def answer(self, order: Json) -> Json:
        self._guard.folder = Path(order["folder"]).resolve()
        os.chdir(self._guard.folder)
        tempfile.tempdir = os.environ["HOME"] = order["folder"]
        # Seeded for each order, since episodes that share this process take turns at random.
        random.seed(derive_seed(order["seed"]))
        return getattr(self, order["verb"])(order["folder"], **order["details"])

    def inspect(self, sandbox: str, question: str, about: Json) -> Json:
        return getattr(import_module("staghunt.environments.sandbox.typed"), question)(**about)

    def open(self, sandbox: str, setups: list[Json]) -> None:
        self._sandboxes[sandbox] = [
            import_module(f"staghunt.environments.sandbox.{setup.pop('convention')}").Host(**setup)
            for setup in setups
        ]

    def check(self, sandbox: str, host: int, tool: str, arguments: Json) -> Json:
        return self._sandboxes[sandbox][host].check(tool, arguments)

    def call(self, sandbox: str, host: int, tool: str, arguments: Json) -> Json:
        try:
            return self._sandboxes[sandbox][host].call(tool, arguments)
        except MemoryError:
            raise
        except Exception as error:
            # The scratch folder's name would make every run's transcript differ.
            return {"raised": f"{type(error).__name__}: {error}".replace(sandbox, ".")}

    def state(self, sandbox: str) -> Json:
        return {host.name: host.state() for host in self._sandboxes[sandbox]}

    def close(self, sandbox: str) -> None:
        self._sandboxes.pop(sandbox, None)
        os.chdir(Path(sandbox).parent)


def _failure(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [f for f in frames if Path(f.filename).parent != Path(__file__).parent]
    theirs = [f for f in theirs if not f.filename.startswith(("<", sys.prefix, sys.base_prefix))]
    place = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}: {error}{place}"


def _fix_the_world() -> None:
    sys.modules["pytest"] = None  # type: ignore[assignment]  # time-machine would load it.
    import time_machine

    time_machine.travel(TODAY, tick=False).start()
    uuid.uuid4 = lambda: uuid.UUID(int=random.getrandbits(128), version=4)
    if sys.platform == "linux":
        import resource

        if resource.getrlimit(resource.RLIMIT_DATA)[1] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, _MEMORY_BYTES))


def _end_after(seconds: float) -> None:
    """The parent enforces the time limit. This ends a hung worker whose parent was killed."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, seconds)


def serve() -> None:
    orders, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):  # Some environments print.
        os.dup2(nowhere, stream)
    _fix_the_world()
    service = Service(Guard(Path.cwd()))
    answers.write(b"{}\n")
    answers.flush()
    for line in orders:
        order = json.loads(line)
        _end_after(order["seconds"] * 2)
        try:
            answer = json.dumps({"value": service.answer(order)}, default=str)
            if len(answer) > limits.STATE_BYTES:
                most = limits.STATE_BYTES // limits.MB
                raise ValueError(f"its state or result is over the limit of {most} MB")
        except (Exception, SystemExit) as error:
            answer = json.dumps({"failure": _failure(error)})
        _end_after(0)
        answers.write(f"{answer}\n".encode())
        answers.flush()


if __name__ == "__main__":
    serve()
