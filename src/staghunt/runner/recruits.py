"""From an agent's or a judge's settings to something that can take a seat."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, replace

from staghunt.agents.llm import LLMAgent
from staghunt.agents.own.agent import OwnAgent
from staghunt.agents.own.sources import fingerprint
from staghunt.core.agent import Agent, Script
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.model import Model
from staghunt.core.setup import Entrant
from staghunt.core.suite import Suite
from staghunt.models.settings import ModelSettings
from staghunt.models.traffic import Traffic
from staghunt.runner.sites import Site


@dataclass(frozen=True)
class Recruit:
    entrant: Entrant
    settings: ModelSettings
    model: Model | None = None
    own: OwnAgent | None = None

    def player(self, suite: Suite, preferred: Mapping[str, Json]) -> Agent | Script | None:
        """None where it is another suite's script."""
        if self.model is None:
            return self.own or suite.scripts.get(self.settings.rest)
        return LLMAgent(
            self.model,
            self.settings.sampling,
            preferred,
            self.entrant.held_to_schema,
            self.settings.tools_in_prompt,
            reasons=self.entrant.style == "reason",
        )


@dataclass(frozen=True)
class Recruiter:
    site: Site
    traffic: Traffic
    concurrency: int
    stored: Mapping[str, Entrant]

    def recruit(self, name: str, settings: ModelSettings, prompts: Mapping[str, str]) -> Recruit:
        entrant = entrant_of(name, settings, prompts)
        if entrant.scripted:
            return Recruit(entrant.continuing(self.stored.get(name)), settings)
        try:
            self.traffic.check_price(settings)
            if settings.own:
                return Recruit(entrant, settings, own=self._own(entrant, settings))
            link = self.site.connect(settings)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        model = self.traffic.routed(link, settings)
        entrant = replace(entrant, weights=link.weights, card=link.card)
        return Recruit(entrant.continuing(self.stored.get(name)), settings, model)

    def _own(self, entrant: Entrant, settings: ModelSettings) -> OwnAgent:
        program, gate = self.site.launch(settings), asyncio.Semaphore(self.concurrency)
        return OwnAgent(program, gate, settings.time_limit, entrant.style == "reason")


def entrant_of(name: str, settings: ModelSettings, prompts: Mapping[str, str]) -> Entrant:
    """Without a local model's weights, which may need a download."""
    return Entrant(
        name,
        settings.model,
        settings.behaviour,
        held_to_schema=settings.provider == "local",
        weights=fingerprint(settings),
        prompts={**prompts},
        capability=settings.capability,
    )
