"""The worker process. It answers one line of JSON with another, until its input closes."""

import json
import os
import random
import signal
import sys
import tempfile
import traceback
import uuid
from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache, partial
from pathlib import Path
from typing import Protocol

from staghunt.core import limits
from staghunt.core.identity import Json, derive_seed
from staghunt.environments.sandbox.guard import Guard
from staghunt.environments.sandbox.official import OfficialHost
from staghunt.environments.sandbox.requests import (
    REQUESTS,
    CallTool,
    CheckState,
    Close,
    ConvertArguments,
    Describe,
    EnvironmentSource,
    Open,
    OpenShared,
    PatchState,
    ReadState,
    SandboxRequest,
    ToolOutcome,
)

TODAY = datetime(2025, 3, 3, 9, tzinfo=UTC)
_MEMORY_BYTES = 2048 * limits.MB


class Host(Protocol):
    """One running environment, whichever convention it follows."""

    name: str

    def check(self, tool: str, arguments: Json) -> Json: ...
    def call(self, tool: str, arguments: Json) -> ToolOutcome: ...
    def state(self) -> Json: ...
    def patch(self, patch: Json) -> None: ...


class Service:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._sandboxes: dict[str, list[Host]] = {}
        self._shared: dict[str, Callable[[SandboxRequest[object]], object]] = {}

    def answer(self, message: Json) -> object:
        folder = message["folder"]
        self._guard.folder = _resolved(folder)
        os.chdir(self._guard.folder)
        tempfile.tempdir = os.environ["HOME"] = folder
        # Episodes that share this process take turns in any order, so each request has a seed.
        random.seed(derive_seed(message["seed"]))
        return self._handle(REQUESTS[message["request"]](**message["fields"]), folder)

    def _handle(self, request: SandboxRequest[object], folder: str) -> object:
        match request:
            case Describe() | CheckState():
                return _inspect(request)
            case Open(environments):
                self._sandboxes[folder] = [_host(environment) for environment in environments]
            case ConvertArguments(host, tool, arguments):
                return self._sandboxes[folder][host].check(tool, arguments)
            case CallTool(host, tool, arguments):
                return _call(self._sandboxes[folder][host], tool, arguments, folder)
            case ReadState():
                return {host.name: host.state() for host in self._sandboxes[folder]}
            case PatchState(patches):
                for running in self._sandboxes[folder]:
                    if running.name in patches:
                        running.patch(patches[running.name])
            case Close():
                self._sandboxes.pop(folder, None)
                self._shared.pop(folder, None)
                os.chdir(Path(folder).parent)
            case OpenShared():
                from staghunt.environments.sandbox.shared import SharedHost

                self._shared[folder] = SharedHost(request, partial(_call, folder=folder)).answer
            case _:
                return self._shared[folder](request)
        return None


@lru_cache(maxsize=1024)
def _resolved(folder: str) -> Path:
    """Resolving a folder can take longer than the request itself."""
    return Path(folder).resolve()


def _inspect(request: Describe | CheckState) -> object:
    from staghunt.environments.sandbox import typed  # The official cases never need pydantic.

    if isinstance(request, Describe):
        return typed.describe(request.source)
    return typed.state_faults(request.source, request.name, request.state)


def _host(environment: EnvironmentSource) -> Host:
    source, name, state = environment["source"], environment["name"], environment["state"]
    if environment["convention"] == "official":
        return OfficialHost(source, name, state)
    if environment["convention"] == "mock":
        from staghunt.environments.sandbox.mock import MockHost

        return MockHost(name, environment["schemas"], state)
    from staghunt.environments.sandbox.typed import TypedHost

    return TypedHost.load(source, name, state)


def _call(host: Host, tool: str, arguments: Json, folder: str) -> ToolOutcome:
    try:
        return host.call(tool, arguments)
    except MemoryError:
        raise
    except Exception as error:
        # The scratch folder's name would make every run's transcript differ.
        return {"raised": f"{type(error).__name__}: {error}".replace(folder, ".")}


def _failure(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    place = ""
    if environment_frames := [frame for frame in frames if _is_environment_code(frame.filename)]:
        last = environment_frames[-1]
        place = f" ({Path(last.filename).name}, line {last.lineno})"
    return f"{type(error).__name__}: {error}{place}"


def _is_environment_code(filename: str) -> bool:
    in_sandbox_package = Path(filename).parent == Path(__file__).parent
    return not in_sandbox_package and not filename.startswith(("<", sys.prefix, sys.base_prefix))


def make_repeatable() -> None:
    sys.modules["pytest"] = None  # type: ignore[assignment]  # time-machine would load it.
    import time_machine

    time_machine.travel(TODAY, tick=False).start()
    uuid.uuid4 = lambda: uuid.UUID(int=random.getrandbits(128), version=4)
    if sys.platform == "linux":
        import resource

        if resource.getrlimit(resource.RLIMIT_DATA)[1] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, _MEMORY_BYTES))


def _end_after(seconds: float) -> None:
    """The parent enforces the time limit. This timer ends a hung worker with no parent."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, seconds)


def serve() -> None:
    messages = os.fdopen(os.dup(0), "rb")
    answers = os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):  # Some environments print.
        os.dup2(nowhere, stream)
    service = Service(Guard(Path.cwd()))
    answers.write(b"{}\n")
    answers.flush()
    for line in messages:
        message = json.loads(line)
        _end_after(message["seconds"] * 2)
        try:
            answer = json.dumps({"value": service.answer(message)}, default=str)
            if len(answer) > limits.STATE_BYTES:
                most = limits.STATE_BYTES // limits.MB
                raise ValueError(f"its state or result is over the limit of {most} MB")
        except (Exception, SystemExit) as error:
            answer = json.dumps({"failure": _failure(error)})
        _end_after(0)
        answers.write(f"{answer}\n".encode())
        answers.flush()


if __name__ == "__main__":
    make_repeatable()
    serve()
