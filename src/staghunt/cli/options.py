"""From `run`'s options to a study."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from staghunt.core.errors import InputError, unknown
from staghunt.core.identity import Json
from staghunt.files.schema import checked
from staghunt.judges.settings import name_and_judge
from staghunt.models.settings import PROVIDER_SETTINGS, ModelSettings
from staghunt.study import SETTINGS, Study, named_agents, read_study
from staghunt.suites import BENCHMARKS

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
    try:
        named = {name: {"model": model} for name, model in named_agents(agents).items()}
    except ValueError as error:
        raise InputError(str(error)) from None
    fields = _starting_point(target, named) | given(whole)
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
    name, model = name_and_judge(options["model"])
    provider = model.partition("/")[0]
    shared = ["rpm", "tpm", "call_seconds", *["base_url"] * (provider == "openai-compatible")]
    takes = PROVIDER_SETTINGS.get(provider, ())
    inherited = given({key: agents[key] for key in shared if key in takes})
    return inherited | options | {"name": name, "model": model}


def model_from(model: str, options: Options, scripts: Collection[str] = ()) -> ModelSettings:
    """For a command that has no study. The model takes the options that apply to it."""
    takes = PROVIDER_SETTINGS.get(model.partition("/")[0], ())
    applying = {name: value for name, value in given(options).items() if name in takes}
    settings = checked(ModelSettings, {"model": model, **applying})
    if settings.own or (settings.provider == "scripted" and settings.rest not in scripts):
        raise InputError(f"{model} is not a model. Name one, such as openai/MODEL.")
    return settings


def _starting_point(target: str, agents: Json) -> Json:
    if target in BENCHMARKS:
        return {"agents": agents, "suites": {target: {}}}
    if not Path(target).suffix and not Path(target).is_file():
        raise InputError(f"{unknown('suite', target, BENCHMARKS)} Or give a study file.")
    if not agents:
        return Study.from_file(target).model_dump(exclude_none=True)
    fields = read_study(Path(target))
    return fields | {"agents": fields["agents"] | agents}


def given(options: Options) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}
