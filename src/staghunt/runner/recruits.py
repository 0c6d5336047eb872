"""From an agent's or a judge's settings to something that can take a seat."""

import asyncio
from collections.abc import Mapping
from contextlib import AsyncExitStack
from dataclasses import dataclass

from staghunt.agents.llm import LLMAgent
from staghunt.agents.own.agent import OwnAgent
from staghunt.agents.own.function import NamedFunction, PassedFunction
from staghunt.agents.own.program import Program
from staghunt.core.agent import Agent, Script
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.setup import Entrant
from staghunt.core.suite import Suite
from staghunt.models.providers import Connection, Providers
from staghunt.models.settings import ModelSettings

_SECONDS = 300.0


@dataclass(frozen=True)
class Recruit:
    entrant: Entrant
    settings: ModelSettings
    connection: Connection | None
    """None unless it is a model."""
    own: OwnAgent | None = None

    def player(self, suite: Suite, preferred: Mapping[str, Json]) -> Agent | Script | None:
        """None where it is another suite's script."""
        if self.connection is None:
            return self.own or suite.scripts.get(self.settings.rest)
        return LLMAgent(
            self.connection.model,
            self.settings.sampling,
            preferred,
            self.connection.held_to_schema,
            self.settings.tools_in_prompt,
            reasons=self.entrant.style == "reason",
        )


def recruit(
    name: str, settings: ModelSettings, providers: Providers, prompts: Mapping[str, str]
) -> Recruit:
    if settings.provider == "scripted":
        return Recruit(Entrant(name, settings.model, {}), settings, None)
    try:
        link = providers.connect(settings)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    entrant = Entrant(
        name,
        settings.model,
        settings.behaviour,
        link.held_to_schema,
        link.weights,
        {**prompts},
        settings.capability,
    )
    return Recruit(entrant, settings, link)


def own_recruit(
    name: str, settings: ModelSettings, stack: AsyncExitStack, concurrency: int
) -> Recruit:
    seconds = settings.seconds or _SECONDS
    program: Program
    if settings.function is not None:
        program = PassedFunction(settings.function)
    elif settings.provider == "python":
        program = NamedFunction(settings.rest, seconds)
    else:
        from staghunt.agents.own.command import Command  # The MCP SDK is slow to import.

        program = Command(settings.rest)
    stack.push_async_callback(program.aclose)
    entrant = Entrant(name, settings.model, settings.behaviour, capability=settings.capability)
    agent = OwnAgent(program, asyncio.Semaphore(concurrency), seconds, entrant.style == "reason")
    return Recruit(entrant, settings, None, agent)
