"""Building a runnable program from the settings of a user's own agent."""

import os
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING

from staghunt.agents.own.access import Access
from staghunt.agents.own.command import CommandProgram
from staghunt.agents.own.function import NamedFunction, PassedFunction
from staghunt.agents.own.program import Program
from staghunt.core.errors import missing_extra
from staghunt.models.settings import ModelSettings

if TYPE_CHECKING:
    from staghunt.agents.own.server import AgentServer


class Launcher:
    """Agents that name one address share its server. The SDKs are imported only when needed."""

    def __init__(self, stack: AsyncExitStack) -> None:
        self._stack = stack
        self._servers: dict[str, AgentServer] = {}

    def launch(self, settings: ModelSettings) -> Program:
        program = self._program(settings)
        self._stack.push_async_callback(program.aclose)
        return program

    def _program(self, settings: ModelSettings) -> Program:
        if settings.provider == "python":
            access = self._access(settings) if settings.agent_model else None
            if settings.function is not None:
                return PassedFunction(settings.function, access)
            return NamedFunction(settings.rest, settings.python, settings.time_limit, access)
        if settings.provider == "command":
            return CommandProgram(settings.rest, self._access(settings))
        if settings.provider == "a2a":
            os.environ.setdefault("OTEL_INSTRUMENTATION_A2A_SDK_ENABLED", "false")
            try:
                from staghunt.agents.own.a2a_service import A2AService
            except ModuleNotFoundError:
                raise missing_extra("an A2A agent", "a2a") from None
            return A2AService(settings, self._access(settings))
        from staghunt.agents.own.service import HttpService

        return HttpService(settings, self._access(settings))

    def _access(self, settings: ModelSettings) -> Access:
        from staghunt.agents.own.server import AgentServer

        listen = settings.listen or "127.0.0.1"
        if listen not in self._servers:
            self._servers[listen] = AgentServer(listen)
            self._stack.push_async_callback(self._servers[listen].aclose)
        server = self._servers[listen]
        return Access(server, (settings.public_url or server.url).rstrip("/"), settings.inner)
