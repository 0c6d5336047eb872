"""The child process that runs a user's Python agent, one task at a time. See `bootstrap`."""

import asyncio
import inspect
import json
import os
import signal
import sys
import threading
import traceback
from concurrent.futures import Future
from functools import partial, reduce
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from staghunt.core.task import task_of


def load(target: str) -> Any:
    """Import the agent function that `target` names, as `file.py:name` or `module:name`."""
    source, _, name = target.rpartition(":")
    if source.endswith(".py"):
        path = Path(source).resolve(strict=True)
        sys.path.insert(0, str(path.parent))
        spec = spec_from_file_location(
            path.stem if path.stem not in sys.modules else "own_agent", path
        )
        assert spec is not None
        assert spec.loader is not None
        module = sys.modules[spec.name] = module_from_spec(spec)
        spec.loader.exec_module(module)
    else:
        sys.path.insert(0, str(Path.cwd()))
        module = import_module(source)
    function: Any = reduce(getattr, name.split("."), module)
    inspect.signature(function).bind("a task")
    return function


def final_text(result: object) -> str:
    if not isinstance(result, str):
        raise TypeError(f"an agent must return its final text, not {type(result).__name__}")
    return result


def failure_of(error: BaseException) -> dict[str, str]:
    """An exception in one line, and its traceback."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(frame.filename).name}, line {frame.lineno}"
    return {
        "failure": f"{type(error).__name__}: {error} ({place})",
        "traceback": "".join(traceback.format_exception(error)),
    }


class _Channel:
    """The connection to the parent process. Any of the agent's threads may use it."""

    def __init__(self) -> None:
        self._in, self._out = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)  # What the agent prints goes to stderr, so it is not read as a message.
        self._writing = threading.Lock()
        self._numbers = count()
        self._waiting: dict[int, Future[str]] = {}
        self.requests = SimpleQueue[Any]()
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, **message: Any) -> None:
        with self._writing:
            self._out.write(f"{json.dumps(message, default=str)}\n".encode())
            self._out.flush()

    def call(self, episode: int, tool: str, arguments: Any) -> str:
        number = next(self._numbers)
        result = self._waiting[number] = Future()
        self.send(episode=episode, number=number, tool=tool, arguments=arguments)
        return result.result()

    def log(self, episode: int, text: str) -> None:
        self.send(episode=episode, log=text)

    def _read(self) -> None:
        for message in map(json.loads, self._in):
            if "result" in message:
                self._waiting.pop(message["number"]).set_result(message["result"])
            else:
                self.requests.put(message)
        if sys.platform != "win32":  # The input closed, so the parent has exited or was killed.
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(0)


def serve(target: str) -> None:
    channel = _Channel()
    try:
        function = load(target)
    except BaseException as error:
        channel.send(**failure_of(error))
        return
    channel.send(ready=True)
    loop = asyncio.new_event_loop()  # The agent's clients expect one loop for all episodes.
    asyncio.set_event_loop(loop)
    while request := channel.requests.get():
        episode = request["episode"]
        try:
            task = task_of(request, partial(channel.call, episode), partial(channel.log, episode))
            result = function(task)
            if inspect.iscoroutine(result):
                result = loop.run_until_complete(result)
            outcome = {"text": final_text(result)}
        except BaseException as error:
            outcome = failure_of(error)
        sys.stdout.flush()  # What it printed belongs to this episode.
        channel.send(**outcome)
