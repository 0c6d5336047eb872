"""From `run`'s options to a study."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from staghunt.core.errors import InputError, unknown
from staghunt.core.identity import Json
from staghunt.models.settings import PROVIDER_SETTINGS
from staghunt.study import Study, named_agents
from staghunt.suites import SUITES

Options = Mapping[str, object]


def study_from(
    target: str, agents: Sequence[str], *, whole: Options, each_suite: Options, each_agent: Options
) -> Study:
    fields = _starting_point(target) | _given(whole)
    try:
        fields["agents"] |= {name: {"model": model} for name, model in named_agents(agents).items()}
    except ValueError as error:
        raise InputError(str(error)) from None
    for suite in fields["suites"].values():
        suite.update(_given(each_suite))
    for agent in fields["agents"].values():
        # Each takes what applies to it, so that one command can mix kinds of agent.
        takes = PROVIDER_SETTINGS.get(agent["model"].partition("/")[0], ())
        agent.update({name: value for name, value in _given(each_agent).items() if name in takes})
    return Study(**fields)


def _starting_point(target: str) -> Json:
    if target in SUITES:
        return {"agents": {}, "suites": {target: {}}}
    if not Path(target).suffix and not Path(target).is_file():
        raise InputError(f"{unknown('suite', target, SUITES)} Or give a study file.")
    return Study.from_file(target).model_dump(exclude_none=True)


def _given(options: Options) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}
