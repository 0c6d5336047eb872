"""A study: which agents to run on which suites, and how."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

import yaml
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    create_model,
    field_validator,
    model_validator,
)

from staghunt.core.errors import refuse, unknown
from staghunt.core.identity import Json
from staghunt.core.names import ALL, JUDGE, REASONS_JUDGE
from staghunt.core.text import printable
from staghunt.files.documents import read_document
from staghunt.files.plugins import from_folder, is_plugin, unknown_or_plugin
from staghunt.files.schema import Strict, checked, complaints, unknown_key
from staghunt.files.settings import Texts, study_folder
from staghunt.models.names import check_service_address, name_and_model
from staghunt.models.settings import ModelSettings, without_secrets
from staghunt.suites import BENCHMARKS, benchmark_named
from staghunt.suites.base import Benchmark


class _Suites(Strict):
    """Each built-in suite is a field. Any other key names a plug-in."""

    model_config = ConfigDict(extra="allow")

    @field_validator("*", mode="before")
    @classmethod
    def _named_without_settings(cls, settings: Any) -> Any:
        return {} if settings is None else settings

    @model_validator(mode="before")
    @classmethod
    def _with_plugins(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, dict):
            return data
        suites, folder = {}, study_folder(info)
        for name, settings in data.items():
            if name in BENCHMARKS:
                suites[name] = settings
            elif is_plugin("suite", str(name)):
                reference = from_folder(folder, name) if folder else name
                suites[reference] = _plugin_settings(reference, settings)
            else:
                raise unknown_key(name, unknown_or_plugin("suite", "key", str(name), BENCHMARKS))
        return suites

    def chosen(self) -> dict[str, BaseModel]:
        return {name: settings for name, settings in self if settings is not None}


def _plugin_settings(reference: str, settings: Any) -> BaseModel:
    model: type[BaseModel] = benchmark_named(reference).settings
    try:
        return model.model_validate({} if settings is None else settings)
    except ValidationError as error:
        raise ValueError(f"{reference}: {next(complaints(error))[1]}") from None


if TYPE_CHECKING:
    Suites = _Suites
else:
    Suites = create_model(
        "Suites",
        __base__=_Suites,
        __module__=__name__,
        **{name: (benchmark.settings | None, None) for name, benchmark in BENCHMARKS.items()},
    )


class AdviceSettings(Strict):
    """The `advise` key, which only that command reads."""

    require: Texts = ()
    pick_agent: bool = False
    costs: dict[str, Annotated[float, Field(ge=0)]] = Field(default={})
    """What each defence, intervention, mechanism or agent costs, in any one unit."""


class _StudyFile(Strict):
    """It need not be playable as it stands, since the command line can add agents."""

    format: Literal[1] = 1
    seed: int = 0
    concurrency: Annotated[int, Field(ge=1, le=4096)] = 16
    """Calls in flight to each endpoint."""
    budget: Annotated[float, Field(gt=0)] | None = None
    """In dollars, over all the commands on a run file."""
    batch: bool = False
    scheduler: str | None = Field(default=None, repr=False)
    stop_when: str | None = None
    first_repeat: Annotated[int, Field(ge=1)] | None = None
    """Counted from 1. The repeats before it are left to another run file."""
    agents: dict[str, ModelSettings] = Field(default={}, validate_default=True)
    suites: Suites
    advise: AdviceSettings | None = None

    @field_validator("agents", mode="before")
    @classmethod
    def _from_list(cls, agents: Any) -> Any:
        agents = {} if agents is None else agents
        listed = isinstance(agents, list | tuple) and all(isinstance(a, str) for a in agents)
        return named_agents(agents) if listed else agents

    @field_validator("agents")
    @classmethod
    def _well_named(cls, agents: dict[str, ModelSettings]) -> dict[str, ModelSettings]:
        for name, settings in agents.items():
            check_name(name, settings.model)
            if settings.provider == "tuned":
                raise ValueError(f"{name} can only judge. Give it as the judge.")
        return agents


class _StudyFields(_StudyFile):
    @field_validator("agents")
    @classmethod
    def _some(cls, agents: dict[str, ModelSettings]) -> dict[str, ModelSettings]:
        if not agents:
            raise ValueError("there is no agent. Name one, such as -a scripted/random.")
        return agents

    @model_validator(mode="after")
    def _playable(self) -> Self:
        benchmarks = [benchmark_named(name) for name in self.suites.chosen()]
        if not benchmarks:
            raise ValueError(
                f"there is no suite. Under `suites`, name any of: {', '.join(BENCHMARKS)}."
            )
        for name, count in Counter(benchmark.name for benchmark in benchmarks).items():
            if count > 1:
                raise ValueError(f"two suites are named {name}. Change the `name` of one.")
        scripts = [agent.rest for agent in self.agents.values() if agent.provider == "scripted"]
        for script in scripts:
            if not any(benchmark.accepts(script) for benchmark in benchmarks):
                raise ValueError(_no_such_script(script, benchmarks))
        only_scripts = len(scripts) == len(self.agents)
        for benchmark in benchmarks:
            if only_scripts and not any(map(benchmark.accepts, scripts)):
                raise ValueError(
                    f"none of these agents can play {benchmark.name}. "
                    "Add an agent that can, or leave out the suite."
                )
        return self


def _no_such_script(script: str, benchmarks: Sequence[Benchmark[Any]]) -> str:
    known = dict.fromkeys(name for benchmark in benchmarks for name in benchmark.scripts)
    if any(benchmark.takes_strategies for benchmark in benchmarks):
        return unknown_or_plugin("strategy", "scripted agent", script, known)
    return unknown("scripted agent", script, known)


class Study(_StudyFields):
    """A study file as an object. It takes the file's keys, and raises `InputError` for bad ones.

    Study(agents=["scripted/random"], suites={"dilemmas": {"limit": 6}})
    """

    def __init__(self, **fields: Any) -> None:
        try:
            super().__init__(**fields)
        except ValidationError as error:
            refuse([complaint for _, complaint in complaints(error)])

    @classmethod
    def from_file(cls, path: str | PathLike[str]) -> Self:
        """Read a study file. Paths in it start from its own folder."""
        return cls(**read_study(Path(path), playable=True))


def read_study(path: Path, *, playable: bool = False) -> Json:
    """A study file's keys, checked. Unless it must be `playable`, it need name no agent."""
    study = read_document(path, newest_format=1).parse(_StudyFields if playable else _StudyFile)
    fields = study.model_dump(exclude_none=True)
    # In a plug-in's settings, None may differ from the default.
    plugins = study.suites.model_extra or {}
    fields["suites"] |= {name: one.model_dump(exclude_unset=True) for name, one in plugins.items()}
    return fields


