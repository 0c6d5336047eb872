"""Backends, which decide where models are called and where users' agents run."""

import asyncio
from contextlib import AsyncExitStack
from typing import Protocol

from staghunt.agents.own.launch import Launcher
from staghunt.agents.own.program import Program
from staghunt.models.providers import Connection, connect
from staghunt.models.settings import ModelSettings


class Backend(Protocol):
    def connect(self, settings: ModelSettings) -> Connection: ...

    def launch(self, settings: ModelSettings) -> Program: ...


class LocalBackend:
    def __init__(self, stack: AsyncExitStack) -> None:
        self._stack = stack
        self._cores = asyncio.Lock()
        self._launcher = Launcher(stack)

    def connect(self, settings: ModelSettings) -> Connection:
        return connect(settings, self._stack, self._cores)

    def launch(self, settings: ModelSettings) -> Program:
        return self._launcher.launch(settings)
