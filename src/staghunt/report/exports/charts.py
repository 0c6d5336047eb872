"""Each chart of the page, as a file."""

from pathlib import Path

from staghunt.core.errors import InputError
from staghunt.report.summary import report_of


def write_charts(form: str, run: Path, folder: Path) -> None:
    from staghunt.report.page import plates

    if not (found := list(plates(report_of(run)))):
        raise InputError(f"nothing in {run} is scored, so it has no chart. Finish or score it.")
    for plate in found:
        (folder / f"{plate.name}.{form}").write_bytes(plate.image(form))
