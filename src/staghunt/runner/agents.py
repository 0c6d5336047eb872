"""Loading an agent or a judge from its settings, so that it can fill a seat."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

from staghunt.agents.llm import LLMAgent
from staghunt.agents.own.agent import OwnAgent
from staghunt.agents.own.model_calls import AgentModel
from staghunt.agents.own.sources import fingerprint
from staghunt.core.agent import Agent, Script
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.model import Model
from staghunt.models.plugin import load_provider
from staghunt.models.providers import Connection
from staghunt.models.settings import ModelSettings
from staghunt.models.traffic import Traffic
from staghunt.runner.backends import Backend
from staghunt.runner.request import RunRequest


@dataclass(frozen=True)
class LoadedAgent:
    spec: AgentSpec
    settings: ModelSettings
    model: Model | None = None
    own: OwnAgent | None = None

    def player(
        self, scripts: Mapping[str, Script], preferred: Mapping[str, Json]
    ) -> Agent | Script | None:
        """Return what fills a seat, or None for a script that is not among a suite's `scripts`."""
        if self.model is None:
            return self.own or scripts.get(self.settings.rest)
        return LLMAgent(
            self.model,
            self.settings.sampling,
            preferred,
            self.spec.held_to_schema,
            self.settings.tools_in_prompt,
            reasons=self.spec.style == "reason",
            persona=self.spec.persona,
        )


@dataclass(frozen=True)
class AgentLoader:
    backend: Backend
    traffic: Traffic
    concurrency: int
    stored: Mapping[str, AgentSpec]
    with_batches: Callable[[str, Model, Connection, ModelSettings], Model]
    """Takes an agent's name, and its model for ordinary calls."""

    def load(self, spec: AgentSpec, settings: ModelSettings) -> LoadedAgent:
        if spec.scripted:
            return LoadedAgent(spec.continuing(self.stored.get(spec.name)), settings)
        try:
            self.traffic.check_price(settings)
            if settings.own:
                return LoadedAgent(spec, settings, own=self._own(spec, settings))
            connection = self.backend.connect(settings)
        except InputError as error:
            raise InputError(f"{spec.name}: {error}") from None
        routed = self.traffic.routed(connection, settings)
        model = self.with_batches(spec.name, routed, connection, settings)
        spec = replace(spec, weights=connection.weights, card=connection.card)
        return LoadedAgent(spec.continuing(self.stored.get(spec.name)), settings, model)

    def _own(self, spec: AgentSpec, settings: ModelSettings) -> OwnAgent:
        model = None
        if inner := settings.inner:
            routed = self.traffic.routed(self.backend.connect(inner), inner)
            model = AgentModel(routed, inner.sampling, inner.tools_in_prompt)
        program = self.backend.launch(settings)
        semaphore = asyncio.Semaphore(self.concurrency)
        return OwnAgent(
            program, semaphore, settings.time_limit, spec.style == "reason", model, spec.persona
        )


def agent_specs(request: RunRequest) -> Iterator[AgentSpec]:
    for name, settings in request.agents.items():
        spec = spec_of(name, settings, request.templates.get(name, {}))
        yield replace(spec, weights=request.strategy_code.get(name, spec.weights))


def spec_of(name: str, settings: ModelSettings, prompts: Mapping[str, str]) -> AgentSpec:
    """The spec lacks the hash of a local model's weights, since that may need a download."""
    if settings.plugin_provider:
        code: str | None = load_provider(settings.provider).record.code
    else:
        code = fingerprint(settings)
    return AgentSpec(
        name,
        settings.model,
        settings.behaviour,
        held_to_schema=settings.provider == "local",
        weights=code,
        prompts={**prompts},
        capability=settings.capability,
    )
