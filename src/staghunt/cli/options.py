"""From `run`'s options to a study."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from staghunt.core.errors import InputError, unknown
from staghunt.core.identity import Json
from staghunt.models.settings import PROVIDER_SETTINGS, name_and_model
from staghunt.study import SETTINGS, Study, named_agents
from staghunt.suites import SUITES

Options = Mapping[str, object]


def study_from(
    target: str,
    agents: Sequence[str],
    *,
    whole: Options,
    each_suite: Options,
    each_agent: Options,
    judge: Options,
) -> Study:
    fields = _starting_point(target) | given(whole)
    try:
        fields["agents"] |= {name: {"model": model} for name, model in named_agents(agents).items()}
    except ValueError as error:
        raise InputError(str(error)) from None
    wanted = given(each_suite) | ({"judge": None} if given(judge) else {})
    for name, suite in fields["suites"].items():
        suite.update(
            {
                key: value
                for key, value in given(each_suite).items()
                if key in SETTINGS[name].model_fields
            }
        )
        if given(judge) and "judge" in SETTINGS[name].model_fields:
            suite["judge"] = _judge(suite.get("judge", {}), given(judge), each_agent)
    for key in wanted:
        if not any(key in SETTINGS[name].model_fields for name in fields["suites"]):
            raise InputError(
                f"{key} is no setting of {' or '.join(fields['suites'])}. Leave it out."
            )
    for agent in fields["agents"].values():
        # Each takes what applies to it, so that one command can mix kinds of agent.
        takes = PROVIDER_SETTINGS.get(agent["model"].partition("/")[0], ())
        agent.update({name: value for name, value in given(each_agent).items() if name in takes})
    return Study(**fields)


def _judge(from_file: Json, options: Json, agents: Options) -> Json:
    """It keeps to the agents' caps, and uses their address if it needs one."""
    if "model" not in options:
        return from_file | options
    name, model = name_and_model(options["model"])
    provider = model.partition("/")[0]
    shared = ["rpm", "tpm", *["base_url"] * (provider == "openai-compatible")]
    takes = PROVIDER_SETTINGS.get(provider, ())
    inherited = given({key: agents[key] for key in shared if key in takes})
    return inherited | options | {"name": name, "model": model}


def _starting_point(target: str) -> Json:
    if target in SUITES:
        return {"agents": {}, "suites": {target: {}}}
    if not Path(target).suffix and not Path(target).is_file():
        raise InputError(f"{unknown('suite', target, SUITES)} Or give a study file.")
    return Study.from_file(target).model_dump(exclude_none=True)


def given(options: Options) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}
