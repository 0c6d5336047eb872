"""Exporting each chart of the report as a file."""

from pathlib import Path

from staghunt.core.errors import InputError
from staghunt.report.summary import reports_in


def write_charts(form: str, run: Path, folder: Path) -> None:
    from staghunt.report.page import charts_of

    charts = list(charts_of(reports_in(run)))
    if not charts:
        raise InputError(f"nothing in {run} is scored, so it has no chart. Finish or score it.")
    for chart in charts:
        (folder / f"{chart.name}.{form}").write_bytes(chart.image(form))
