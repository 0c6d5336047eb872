"""Child processes that leave no other process running when they are stopped."""

import asyncio
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from staghunt.agents.own.program import ProgramFailed
from staghunt.core import limits
from staghunt.core.text import excerpt
from staghunt.models.keys import without_any_key

OUTPUT_TOO_LARGE = f"it printed over the limit of {limits.REPLY_BYTES // limits.MB} MB"
_TAIL_BYTES = 2000


class Child:
    """A child process whose whole process group is killed with it.

    The end of its standard error is kept, to explain a failure.
    """

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin is not None
        assert process.stdout is not None
        self._process = process
        self.stdin, self.stdout = process.stdin, process.stdout
        self.printed = 0
        self._tail = b""
        self._listening = asyncio.create_task(self._listen())

    @classmethod
    async def start(cls, command: Sequence[str]) -> Self:
        pipe = asyncio.subprocess.PIPE
        try:
            process = await asyncio.create_subprocess_exec(
                *command,
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                start_new_session=True,
                limit=8 * limits.REPLY_BYTES,
            )
        except OSError as error:
            raise ProgramFailed(f"it could not be started ({error.strerror})") from None
        return cls(process)

    @property
    def status(self) -> int | None:
        return self._process.returncode

    def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)

    async def stop(self) -> None:
        self.kill()
        self.stdin.close()
        with suppress(TimeoutError):  # Something that left the group may hold the pipes open.
            async with asyncio.timeout(5):
                while await self.stdout.read(2**16):
                    pass
                await self._listening
                await self._process.wait()

    def cause(self) -> str:
        """Explain why the process ended. Call this after `stop`."""
        if self.printed > limits.REPLY_BYTES:
            return OUTPUT_TOO_LARGE
        last_line = without_any_key(self._tail.decode(errors="replace")).strip().rpartition("\n")[2]
        detail = f": {excerpt(last_line, 300)}" if last_line else ""
        return f"it exited with status {self.status}{detail}"

    async def _listen(self) -> None:
        assert self._process.stderr is not None
        while chunk := await self._process.stderr.read(2**16):
            self._tail = (self._tail + chunk)[-_TAIL_BYTES:]
            self.printed += len(chunk)
            if self.printed > limits.REPLY_BYTES:
                self.kill()
