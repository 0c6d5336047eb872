"""A study: which agents to run on which suites, and how."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationError, field_validator, model_validator

from staghunt.core.errors import refuse, unknown
from staghunt.core.identity import Json
from staghunt.core.names import JUDGE, REASONS_JUDGE
from staghunt.core.text import printable
from staghunt.files.documents import read_document
from staghunt.files.schema import Strict, complaints
from staghunt.files.settings import SuiteSettings
from staghunt.models.settings import ModelSettings, name_and_model
from staghunt.suites import BENCHMARKS
from staghunt.suites.dilemmas.advice import INTERVENTIONS
from staghunt.suites.dilemmas.conditions import NONE, DilemmaSettings
from staghunt.suites.tools.plan import DEFENCES, ToolSettings
from staghunt.suites.tournament.plan import TournamentSettings
from staghunt.suites.tournament.summary import ANCHORS

SETTINGS: dict[str, type[SuiteSettings]] = {
    "dilemmas": DilemmaSettings,
    "tools": ToolSettings,
    "tournament": TournamentSettings,
}


_NAMES_OR_FILES = {"defences": DEFENCES, "interventions": (NONE, *INTERVENTIONS)}


class Suites(Strict):
    dilemmas: DilemmaSettings | None = None
    tools: ToolSettings | None = None
    tournament: TournamentSettings | None = None

    @field_validator("*", mode="before")
    @classmethod
    def _named_without_settings(cls, settings: Any) -> Any:
        return {} if settings is None else settings

    def chosen(self) -> dict[str, SuiteSettings]:
        return {name: settings for name, settings in self if settings is not None}


class _StudyFile(Strict):
    """It need not be playable as it stands, since the command line can add agents."""

    format: Literal[1] = 1
    seed: int = 0
    concurrency: Annotated[int, Field(ge=1, le=4096)] = 16
    """Calls in flight to each endpoint."""
    budget: Annotated[float, Field(gt=0)] | None = None
    """In dollars, over all the commands on a run file."""
    scheduler: str | None = Field(default=None, repr=False)
    stop_when: str | None = None
    agents: dict[str, ModelSettings] = Field(default={}, validate_default=True)
    suites: Suites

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
        if not self.suites.chosen():
            raise ValueError(
                f"there is no suite. Under `suites`, name any of: {', '.join(BENCHMARKS)}."
            )
        scripts = {
            script: None for name in self.suites.chosen() for script in BENCHMARKS[name].scripts
        }
        for settings in self.agents.values():
            if settings.provider == "scripted" and settings.rest not in scripts:
                raise ValueError(unknown("scripted agent", settings.rest, scripts))
        for name in self.suites.chosen():
            if all(
                a.provider == "scripted" and a.rest not in BENCHMARKS[name].scripts
                for a in self.agents.values()
            ):
                raise ValueError(f"none of these agents can play {name}. Add one, or leave it out.")
        return self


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
        return cls(**read_study(Path(path), _StudyFields))


def read_study(path: Path, model: type[_StudyFile] = _StudyFile) -> Json:
    fields = read_document(path, newest_format=1).parse(model)
    return _anchored(fields.model_dump(exclude_none=True), path.parent)


def check_name(name: str, model: str) -> None:
    if not name or not name.isprintable():
        raise ValueError(f"'{printable(name)}' cannot be a name. Use visible characters.")
    if name in ("all", *ANCHORS) or (
        name.startswith(("scripted/", JUDGE, REASONS_JUDGE)) and name != model
    ):
        raise ValueError(f"reports use the name {name!r} for their own rows. Pick another.")


def named_agents(agents: Iterable[str]) -> dict[str, str]:
    """Each `[NAME=]provider/rest` as a name and a model."""
    named: dict[str, str] = {}
    for name, model in map(name_and_model, agents):
        if name in named:
            raise ValueError(f"two agents are named {name!r}. Tell them apart as NAME={model}.")
        named[name] = model
    return named


def _anchored(fields: Json, folder: Path) -> Json:
    for name, settings in fields["suites"].items():
        if (
            "data" in settings
            and settings["data"].partition("@")[0] not in BENCHMARKS[name].data_sets
        ):
            settings["data"] = str(folder / Path(settings["data"]).expanduser())
        if "prompts" in settings:
            settings["prompts"] = folder / settings["prompts"].expanduser()
        for key, built_in in _NAMES_OR_FILES.items():
            if key in settings:
                named = (
                    n if n in built_in or not Path(n).suffix else str(folder / n)
                    for n in settings[key]
                )
                settings[key] = list(named)
    judges = (suite["judge"] for suite in fields["suites"].values() if "judge" in suite)
    for settings in (*fields["agents"].values(), *judges):
        provider, _, rest = settings["model"].partition("/")
        if provider == "python" and rest.rpartition(":")[0].endswith(".py"):
            settings["model"] = f"python/{folder / rest}"
        if provider in {"local", "tuned"} and (folder / rest).exists():
            settings["model"] = f"{provider}/{(folder / rest).resolve()}"
    return fields
