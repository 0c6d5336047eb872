"""What one command asks for, checked and ready to be played or previewed."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from staghunt.core import limits
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.names import JUDGE, verdicts_of
from staghunt.core.requirement import Requirement
from staghunt.core.scenario import Plan
from staghunt.core.setup import Setup
from staghunt.core.suite import LoadedSuite, RunRecord, Suite
from staghunt.judges.settings import JudgedSettings, JudgeSettings, templates_for
from staghunt.models.settings import ModelSettings
from staghunt.store.reader import stored_suite
from staghunt.study import Study
from staghunt.suites import BENCHMARKS


@dataclass(frozen=True)
class JudgeJob:
    """A judge's, to read a suite's episodes once they are played."""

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
        """With `again`, it is also asked anew for the verdicts that it gave unreadably."""
        judging = suite.judging
        assert judging is not None
        return cls(
            JUDGE + (settings.name or settings.model),
            settings,
            templates_for(settings, prompts),
            suite.name,
            verdicts_of(suite.name),
            lambda setup, record, judge: judging.plan(setup, record, judge, again),
        )


@dataclass(frozen=True)
class RunRequest:
    agents: Mapping[str, ModelSettings] = field(default_factory=dict)
    suites: Sequence[LoadedSuite] = ()
    judges: Sequence[JudgeJob] = ()
    concurrency: int = 16
    budget: float | None = None
    scheduler: str | None = None
    stop_when: Requirement | None = None
    written: Json = None
    """As a study file would have it, for the record."""
    templates: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Of the agents that are judges under test."""


def request_of(study: Study, path: Path, stack: ExitStack) -> RunRequest:
    rule, prepared, judges = _stopping_rule(study), [], []
    for name, settings in study.suites.chosen().items():
        suite, stored = BENCHMARKS[name], stored_suite(path, name)
        prepared.append(suite.prepare(settings, study.seed, stored, stack))
        if isinstance(settings, JudgedSettings) and settings.judge and suite.judging:
            prompts = suite.judging.prompts(settings.prompts)
            judge = JudgeJob.for_verdicts(suite, settings.judge, prompts, again=False)
            # A release may reword the built-in templates. A judge keeps those that it began with.
            if stored.built_in_prompts and not settings.prompts and judge.name in stored.specs:
                judge = replace(judge, prompts=stored.specs[judge.name].prompts or prompts)
            judges.append(judge)
    return RunRequest(
        study.agents,
        prepared,
        judges,
        study.concurrency,
        study.budget,
        study.scheduler,
        rule,
        _written(study),
    )


def _written(study: Study) -> Json:
    """An address may hold a password, so none is kept."""
    private = {"base_url": True, "function": True}
    left_out: Json = {
        "scheduler": True,
        "agents": {"__all__": private},
        "suites": {"tools": {"judge": private}},
    }
    return {"format": 1, **study.model_dump(mode="json", exclude=left_out, exclude_none=True)}


def _stopping_rule(study: Study) -> Requirement | None:
    if study.stop_when is None:
        return None
    rule = Requirement.parse(
        study.stop_when, {name: BENCHMARKS[name] for name in study.suites.chosen()}
    )
    if not BENCHMARKS[rule.suite].per_case:
        raise InputError(
            f"{rule.text}: a {rule.suite} needs all its matches, so cannot stop early."
        )
    return rule


def check_size(episodes: int) -> None:
    if episodes > limits.EPISODES:
        raise InputError(
            f"the plan has {episodes:,} episodes, over the limit of {limits.EPISODES:,}. "
            "Use fewer repeats, agents or cases."
        )
