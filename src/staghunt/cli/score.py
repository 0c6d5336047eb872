"""`staghunt score`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from staghunt.cli.run import finish


def score(
    run: Annotated[Path, Argument(metavar="RUN", help="A run file.")],
    judge: Annotated[
        str | None, Option(metavar="[NAME=]PROVIDER/MODEL", help="Default: the run's own judges.")
    ] = None,
    base_url: Annotated[str | None, Option(metavar="URL", help="The judge's endpoint.")] = None,
    prompts: Annotated[
        Path | None, Option(metavar="DIR", help="Templates that replace the judge's built-in ones.")
    ] = None,
    temperature: Annotated[float | None, Option(help="Sent only if given.")] = None,
    max_tokens: Annotated[int | None, Option(help="The longest reply. Sent only if given.")] = None,
    concurrency: Annotated[int, Option(min=1, help="Calls in flight.")] = 16,
) -> None:
    """Add a judge to a run, or have one give the verdicts that are missing.

    The agents are not played again, and no verdict is paid for twice.
    """
    from staghunt import api
    from staghunt.cli.options import given
    from staghunt.models.settings import name_and_model

    settings = given({"base_url": base_url, "temperature": temperature, "max_tokens": max_tokens})
    if judge is not None:
        settings["name"], settings["model"] = name_and_model(judge)
    finish(lambda: api.score(run, settings, prompts, concurrency), run)
