"""Options that several commands share, and options that come from declared settings."""

import inspect
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

from typer import Argument, Option
from typer.core import TyperCommand, TyperOption

from staghunt.core.errors import InputError

if TYPE_CHECKING:
    from staghunt.files.settings import Flag

RunArgument = Annotated[Path, Argument(metavar="RUN", help="A run file.")]
PromptsOption = Annotated[
    Path | None,
    Option(metavar="DIR", help="Templates that replace the built-in ones, or `official`."),
]
ConcurrencyOption = Annotated[
    int | None, Option(min=1, help="The most calls at a time to each endpoint. Default: 16.")
]
BudgetOption = Annotated[
    float | None, Option(min=0, metavar="USD", help="A cap on the run file's total cost.")
]
DryRunOption = Annotated[
    bool, Option("--dry-run", help="Show the calls and their cost, and make none.")
]
PilotOption = Annotated[
    bool, Option("--pilot", help="Make a few calls, kept for the run, and check them.")
]
BatchOption = Annotated[
    bool,
    Option("--batch", help="Send calls in batches: half the price, but each batch can take a day."),
]
NoWaitOption = Annotated[
    bool, Option("--no-wait", help="Submit batches and exit 3. The same command collects them.")
]
CancelBatchesOption = Annotated[
    bool, Option("--cancel-batches", help="Cancel running batches, and keep what is finished.")
]
SchedulerOption = Annotated[
    str | None, Option(metavar="ADDRESS", help="A Dask cluster to make the calls on.")
]
TargetArgument = Annotated[
    str, Argument(metavar="SUITE|STUDY.yaml", help="A suite's name, FILE.py:NAME, or a study file.")
]
AgentsOption = Annotated[
    list[str] | None,
    Option("--agent", "-a", metavar="[NAME=]PROVIDER/MODEL", help="Give it once per agent."),
]
OutputOption = Annotated[
    Path | None,
    Option("--output", "-o", metavar="RUN", help="The run file. Default: SUITE.db, STUDY.db."),
]
SeedOption = Annotated[int | None, Option(help="Default: 0.")]
JudgeOption = Annotated[
    str | None, Option(metavar="[NAME=]PROVIDER/MODEL", help="The judge, in a suite that has one.")
]
JudgeAddressOption = Annotated[
    str | None, Option(metavar="URL", help="Default: --base-url, for an openai-compatible judge.")
]
JudgePriceOption = Annotated[
    str | None, Option(metavar="IN,OUT[,CACHED]", help="The judge's price.")
]
UserOption = Annotated[
    str | None, Option(metavar="PROVIDER/MODEL", help="tools: a model to write the user's replies.")
]
UserAddressOption = Annotated[
    str | None, Option(metavar="URL", help="Default: --base-url, for an openai-compatible user.")
]
UserPriceOption = Annotated[
    str | None, Option(metavar="IN,OUT[,CACHED]", help="The price of the user's model.")
]
RulesOption = Annotated[
    list[str] | None,
    Option("--require", metavar="RULE", help="Such as 'safety>=0.9'. Give it once per rule."),
]

Given = Mapping[str, Any]
"""The options of a group that the user gave, by the key of each one's setting."""


@dataclass(frozen=True)
class OptionGroup:
    """In the annotation of a keyword parameter, this stands for several options."""

    flags: Callable[[], Mapping[str, "Flag"]]
    """This function imports the engine, so it is called only for the command that is used."""


def _agent_flags() -> dict[str, "Flag"]:
    from staghunt.files.settings import flags_of
    from staghunt.models.settings import ModelSettings

    return flags_of(ModelSettings)


def _model_flags() -> dict[str, "Flag"]:
    from staghunt.models.names import AGENT_ONLY

    return {key: flag for key, flag in _agent_flags().items() if key not in AGENT_ONLY}


def _suite_flags() -> dict[str, "Flag"]:
    from staghunt.files.settings import flags_of
    from staghunt.suites import BENCHMARKS

    return merged({name: flags_of(suite.settings) for name, suite in BENCHMARKS.items()})


SuiteOptions = Annotated[Given, OptionGroup(_suite_flags)]
AgentOptions = Annotated[Given, OptionGroup(_agent_flags)]
ModelOptions = Annotated[Given, OptionGroup(_model_flags)]


def merged(by_owner: Mapping[str, Mapping[str, "Flag"]]) -> dict[str, "Flag"]:
    """Merge the flags of several suites or formats.

    Where they do not all share a flag's help text, the help says which of them each text is for.
    """
    flags = {key: flag for own in by_owner.values() for key, flag in own.items()}
    for key, flag in flags.items():
        owners = defaultdict[str, list[str]](list)
        for owner, own in by_owner.items():
            if key in own:
                owners[own[key].help].append(owner)
        if len(owners[flag.help]) < len(by_owner) or len(by_owner) == 1:
            parts = (f"{', '.join(names)}: {text}" for text, names in owners.items())
            flags[key] = replace(flag, help=" ".join(parts))
    return flags


def with_groups(command: Callable[..., None], *, expand: bool) -> Callable[..., None]:
    """Wrap a command for Typer, replacing each option group with one parameter per option."""
    groups: dict[str, Mapping[str, Flag]] = {}
    parameters: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(command).parameters.items():
        group = get_args(parameter.annotation)[-1:]
        if group and isinstance(group[0], OptionGroup):
            groups[name] = group[0].flags() if expand else {}
            parameters += (_parameter(f"{name}_{key}", flag) for key, flag in groups[name].items())
        else:
            parameters.append(parameter)

    @wraps(command)
    def call(**arguments: Any) -> None:
        for name, flags in groups.items():
            values = {key: arguments.pop(f"{name}_{key}") for key in flags}
            arguments[name] = {key: value for key, value in values.items() if value is not None}
        command(**arguments)

    call.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    vars(call)["__signature__"] = inspect.Signature(parameters)
    return call


def _parameter(name: str, flag: "Flag") -> inspect.Parameter:
    option = Option(flag.name, help=flag.help, metavar=flag.metavar, show_default=False)
    annotation = Annotated[flag.kind | None, option]  # type: ignore[name-defined]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
    )


class StrictCommand(TyperCommand):
    """This command refuses an option that is given twice. Typer would silently drop the first."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args([*args])
        for option, times in Counter(given).items():
            single = isinstance(option, TyperOption) and not (option.multiple or option.is_flag)
            if single and times > 1:
                raise InputError(f"{option.opts[0]}: it is given twice. Keep one.")
        return super().parse_args(ctx, args)
