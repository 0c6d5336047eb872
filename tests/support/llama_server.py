"""llama.cpp's own server on loopback, and a relay that keeps what goes to it and comes back."""

import json
import re
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import aiohttp
from aiohttp import web

from support.servers import _Server

KEY = "a-made-up-key-for-llama"
WINDOW = 1024

_TESTS = Path(__file__).parents[1]
_INSTALLED = _TESTS.parent / ".venv" / "llama.cpp" / "bin"
# The shell becomes the server. Its child kills them both when the input closes, which happens
# however the tests end.
_TIED_TO_INPUT = 'exec 3<&0; (read -r _ <&3; kill -s KILL 0) & exec "$@"'


def find_program():
    return shutil.which("llama-server", path=_INSTALLED) or shutil.which("llama-server")


@contextmanager
def serving(program, gguf, log):
    """Yields the server's address."""
    command = [
        *(program, "--model", gguf, "--chat-template-file", _TESTS / "fixtures" / "tools.jinja"),
        *("--host", "127.0.0.1", "--port", "0", "--api-key", KEY, "--offline", "--no-webui"),
        *("--ctx-size", str(WINDOW), "--parallel", "1", "--threads", "1", "--device", "none"),
        *("--fit", "off", "--no-warmup", "--metrics"),
    ]
    with (
        log.open("w") as output,
        subprocess.Popen(
            ["/bin/sh", "-c", _TIED_TO_INPUT, "sh", *command],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            env={"OMP_NUM_THREADS": "1"},  # Any LLAMA_ARG_ variable would be an option.
            start_new_session=True,
        ) as process,
    ):
        deadline = time.monotonic() + 60
        while not (listening := re.search(r"listening on (http://\S+)\s", log.read_text())):
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)
        yield listening[1]


class Relay(_Server):
    """It changes nothing. `requests` and `replies` hold the bodies, in order."""

    def __init__(self, server):
        self._server = server
        self.paths, self.requests, self.replies = [], [], []

    def ask(self, path, body=None):
        """Call one of the server's own routes, which staghunt does not use."""
        return self._call(self._send(path, {"Authorization": f"Bearer {KEY}"}, json=body))[1]

    def tokens_so_far(self):
        """How many tokens the server has read, other than from its cache, and has written."""
        counts = dict(re.findall(r"(?m)^llamacpp:(\w+) (\d+)$", self.ask("/metrics")))
        return int(counts["prompt_tokens_total"]), int(counts["tokens_predicted_total"])

    async def _send(self, path, headers, **content):
        method = "POST" if any(content.values()) else "GET"
        async with aiohttp.request(method, self._server + path, headers=headers, **content) as got:
            return got.status, await got.text()

    async def _handle(self, request):
        status, text = await self._send(request.path, request.headers, data=await request.read())
        self.paths.append(request.path)
        self.requests.append(await request.json())
        self.replies.append(json.loads(text))
        return web.Response(status=status, text=text, content_type="application/json")
