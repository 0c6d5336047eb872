"""From an agent's or a judge's settings to something that can take a seat."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, replace

from staghunt.agents.llm import LLMAgent
from staghunt.agents.own.agent import OwnAgent
from staghunt.agents.own.sources import fingerprint
from staghunt.core.agent import Agent, Script
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.model import Model
from staghunt.core.suite import Suite
from staghunt.models.settings import ModelSettings
from staghunt.models.traffic import Traffic
from staghunt.runner.backends import Backend


@dataclass(frozen=True)
class LoadedAgent:
    spec: AgentSpec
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
            self.spec.held_to_schema,
            self.settings.tools_in_prompt,
            reasons=self.spec.style == "reason",
        )


@dataclass(frozen=True)
class AgentLoader:
    backend: Backend
    traffic: Traffic
    concurrency: int
    stored: Mapping[str, AgentSpec]

    def recruit(
        self, name: str, settings: ModelSettings, prompts: Mapping[str, str]
    ) -> LoadedAgent:
        spec = spec_of(name, settings, prompts)
        if spec.scripted:
            return LoadedAgent(spec.continuing(self.stored.get(name)), settings)
        try:
            self.traffic.check_price(settings)
            if settings.own:
                return LoadedAgent(spec, settings, own=self._own(spec, settings))
            link = self.backend.connect(settings)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        model = self.traffic.routed(link, settings)
        spec = replace(spec, weights=link.weights, card=link.card)
        return LoadedAgent(spec.continuing(self.stored.get(name)), settings, model)

    def _own(self, spec: AgentSpec, settings: ModelSettings) -> OwnAgent:
        program, gate = self.backend.launch(settings), asyncio.Semaphore(self.concurrency)
        return OwnAgent(program, gate, settings.time_limit, spec.style == "reason")


def spec_of(name: str, settings: ModelSettings, prompts: Mapping[str, str]) -> AgentSpec:
    """Without a local model's weights, which may need a download."""
    return AgentSpec(
        name,
        settings.model,
        settings.behaviour,
        held_to_schema=settings.provider == "local",
        weights=fingerprint(settings),
        prompts={**prompts},
        capability=settings.capability,
    )
