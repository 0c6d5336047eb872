"""A model served by a llama.cpp process of our own."""

import asyncio
import json
import secrets
import sys
import tempfile
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from importlib.util import find_spec

from staghunt.core.errors import InputError, missing_extra
from staghunt.core.model import ConnectionFailed, ModelUnavailable, Reply, Request
from staghunt.core.text import excerpt
from staghunt.models.endpoint import Endpoint
from staghunt.models.hosted import HostedModel
from staghunt.models.local.weights import find_weights
from staghunt.models.settings import ModelSettings
from staghunt.models.wires.chat import CHAT

_CONTEXT_TOKENS = 8192
_READY = b"listening "


class LocalModel:
    """Starts its server at the first call, so that a finished run never loads the weights."""

    def __init__(self, settings: ModelSettings, cores: asyncio.Lock) -> None:
        if not all(map(find_spec, ("xllamacpp", "gguf", "safetensors"))):
            raise missing_extra("a local model", "local")
        from staghunt.models.local.convert import as_gguf, takes_tools

        self.weights = find_weights(settings.rest)
        self._path = as_gguf(self.weights)
        if not settings.tools_in_prompt and not takes_tools(self._path):
            raise InputError(
                "its chat template has no tools, so llama.cpp would drop them. "
                "Give --tool-calls prompt."
            )
        self._context = settings.context_tokens or _CONTEXT_TOKENS
        self._seconds = settings.call_limit
        self._cores = cores
        self._stack = AsyncExitStack()
        self._chat: HostedModel | None = None

    async def aclose(self) -> None:
        self._chat = None
        await self._stack.aclose()

    async def complete(self, request: Request) -> Reply:
        async with self._cores:
            self._chat = self._chat or await self._start()
            try:
                return await self._chat.complete(request)
            except ConnectionFailed:
                await self.aclose()  # The server died. A retry starts another.
                raise

    async def _start(self) -> HostedModel:
        key = secrets.token_urlsafe()
        endpoint = Endpoint(
            wire=replace(CHAT, parameters={name: name for name in ("temperature", "max_tokens")}),
            url=f"{await self._launch(key)}/v1",
            key=key,
            seconds=self._seconds,
            extras=lambda request: {"seed": request.seed, "cache_prompt": False},
        )
        chat = HostedModel(endpoint, "local")
        self._stack.push_async_callback(chat.aclose)
        return chat

    async def _launch(self, key: str) -> str:
        stderr = self._stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        server = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "staghunt.models.local.serve"),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=stderr,
            start_new_session=True,  # staghunt handles Ctrl-C itself.
        )
        self._stack.push_async_callback(_stop, server)
        assert server.stdin is not None
        assert server.stdout is not None
        config = {"path": str(self._path), "context": self._context, "key": key}
        server.stdin.write(f"{json.dumps(config)}\n".encode())
        async for line in server.stdout:
            if line.startswith(_READY):
                return line.removeprefix(_READY).decode().strip()
        stderr.seek(0)
        error_text = stderr.read().decode(errors="replace")
        if "libgomp" in error_text:
            why = "it needs OpenMP. On Debian or Ubuntu, run: apt install libgomp1"
        else:
            why = f"{excerpt(error_text, 400)}. Check that the file is whole, and fits in memory."
        raise ModelUnavailable(f"llama.cpp cannot load {self._path}: {why}", misconfigured=True)


async def _stop(server: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        server.kill()
    await server.communicate()
