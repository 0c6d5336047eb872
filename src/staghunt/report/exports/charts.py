"""Each chart of the page, as a file."""

from pathlib import Path

from staghunt.core.errors import InputError
from staghunt.report.summary import report_of


def write_charts(form: str, run: Path, folder: Path) -> None:
    from staghunt.report.page import charts_of

    if not (found := list(charts_of(report_of(run)))):
        raise InputError(f"nothing in {run} is scored, so it has no chart. Finish or score it.")
    for chart in found:
        (folder / f"{chart.name}.{form}").write_bytes(chart.image(form))
