"""Any program as an agent: the task on its standard input, and its tools over MCP."""

import asyncio
import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from staghunt.agents.own.access import Access, new_token
from staghunt.agents.own.processes import OUTPUT_TOO_LARGE, Child
from staghunt.agents.own.program import ProgramFailed
from staghunt.agents.own.proxy import TaskProxy
from staghunt.agents.own.sources import split_command
from staghunt.core import limits
from staghunt.core.errors import InputError
from staghunt.core.identity import Json

_SCRIPT_SUFFIXES = {".py", ".js", ".mjs", ".ts", ".sh", ".rb"}


class CommandProgram:
    """The command line is split as a shell would split it, but no shell runs it."""

    uses_lanes = False

    def __init__(self, line: str, access: Access) -> None:
        try:
            self._command = split_command(line)
        except ValueError as error:
            raise InputError(f"the command cannot be split ({error}). Check its quotes.") from None
        if not self._command or not shutil.which(self._command[0]):
            raise InputError(f"{line!r} does not start with a program that can be run. Check it.")
        if len(self._command) > 1:
            script = Path(self._command[1])
            if script.suffix in _SCRIPT_SUFFIXES and not script.exists():
                raise InputError(f"{script} does not exist. Check the path.")
        self._access = access

    async def run(self, messages: Sequence[Json], proxy: TaskProxy) -> str:
        token = new_token()
        task = self._access.task_json(messages, proxy, token)
        child = await Child.start(self._command, self._access.environment(token))
        try:
            return await _answer(child, task)
        except BaseException:
            proxy.note("standard error", child.standard_error)
            raise

    async def aclose(self) -> None: ...


async def _answer(child: Child, task: Json) -> str:
    cleanup = asyncio.create_task(_kill_leftovers(child))
    printed = bytearray()
    try:
        child.stdin.write(f"{json.dumps(task)}\n".encode())
        child.stdin.close()
        while chunk := await child.stdout.read(2**16):
            printed += chunk
            if len(printed) > limits.REPLY_BYTES:
                raise ProgramFailed(OUTPUT_TOO_LARGE)
        await cleanup
    finally:
        cleanup.cancel()
        await child.stop()
    if child.status:
        raise ProgramFailed(child.cause())
    return printed.decode(errors="replace").strip()


async def _kill_leftovers(child: Child) -> None:
    """Once the program exits, kill what it left running, which would hold its output open."""
    while child.status is None:  # noqa: ASYNC110 (asyncio's own wait also waits for the pipes.)
        await asyncio.sleep(0.01)
    child.kill()
