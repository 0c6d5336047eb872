"""Child processes that leave no other process running when they are stopped."""

import asyncio
import os
import signal
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Self

from staghunt.agents.own.program import ProgramFailed
from staghunt.core import limits
from staghunt.core.text import excerpt
from staghunt.models.keys import without_any_key

OUTPUT_TOO_LARGE = f"it printed over the limit of {limits.REPLY_BYTES // limits.MB} MB"
_TAIL_BYTES = 8000


class Child:
    """A child process whose whole process group is killed with it.

    The end of its standard error is kept, to explain a failure.
    """

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin is not None
        assert process.stdout is not None
        self._process = process
        self.stdin, self.stdout = process.stdin, process.stdout
        self._printed = 0
        self._tail = b""
        self._listening = asyncio.create_task(self._listen())

    @classmethod
    async def start(cls, command: Sequence[str], environment: Mapping[str, str] | None) -> Self:
        pipe = asyncio.subprocess.PIPE
        try:
            process = await asyncio.create_subprocess_exec(
                *command,
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                env=environment,
                start_new_session=True,
                limit=8 * limits.REPLY_BYTES,
            )
        except OSError as error:
            raise ProgramFailed(f"it could not be started ({error.strerror})") from None
        return cls(process)

    @property
    def status(self) -> int | None:
        return self._process.returncode

    @property
    def standard_error(self) -> str:
        """The end of it. A line that was cut is left out, since it could hold part of a key."""
        cut = self._printed > _TAIL_BYTES and b"\n" in self._tail.rstrip()
        return (self._tail.partition(b"\n")[2] if cut else self._tail).decode(errors="replace")

    def begin_task(self) -> None:
        self._printed, self._tail = 0, b""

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
        if self._printed > limits.REPLY_BYTES:
            return OUTPUT_TOO_LARGE
        last_line = without_any_key(self.standard_error).strip().rpartition("\n")[2]
        detail = f": {excerpt(last_line, 300)}" if last_line else ""
        return f"it exited with status {self.status}{detail}"

    async def _listen(self) -> None:
        assert self._process.stderr is not None
        while chunk := await self._process.stderr.read(2**16):
            self._tail = (self._tail + chunk)[-_TAIL_BYTES:]
            self._printed += len(chunk)
            if self._printed > limits.REPLY_BYTES:
                self.kill()
