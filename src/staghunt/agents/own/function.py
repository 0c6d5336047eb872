"""Python agents. One given by name runs in child processes, and a function object in this one."""

import asyncio
import inspect
import json
import shutil
import subprocess
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from staghunt.agents.own.access import Access, new_token
from staghunt.agents.own.host import failure_of, final_text
from staghunt.agents.own.processes import OUTPUT_TOO_LARGE, Child
from staghunt.agents.own.program import AgentFunction, ProgramFailed
from staghunt.agents.own.proxy import TaskProxy
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.task import task_of

_BOOTSTRAP = str(Path(__file__).with_name("bootstrap.py"))
_NEW_PROCESS = "The earlier turns ran in another process, so what the agent kept in memory is gone."


def _given(messages: Sequence[Json], proxy: TaskProxy, access: Access | None, token: str) -> Json:
    model = access.open(proxy, token) if access else None
    return {
        "conversation": proxy.conversation.id,
        "messages": messages,
        "tools": proxy.specs,
        "model": model,
    }


def _text_of(outcome: Json, proxy: TaskProxy) -> str:
    if "failure" in outcome:
        proxy.note("traceback", outcome.get("traceback", ""))
        raise ProgramFailed(outcome["failure"])
    return str(outcome["text"])


class _Host:
    def __init__(self, child: Child, token: str) -> None:
        self.child = child
        self.token = token
        """One token serves all its tasks in turn, since an agent may make its client only once."""
        self._proxies: list[TaskProxy] = []
        self._outcomes = asyncio.Queue[Json]()
        self._reading = asyncio.create_task(self._read())

    @property
    def alive(self) -> bool:
        return not self._reading.done()

    async def run(self, given: Json, proxy: TaskProxy) -> str:
        conversation = proxy.conversation
        if conversation.begun and not any(
            earlier.conversation.id == conversation.id for earlier in reversed(self._proxies)
        ):
            proxy.note("new process", _NEW_PROCESS)
        self.child.begin_task()
        self._send(episode=len(self._proxies), **given)
        self._proxies.append(proxy)
        return _text_of(await self._outcomes.get(), proxy)

    async def stop(self) -> None:
        self._reading.cancel()
        await asyncio.wait([self._reading])
        await self.child.stop()

    def _send(self, **message: Json) -> None:
        self.child.stdin.write(f"{json.dumps(message)}\n".encode())

    async def _read(self) -> None:
        try:
            async for line in self.child.stdout:
                message = json.loads(line)
                if "tool" in message:
                    result, _ = await self._proxies[message["episode"]].call(
                        message["tool"], message["arguments"]
                    )
                    self._send(number=message["number"], result=result)
                elif "log" in message:
                    self._proxies[message["episode"]].log(message["log"])
                elif "ready" not in message:
                    if self._proxies:
                        await self._proxies[-1].close()  # The very next line may be a late call.
                    self._outcomes.put_nowait(message)
        except ValueError:
            self._outcomes.put_nowait({"failure": OUTPUT_TOO_LARGE})
        else:
            await self.child.stop()
            self._outcomes.put_nowait({"failure": self.child.cause()})


class NamedFunction:
    """Child processes are reused between episodes, since a framework can take seconds to import."""

    uses_lanes = True

    def __init__(
        self, target: str, python: str | None, seconds: float, access: Access | None
    ) -> None:
        if python and not shutil.which(python):
            raise InputError(f"{python} cannot be run. Name an interpreter, like .venv/bin/python.")
        self._command = [python or sys.executable, _BOOTSTRAP, target]
        self._access = access
        self._idle: dict[int | None, _Host] = {}
        """By lane."""
        self._check(target, seconds)

    def _check(self, target: str, seconds: float) -> None:
        pipe = subprocess.PIPE
        advice = "Write python/FILE.py:NAME, for a function of one argument."
        if ":" not in target:
            raise InputError(f"{target!r} names no function. {advice}")
        with subprocess.Popen(
            self._command,
            stdin=pipe,
            stdout=pipe,
            stderr=subprocess.DEVNULL,
            env=self._environment(new_token()),
            start_new_session=True,
        ) as host:
            assert host.stdout is not None
            alarm = threading.Timer(max(seconds, 60), host.kill)
            alarm.daemon = True
            alarm.start()
            try:
                first_message = json.loads(host.stdout.readline())
            except ValueError:
                first_message = {"failure": "importing it hung or exited, or Python is not 3.10+"}
            finally:
                alarm.cancel()
        if failure := first_message.get("failure"):
            if failure.startswith("ModuleNotFoundError"):
                advice = "If its packages are in another environment, give --agent-python."
            raise InputError(f"{target} cannot be loaded: {failure}. {advice}")

    def _environment(self, token: str) -> dict[str, str] | None:
        return self._access.environment(token) if self._access else None

    async def _new_host(self) -> _Host:
        token = new_token()
        return _Host(await Child.start(self._command, self._environment(token)), token)

    async def run(self, messages: Sequence[Json], proxy: TaskProxy) -> str:
        lane = proxy.conversation.lane
        host = self._idle.pop(lane, None)
        if host is None or not host.alive:
            host = await self._new_host()
        try:
            text = await host.run(_given(messages, proxy, self._access, host.token), proxy)
        except BaseException:
            await host.stop()  # This also kills whatever the agent left running.
            proxy.note("standard error", host.child.standard_error)
            raise
        if self._idle.setdefault(lane, host) is not host:
            await host.stop()  # A cluster gave this task up for lost, and used its lane again.
        return text

    async def aclose(self) -> None:
        await asyncio.gather(*(host.stop() for host in self._idle.values()))


class PassedFunction:
    """The function runs on a thread, since its tools block. A thread that hangs is not killed."""

    uses_lanes = False

    def __init__(self, function: AgentFunction, access: Access | None) -> None:
        self._access = access
        self._function = function
        self._loop: asyncio.AbstractEventLoop | None = None

    async def run(self, messages: Sequence[Json], proxy: TaskProxy) -> str:
        main_loop = asyncio.get_running_loop()
        given = _given(messages, proxy, self._access, new_token())
        outcome = Future[Json]()
        if self._loop is None:  # The agent's clients expect one loop for all episodes.
            self._loop = asyncio.new_event_loop()
            threading.Thread(target=self._loop.run_forever, daemon=True).start()
        agent_loop = self._loop

        def call(name: str, arguments: Json) -> str:
            future = asyncio.run_coroutine_threadsafe(proxy.call(name, arguments), main_loop)
            text, _ = future.result()
            return text

        def log(text: str) -> None:
            with suppress(RuntimeError):  # The run has ended.
                main_loop.call_soon_threadsafe(proxy.log, text)

        def work() -> None:
            outcome.set_running_or_notify_cancel()
            try:
                result = self._function(task_of(given, call, log))
                if inspect.iscoroutine(result):
                    result = asyncio.run_coroutine_threadsafe(result, agent_loop).result()
                outcome.set_result({"text": final_text(result)})
            except BaseException as error:
                outcome.set_result(failure_of(error))

        threading.Thread(target=work, daemon=True).start()
        return _text_of(await asyncio.wrap_future(outcome), proxy)

    async def aclose(self) -> None:
        if self._loop is not None:
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._loop.stop)
