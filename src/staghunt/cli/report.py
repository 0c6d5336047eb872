"""`staghunt report`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from staghunt.cli.output import write_file


def report(
    run: Annotated[Path, Argument(metavar="RUN", help="A run file, finished or not.")],
    form: Annotated[
        str,
        Option(
            "--format", metavar="FORMAT", help="table, summary, json, csv, markdown, latex or html."
        ),
    ] = "table",
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Write here, not to the screen.")
    ] = None,
) -> None:
    """Show a run's results. It needs no model, key or data."""
    from staghunt.api import load

    results = load(run)
    if output is not None:
        write_file(output, results.render(form))
    else:
        results.show(form)
