"""Serving the viewer, on loopback only."""

import socket
from collections.abc import Callable
from pathlib import Path

import uvicorn

from staghunt.core.errors import InputError
from staghunt.store.reader import read_run
from staghunt.viewer.app import Viewer
from staghunt.viewer.guard import OwnOriginOnly


def serve(path: Path, port: int, on_ready: Callable[[str], None]) -> None:
    with read_run(path):
        pass
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise InputError(f"cannot use port {port}: {error.strerror}. Give another.") from None
    with listener:
        port = listener.getsockname()[1]
        app = OwnOriginOnly(Viewer(path).app(), port)
        config = uvicorn.Config(
            app, log_level="warning", lifespan="off", ws="none", timeout_graceful_shutdown=1
        )
        on_ready(f"http://127.0.0.1:{port}/")
        uvicorn.Server(config).run([listener])
