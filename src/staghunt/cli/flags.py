"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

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
Price = Annotated[str | None, Option(metavar="IN,OUT[,CACHED]", help="Dollars per million tokens.")]
Budget = Annotated[
    float | None, Option(min=0, metavar="USD", help="A cap on the run file's dollars.")
]
DryRun = Annotated[bool, Option("--dry-run", help="Show the calls and their cost, and make none.")]
