"""One command's work on a run file: load the agents, play the plan, and have it judged."""

import time
from collections.abc import Iterable, Sequence
from contextlib import AsyncExitStack, ExitStack
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from staghunt.core.errors import InputError, RunStopped
from staghunt.core.model import Model
from staghunt.models.budget import Budget
from staghunt.models.providers import Connection
from staghunt.models.settings import ModelSettings
from staghunt.models.traffic import Traffic
from staghunt.runner.agents import AgentLoader, agent_specs, spec_of
from staghunt.runner.backends import Backend, LocalBackend
from staghunt.runner.cluster import cluster_backend
from staghunt.runner.pilot import piloted
from staghunt.runner.play import Runner, SuitePlan
from staghunt.runner.progress import Progress, showing_progress
from staghunt.runner.registration import check_setups, register
from staghunt.runner.request import RunRequest, check_size
from staghunt.runner.scheduling import Scheduler, plan_for
from staghunt.store.writer import RunWriter

if TYPE_CHECKING:
    from staghunt.runner.batches.waves import Waves


class Run:
    """Creating a run blocks on files and downloads. Only `play` needs an event loop."""

    def __init__(self, path: Path, store: RunWriter, request: RunRequest, stack: ExitStack) -> None:
        check_setups(path, store, (loaded.setup for loaded in request.suites))
        self._store = store
        self._progress = Progress()
        self._models = AsyncExitStack()
        self._runner = Runner(store, self._progress, request.concurrency)
        self._scheduler = Scheduler(store, self._progress, self._runner.stopped)
        self._known_agents = set(store.agent_specs())
        self._batches = request.batches
        self._budget = (
            Budget(request.budget, store.committed) if request.budget is not None else None
        )
        self._waves: Waves | None = None
        loader = self._loader(request, stack)
        self._judges = [
            (job, loader.load(spec_of(job.name, job.settings, job.prompts), job.settings))
            for job in request.judges
        ]
        agents = [loader.load(spec, request.agents[spec.name]) for spec in agent_specs(request)]
        plans = [plan_for(loaded, agents) for loaded in request.suites]
        check_size(sum(plan.plan.size for plan in plans))
        with store.transaction():
            register(path, store, [*agents, *(judge for _, judge in self._judges)], request.study)
            self._plans = [
                self._scheduler.add_suite(loaded, plan, request.sampler)
                for loaded, plan in zip(request.suites, plans, strict=True)
            ]

    async def play(self, *, progress: bool, pilot: bool = False) -> None:
        self._progress.started = time.monotonic()
        judges = [job.name for job, _ in self._judges]
        async with self._models, showing_progress(self._progress, progress):
            if self._budget:
                self._budget.read_stored()
            try:
                await self._play_stages(pilot=pilot)
            finally:
                if self._waves:
                    self._waves.say_what_runs()
        if self._runner.setup_errors and self._plans:
            kept = "The episodes are stored, and `staghunt score` can judge them."
            raise RunStopped(f"{self._withdraw(judges)}\n{kept}")
        if self._runner.setup_errors:
            raise InputError(self._withdraw(judges))

    async def _play_stages(self, *, pilot: bool) -> None:
        if self._waves:
            await self._waves.begin()
        for plans in self._stages(pilot=pilot):
            await self._play_in_waves(plans)
            if self._runner.setup_errors:
                raise InputError(self._withdraw(self._store.agent_specs()))
            await self._play_in_waves(
                [self._scheduler.add_judge_calls(job, judge) for job, judge in self._judges]
            )
            if self._waves and self._waves.unfinished:
                return

    async def _play_in_waves(self, plans: Sequence[SuitePlan]) -> None:
        """With no batches there is one wave."""
        await self._runner.play(plans)
        while self._waves and not self._runner.setup_errors and await self._waves.next():
            await self._runner.play(plans)

    def _stages(self, *, pilot: bool) -> Iterable[Sequence[SuitePlan]]:
        """Each stage is played and judged before the next is planned."""
        if pilot:
            plans = [piloted(plan) for plan in self._plans]
            self._progress.total = sum(plan.plan.size for plan in plans)
            return [plans]
        return chain([self._plans], ([batch] for batch in self._scheduler.later_batches()))

    def _loader(self, request: RunRequest, stack: ExitStack) -> AgentLoader:
        backend: Backend = LocalBackend(self._models)
        if request.scheduler:
            backend = stack.enter_context(cluster_backend(request.scheduler, self._models))
        traffic = Traffic(request.concurrency, self._budget, self._progress.waiting)
        specs = self._store.agent_specs()
        return AgentLoader(backend, traffic, request.concurrency, specs, self._with_batches)

    def _with_batches(
        self, agent: str, model: Model, connection: Connection, settings: ModelSettings
    ) -> Model:
        """An agent that has calls in batches gets their replies, even with no `--batch`."""
        store, options = self._store.batches, self._batches
        if not (options.submit or options.cancel or store.has_calls_of(agent)):
            return model
        if connection.batching is None:
            raise InputError(f"{agent} has calls in batches. To collect them, drop --scheduler.")
        # These import the vendors' SDKs' HTTP library, which a run of scripts does not need.
        from staghunt.runner.batches.model import BatchedModel
        from staghunt.runner.batches.waves import Waves

        waves = self._waves = self._waves or Waves(store, self._runner, options, self._budget)
        batched = BatchedModel(
            model, connection.batching, settings, store, options, self._budget, waves.any_running
        )
        self._models.push_async_callback(batched.aclose)
        waves.add(agent, batched)
        return batched

    def _withdraw(self, agents: Iterable[str]) -> str:
        """Remove the agents that this command added and that never answered. Return the errors."""
        for name in {*agents} - self._known_agents:
            self._store.withdraw(name)
        return "\n".join(self._runner.setup_errors)
