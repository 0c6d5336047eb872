"""What one command asks for, checked and ready to be played or previewed."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Self

from staghunt.core import limits
from staghunt.core.agent import Script
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.names import JUDGE, verdicts_of
from staghunt.core.scenario import Plan
from staghunt.core.setup import Setup
from staghunt.core.stored import StoredSuite
from staghunt.core.suite import LoadedSuite, RunRecord
from staghunt.files.plugins import Plugin
from staghunt.judges.settings import JudgedSettings, JudgeSettings, sampling_for, templates_for
from staghunt.mechanisms.strategies import Strategy, load_strategy
from staghunt.models.settings import ModelSettings, without_secrets
from staghunt.runner.batches.options import BatchOptions
from staghunt.runner.merging.splitting import plan_from_repeat
from staghunt.runner.sampler import Sampler
from staghunt.runner.stopping import StoppingRule
from staghunt.store.reader import stored_suite
from staghunt.study import Study
from staghunt.suites import benchmark_named
from staghunt.suites.base import Benchmark, Suite
from staghunt.suites.requirement import Requirement


@dataclass(frozen=True)
class JudgeJob:
    """A judge job has one judge read a suite's episodes after they are played."""

    name: str
    settings: JudgeSettings
    prompts: Mapping[str, str]
    suite: str
    stored_under: str
    plan: Callable[[Setup, RunRecord, AgentSpec], Plan]

    @classmethod
    def for_verdicts(
        cls, suite: Suite, settings: JudgeSettings, prompts: Mapping[str, str], *, again: bool
    ) -> Self:
        """Make a job that gives verdicts. With `again`, unreadable ones are asked for again."""
        judging = suite.judging
        assert judging is not None
        return cls(
            JUDGE + (settings.name or settings.model),
            sampling_for(settings, prompts),
            templates_for(settings, prompts),
            suite.name,
            verdicts_of(suite.name),
            lambda setup, record, judge: judging.plan(setup, record, judge, again=again),
        )


@dataclass(frozen=True)
class RunRequest:
    agents: Mapping[str, ModelSettings] = field(default_factory=dict)
    suites: Sequence[LoadedSuite] = ()
    judges: Sequence[JudgeJob] = ()
    concurrency: int = 16
    budget: float | None = None
    scheduler: str | None = None
    batches: BatchOptions = field(default_factory=BatchOptions)
    sampler: Sampler | None = None
    study: Json = None
    """The request in the form of a study file, which the run file records."""
    templates: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """The templates of each agent that is a judge under test."""
    strategy_code: Mapping[str, str] = field(default_factory=dict)
    """The hash of the code of each agent that is a user's own strategy."""

    def __post_init__(self) -> None:
        judges = {job.name: job.settings for job in self.judges}
        self.batches.check({**self.agents, **judges}, self.scheduler)


def request_of(
    study: Study,
    path: Path,
    stack: ExitStack,
    *,
    wait: bool = True,
    cancel_batches: bool = False,
    all_controls: bool = True,
) -> RunRequest:
    chosen = [(benchmark_named(name), settings) for name, settings in study.suites.chosen().items()]
    benchmarks = [benchmark for benchmark, _ in chosen]
    strategies = _own_strategies(study, benchmarks)
    rule = None if study.stop_when is None else _stopping_rule(study.stop_when, benchmarks)
    supporting = {b.name: b.supporting_models(settings) for b, settings in chosen}
    models = {name: model for own in supporting.values() for name, model in own.items()}
    if taken := models.keys() & study.agents.keys():
        raise InputError(f"the run uses the name {min(taken)!r} itself. Pick another.")
    suites, judges = [], []
    for benchmark, settings in chosen:
        stored = stored_suite(path, benchmark.name)
        scripts = dict(benchmark.scripts)
        if benchmark.takes_strategies:
            scripts |= {
                study.agents[name].rest: Script(plugin.cls) for name, plugin in strategies.items()
            }
        loaded = benchmark.load(settings, study.seed, stored, stack)
        if all_controls:
            loaded = replace(loaded, cases={**loaded.cases, **loaded.with_controls(None)})
        plan = partial(_plan_without, loaded, models.keys() - supporting[benchmark.name])
        if study.first_repeat:
            plan = partial(plan_from_repeat, study.first_repeat, benchmark.name, plan)
        suites.append(replace(loaded, scripts=scripts, plan=plan))
        if isinstance(settings, JudgedSettings) and settings.judge:
            judges.append(_judge_job(benchmark, settings.judge, settings.prompts, stored))
    return RunRequest(
        study.agents | models,
        suites,
        judges,
        study.concurrency,
        study.budget,
        study.scheduler,
        BatchOptions(study.batch, wait, cancel_batches),
        None if rule is None else StoppingRule(rule, study.seed),
        study=recorded(study.model_copy(update={"advise": None})),
        strategy_code={name: plugin.record.code for name, plugin in strategies.items()},
    )


def _plan_without(loaded: LoadedSuite, names: Collection[str], specs: Sequence[AgentSpec]) -> Plan:
    return loaded.plan([spec for spec in specs if spec.name not in names])


def recorded(study: Study) -> Json:
    """The study as a run file records it, with no address, and no word of batches."""
    public = without_secrets(study)
    return {
        "format": 1,
        **public.model_dump(mode="json", exclude={"scheduler", "batch"}, exclude_none=True),
    }


def _own_strategies(
    study: Study, benchmarks: Sequence[Benchmark[Any]]
) -> dict[str, Plugin[Strategy]]:
    return {
        name: load_strategy(agent.rest)
        for name, agent in study.agents.items()
        if agent.provider == "scripted" and not any(agent.rest in b.scripts for b in benchmarks)
    }


def _judge_job(
    suite: Suite, judge: JudgeSettings, overrides: Path | None, stored: StoredSuite
) -> JudgeJob:
    assert suite.judging is not None
    job = JudgeJob.for_verdicts(suite, judge, suite.judging.prompts(overrides), again=False)
    # A release may reword the built-in templates. A judge keeps those that it began with.
    if stored.built_in_prompts and not overrides and job.name in stored.specs:
        prompts = stored.specs[job.name].prompts or job.prompts
        return replace(job, prompts=prompts, settings=sampling_for(judge, prompts))
    return job


def _stopping_rule(text: str, benchmarks: Sequence[Benchmark[Any]]) -> Requirement:
    by_name = {benchmark.name: benchmark for benchmark in benchmarks}
    rule = Requirement.parse(text, by_name)
    if not by_name[rule.suite].per_case:
        raise InputError(
            f"{rule.text}: a {rule.suite} needs all its matches, so it cannot stop early."
        )
    return rule


def check_size(episodes: int) -> None:
    if episodes > limits.EPISODES:
        raise InputError(
            f"the plan has {episodes:,} episodes, over the limit of {limits.EPISODES:,}. "
            "Use fewer repeats, agents or cases."
        )
