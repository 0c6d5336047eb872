"""Python agents. One given by name runs in child processes, and a function object in this one."""

import asyncio
import inspect
import json
import subprocess
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress

from staghunt.agents.own.host import describe_error, final_text
from staghunt.agents.own.processes import OUTPUT_TOO_LARGE, Child
from staghunt.agents.own.program import AgentFunction, ProgramFailed, ToolProxy
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.task import task_of


class _Host:
    def __init__(self, child: Child) -> None:
        self._child = child
        self._proxies: list[ToolProxy] = []
        self._outcomes = asyncio.Queue[Json]()
        self._reading = asyncio.create_task(self._read())

    @property
    def alive(self) -> bool:
        return not self._reading.done()

    async def run(self, messages: Sequence[Json], proxy: ToolProxy) -> str:
        self._child.printed = 0
        self._send(episode=len(self._proxies), messages=messages, tools=proxy.specs)
        self._proxies.append(proxy)
        outcome = await self._outcomes.get()
        if "failure" in outcome:
            raise ProgramFailed(outcome["failure"])
        return str(outcome["text"])

    async def stop(self) -> None:
        self._reading.cancel()
        await asyncio.wait([self._reading])
        await self._child.stop()

    def _send(self, **message: Json) -> None:
        self._child.stdin.write(f"{json.dumps(message)}\n".encode())

    async def _read(self) -> None:
        try:
            async for line in self._child.stdout:
                message = json.loads(line)
                if "tool" in message:
                    result, _ = await self._proxies[message["episode"]].call(
                        message["tool"], message["arguments"]
                    )
                    self._send(number=message["number"], result=result)
                elif "ready" not in message:
                    if self._proxies:
                        await self._proxies[-1].close()  # The very next line may be a late call.
                    self._outcomes.put_nowait(message)
        except ValueError:
            self._outcomes.put_nowait({"failure": OUTPUT_TOO_LARGE})
        else:
            await self._child.stop()
            self._outcomes.put_nowait({"failure": self._child.cause()})


class NamedFunction:
    """Child processes are reused between episodes, since a framework can take seconds to import."""

    def __init__(self, target: str, seconds: float) -> None:
        self._command = [sys.executable, "-P", "-m", "staghunt.agents.own.host", target]
        self._idle: list[_Host] = []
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
            start_new_session=True,
        ) as host:
            assert host.stdout is not None
            alarm = threading.Timer(max(seconds, 60), host.kill)
            alarm.daemon = True
            alarm.start()
            try:
                first_message = json.loads(
                    host.stdout.readline() or '{"failure": "importing it hung or exited"}'
                )
            finally:
                alarm.cancel()
        if "failure" in first_message:
            raise InputError(f"{target} cannot be loaded: {first_message['failure']}. {advice}")

    async def run(self, messages: Sequence[Json], proxy: ToolProxy) -> str:
        self._idle = [host for host in self._idle if host.alive]
        host = self._idle.pop() if self._idle else _Host(await Child.start(self._command))
        try:
            text = await host.run(messages, proxy)
        except BaseException:
            await host.stop()  # This also kills whatever the agent left running.
            raise
        self._idle.append(host)
        return text

    async def aclose(self) -> None:
        await asyncio.gather(*(host.stop() for host in self._idle))


class PassedFunction:
    """The function runs on a thread, since its tools block. A thread that hangs is not killed."""

    def __init__(self, function: AgentFunction) -> None:
        self._function = function
        self._loop: asyncio.AbstractEventLoop | None = None

    async def run(self, messages: Sequence[Json], proxy: ToolProxy) -> str:
        main_loop = asyncio.get_running_loop()
        outcome = Future[str]()
        if self._loop is None:  # The agent's clients expect one loop for all episodes.
            self._loop = asyncio.new_event_loop()
            threading.Thread(target=self._loop.run_forever, daemon=True).start()
        agent_loop = self._loop

        def call(name: str, arguments: Json) -> str:
            future = asyncio.run_coroutine_threadsafe(proxy.call(name, arguments), main_loop)
            text, _ = future.result()
            return text

        def work() -> None:
            outcome.set_running_or_notify_cancel()
            try:
                result = self._function(task_of(messages, proxy.specs, call))
                if inspect.iscoroutine(result):
                    result = asyncio.run_coroutine_threadsafe(result, agent_loop).result()
                outcome.set_result(final_text(result))
            except BaseException as error:
                outcome.set_exception(ProgramFailed(describe_error(error)))

        threading.Thread(target=work, daemon=True).start()
        return await asyncio.wrap_future(outcome)

    async def aclose(self) -> None:
        if self._loop is not None:
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._loop.stop)
