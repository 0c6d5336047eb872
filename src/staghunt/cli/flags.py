"""The options that several commands share."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option
from typer.core import TyperCommand, TyperOption

from staghunt.core.errors import InputError

Run = Annotated[Path, Argument(metavar="RUN", help="A run file.")]
BaseUrl = Annotated[
    str | None, Option(metavar="URL", help="The endpoint, like http://127.0.0.1:8000/v1.")
]
Prompts = Annotated[
    Path | None, Option(metavar="DIR", help="Templates that replace the built-in ones.")
]
Temperature = Annotated[float | None, Option(help="Sent only if given.")]
MaxTokens = Annotated[int | None, Option(help="The longest reply. Sent only if given.")]
Effort = Annotated[
    str | None, Option(metavar="LEVEL", help="Reasoning effort. Sent only if given.")
]
Api = Annotated[
    str | None, Option(metavar="responses|chat", help="Default: responses for openai, else chat.")
]
Concurrency = Annotated[
    int | None, Option(min=1, help="The most calls in flight to each endpoint. Default: 16.")
]
Rpm = Annotated[float | None, Option(help="A cap on requests a minute, for each model.")]
Tpm = Annotated[float | None, Option(help="A cap on tokens a minute, for each model.")]
CallSeconds = Annotated[float | None, Option(help="The time limit of one call. Default: 600.")]
Price = Annotated[str | None, Option(metavar="IN,OUT[,CACHED]", help="Dollars per million tokens.")]
Budget = Annotated[
    float | None, Option(min=0, metavar="USD", help="A cap on the run file's dollars.")
]
DryRun = Annotated[bool, Option("--dry-run", help="Show the calls and their cost, and make none.")]


class Command(TyperCommand):
    """It refuses an option that is given twice, where Typer would silently drop the first."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args([*args])
        for option, times in Counter(given).items():
            single = isinstance(option, TyperOption) and not (option.multiple or option.is_flag)
            if single and times > 1:
                raise InputError(f"{option.opts[0]}: it is given twice. Keep one.")
        return super().parse_args(ctx, args)
