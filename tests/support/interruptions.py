"""Runs in a child process, to be interrupted."""

import asyncio
import signal
import subprocess
import threading
from contextlib import contextmanager
from functools import partial

from support.runs import COMMAND

IN_FLIGHT = 4


def command(server, run="run.db"):
    return ["run", "dilemmas", *server.on_sample, "-o", run, "--concurrency", str(IN_FLIGHT)]


@contextmanager
def running_until(server, calls, *, then_hang=False, arguments=()):
    """A run in a child process, handed over once the server has had so many calls."""
    reached, behave = threading.Event(), server.behave

    async def watch(body):
        if len(server.requests) >= calls:
            reached.set()
            await asyncio.sleep(60 if then_hang else 0)
        return behave(body)

    server.behave = watch
    # A shell's background job ignores SIGINT, and its children would too.
    listening = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    arguments = [*COMMAND, *(arguments or command(server))]
    with subprocess.Popen(
        arguments, stderr=subprocess.PIPE, text=True, preexec_fn=listening
    ) as child:
        try:
            assert reached.wait(60)
            yield child
        finally:
            child.kill()
    server.behave = behave