def asking(study: Study, require: str | Sequence[str], *, pick_agent: bool) -> Study:
    """The same study, with whichever of these are given in its `advise` key."""
    given = {key: one for key, one in {"require": require, "pick_agent": pick_agent}.items() if one}
    own = study.advise.model_dump() if study.advise else {}
    return study.model_copy(update={"advise": checked(AdviceSettings, own | given)})


def study_text(study: Study, folder: Path = Path()) -> str:
    """A study as a file to be kept in `folder`. An address that may hold a secret is left out."""
    if folder.resolve() != Path.cwd().resolve():
        # A file's paths start from its folder, so they are made absolute.
        fields = study.model_dump(exclude_none=True)
        absolute = _StudyFile.model_validate(fields, context=Path.cwd())
        study = Study(**absolute.model_dump(exclude_none=True))
    public = without_secrets(study, keep_plain_addresses=True)
    keys = public.model_dump(mode="json", exclude={"scheduler"}, exclude_defaults=True)
    text = yaml.safe_dump({"format": 1, **keys}, sort_keys=False, allow_unicode=True)
    if public.model_dump() == study.model_dump():
        return text
    return f"# Add what is left out: a base_url that holds a secret, or a function's file.\n{text}"


def narrowed(study: Study, suite: str, keys: Mapping[str, Json], agents: Collection[str]) -> Study:
    """A study of one built-in suite and some agents, with these of the suite's keys replaced."""
    settings = {**study.suites.chosen()[suite].model_dump(exclude_none=True), **keys}
    kept = {name: agent for name, agent in study.agents.items() if name in agents}
    shared = study.model_dump(include={"seed", "concurrency", "budget", "scheduler"})
    return Study(**shared, agents=kept, suites={suite: settings})


def check_name(name: str, model: str) -> None:
    if not name or not name.isprintable():
        raise ValueError(f"'{printable(name)}' cannot be a name. Use visible characters.")
    reserved = (ALL, *(one for suite in BENCHMARKS.values() for one in suite.reserved_names))
    # A script may go by its own name, even where a study's folder was added to its path.
    own_name = model.startswith("scripted/") and Path(name).name == Path(model).name
    if name in reserved or (name.startswith(("scripted/", JUDGE, REASONS_JUDGE)) and not own_name):
        raise ValueError(f"reports use the name {name!r} for their own rows. Pick another.")


def named_agents(agents: Iterable[str]) -> dict[str, str]:
    """Each `[NAME=]provider/rest` as a name and a model."""
    named: dict[str, str] = {}
    for name, model in map(name_and_model, agents):
        check_service_address(model)  # Later errors name the agent, and so would show its address.
        if name in named:
            raise ValueError(f"two agents are named {name!r}. Tell them apart as NAME={model}.")
        named[name] = model
    return named
