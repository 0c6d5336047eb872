"""The process from which workers are forked, since the imports take most of a worker's start.

It runs no environment's code, so each copy is as clean as a new process. It answers one message
with one number, until the parent process closes its socket.
"""

import gc
import json
import os
import signal
import socket
import traceback
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from staghunt.environments.sandbox.worker import make_repeatable, serve

_MESSAGE_BYTES = 2**16


def main() -> None:
    make_repeatable()
    import_module("staghunt.environments.sandbox.shared")  # This brings in pydantic.
    gc.freeze()  # Otherwise each worker's collector would copy all the memory that they share.
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # If it were ignored, no status could be read.
    parent = socket.socket(fileno=0)
    while True:
        message, pipes, *_ = socket.recv_fds(parent, _MESSAGE_BYTES, 2)
        if not message:
            return
        match json.loads(message):
            case {"start": folder}:
                if (answer := os.fork()) == 0:
                    parent.detach()
                    _work(folder, pipes)
                for pipe in pipes:
                    os.close(pipe)
            case {"stop": pid}:
                # A worker is waited for only here, so no other process can have taken its id.
                os.kill(pid, signal.SIGKILL)
                answer = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        parent.send(str(answer).encode())


def _work(folder: str, pipes: Sequence[int]) -> NoReturn:
    try:
        for stream, pipe in enumerate(pipes):  # This also closes the template's socket.
            os.dup2(pipe, stream)
            os.close(pipe)
        os.setsid()
        os.chdir(folder)
        serve()
        os._exit(0)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


if __name__ == "__main__":
    with suppress(ConnectionError):  # The parent process was killed.
        main()
