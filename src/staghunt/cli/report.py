"""`staghunt report`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from staghunt.core.errors import InputError


def report(
    run: Annotated[Path, Argument(metavar="RUN", help="A run file, finished or not.")],
    form: Annotated[
        str, Option("--format", metavar="table|json|csv|markdown", help="How to write it.")
    ] = "table",
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Write here, not to the screen.")
    ] = None,
) -> None:
    """Show a run's results. It needs no model, key or data."""
    from staghunt.api import load

    results = load(run)
    if output is not None:
        _write(output, results.render(form))
    elif form == "table":
        results.show()
    else:
        print(results.render(form), end="")


def _write(path: Path, text: str) -> None:
    try:
        if path.is_file():
            with path.open("rb") as file:
                if file.read(15) == b"SQLite format 3":
                    raise InputError(f"{path} is a database, and was left alone. Name another.")
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}. Name another file.") from None
