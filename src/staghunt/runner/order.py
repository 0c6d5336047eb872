"""What one command asks for, checked and ready to be played or previewed."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field

from staghunt.core import limits
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.requirement import Requirement
from staghunt.core.setup import JUDGE
from staghunt.core.suite import Preparation
from staghunt.judges.settings import JudgedSettings, JudgeSettings
from staghunt.models.settings import ModelSettings
from staghunt.study import Study
from staghunt.suites import SUITES


@dataclass(frozen=True)
class Appointment:
    """A judge's, to a suite."""

    suite: str
    settings: JudgeSettings
    prompts: Mapping[str, str]
    again: bool = False
    """Whether it is also asked anew for the verdicts that it gave unreadably."""

    @property
    def name(self) -> str:
        return JUDGE + (self.settings.name or self.settings.model)


@dataclass(frozen=True)
class Order:
    agents: Mapping[str, ModelSettings] = field(default_factory=dict)
    preparations: Sequence[Preparation] = ()
    judges: Sequence[Appointment] = ()
    concurrency: int = 16
    budget: float | None = None
    scheduler: str | None = None
    stop_when: Requirement | None = None
    written: Json = None
    """As a study file would have it, for the record."""


def order_of(study: Study, stack: ExitStack) -> Order:
    chosen, rule = study.suites.chosen(), _stopping_rule(study)
    prepared = [SUITES[name].prepare(one, study.seed, stack) for name, one in chosen.items()]
    judges = [
        Appointment(name, settings.judge, judging.prompts(settings.prompts))
        for name, settings in chosen.items()
        if isinstance(settings, JudgedSettings)
        and settings.judge
        and (judging := SUITES[name].judging)
    ]
    return Order(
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
        study.stop_when, {name: SUITES[name] for name in study.suites.chosen()}
    )
    if not SUITES[rule.suite].per_case:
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
