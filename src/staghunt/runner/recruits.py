"""From an agent's or a judge's settings to something that can take a seat."""

from collections.abc import Mapping
from dataclasses import dataclass

from staghunt.agents.llm import LLMAgent
from staghunt.core.agent import Agent, Script
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.setup import Entrant
from staghunt.core.suite import Suite
from staghunt.models.providers import Connection, Providers
from staghunt.models.settings import ModelSettings


@dataclass(frozen=True)
class Recruit:
    entrant: Entrant
    settings: ModelSettings
    connection: Connection | None
    """None for a scripted agent."""

    def player(self, suite: Suite, preferred: Mapping[str, Json]) -> Agent | Script | None:
        """None where it is another suite's script."""
        if self.connection is None:
            return suite.scripts.get(self.settings.rest)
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
