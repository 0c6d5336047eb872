"""`staghunt merge`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from staghunt.cli.run import finish


def merge(
    runs: Annotated[
        list[Path], Argument(metavar="RUN", help="Two or more run files. They are never changed.")
    ],
    output: Annotated[Path, Option("--output", "-o", metavar="RUN", help="A new run file.")],
) -> None:
    """Merge run files into a new one, which resumes without paying again.

    Each may hold other agents, cases or repeats. If they conflict, nothing is written.
    """
    from staghunt import api

    finish(lambda: api.merge(runs, output), output)
