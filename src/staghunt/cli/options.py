"""Turning command-line options into a study, or into a model's settings."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from staghunt.core.errors import InputError, unknown
from staghunt.core.identity import Json
from staghunt.files.plugins import installed, is_plugin
from staghunt.files.schema import checked
from staghunt.judges.settings import name_and_judge
from staghunt.models.names import CAPS, settings_taken_by
from staghunt.models.settings import ModelSettings
from staghunt.study import Study, named_agents, read_study
from staghunt.suites import BENCHMARKS, benchmark_named

Options = Mapping[str, object]


def study_from(
    target: str,
    agents: Sequence[str],
    *,
    whole: Options,
    each_suite: Options,
    each_agent: Options,
    roles: Mapping[str, Options],
) -> Study:
    """`roles` holds the options of each model that a suite's key names, such as `judge`."""
    try:
        named = {name: {"model": model} for name, model in named_agents(agents).items()}
    except ValueError as error:
        raise InputError(str(error)) from None
    fields = _starting_point(target, named) | given(whole)
    each_suite = _one_source_as_text(each_suite)
    roles = {role: given(options) for role, options in roles.items() if given(options)}
    keys = {name: benchmark_named(name).settings.model_fields.keys() for name in fields["suites"]}
    for name, suite in fields["suites"].items():
        suite.update({key: value for key, value in each_suite.items() if key in keys[name]})
        for role in roles.keys() & keys[name]:
            suite[role] = _in_role(role, suite.get(role, {}), roles[role], each_agent)
    for key in (*each_suite, *roles):
        if not any(key in known for known in keys.values()):
            raise InputError(f"{key} is not a setting of {' or '.join(keys)}. Leave it out.")
    for agent in fields["agents"].values():
        agent.update(_applying_to(agent["model"], each_agent, agent.get("agent_model")))
    return Study(**fields)


def _one_source_as_text(options: Options) -> Options:
    """`--data` can be repeated, but a plug-in suite may declare its `data` as one text."""
    match options.get("data"):
        case [source]:
            return {**options, "data": source}
    return options


def _in_role(role: str, from_file: Json, options: Json, agent_options: Options) -> Json:
    if "model" not in options:
        return from_file | options
    name, model = name_and_judge(options["model"])
    named = {"name": name, "model": model} if role == "judge" else {}
    return inherited(model, agent_options) | options | named


def inherited(model: str, options: Options) -> dict[str, object]:
    """Return the options that a command's second model takes from the first.

    It takes the caps and, if it is an `openai-compatible` model, the address.
    """
    shared = (*CAPS, "base_url") if model.startswith("openai-compatible/") else CAPS
    return _applying_to(model, {key: value for key, value in options.items() if key in shared})


def _applying_to(model: str, options: Options, agent_model: str | None = None) -> dict[str, object]:
    """Each model takes only the options that apply to it, so one command can mix kinds of agent."""
    takes = settings_taken_by(model, str(options.get("agent_model", agent_model or "")))
    return {key: value for key, value in options.items() if key in takes}


def model_from(model: str, options: Options, scripts: Collection[str] = ()) -> ModelSettings:
    """Make a model's settings from the options that apply to it, for a command with no study."""
    settings = checked(ModelSettings, {"model": model, **_applying_to(model, options)})
    if settings.own or (settings.provider == "scripted" and settings.rest not in scripts):
        raise InputError(f"{model} is not a model. Name one, such as openai/MODEL.")
    return settings


def default_run_file(target: str) -> Path:
    return Path(f"{benchmark_named(target).name if _is_suite(target) else Path(target).stem}.db")


def _is_suite(target: str) -> bool:
    return target in BENCHMARKS or is_plugin("suite", target)


def _starting_point(target: str, agents: Json) -> Json:
    if _is_suite(target):
        return {"agents": agents, "suites": {target: {}}}
    if Path(target).suffix == ".py":
        raise InputError(
            f"{target} names no suite. Write {target}:NAME, with the name of its class."
        )
    if not Path(target).suffix and not Path(target).is_file():
        choices = [*BENCHMARKS, *installed("suite")]
        raise InputError(f"{unknown('suite', target, choices)} Or give a study file.")
    fields = read_study(Path(target), playable=not agents)
    return fields | {"agents": fields["agents"] | agents}


def given(options: Options) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}
