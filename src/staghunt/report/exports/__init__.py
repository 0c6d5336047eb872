"""Exporting a whole run for other programs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from staghunt.report.exports.charts import write_charts
from staghunt.report.exports.decisions import write_decisions
from staghunt.report.exports.episodes import write_jsonl, write_parquet
from staghunt.report.exports.inspect_logs import write_inspect_logs

Export = Callable[[Path, Path], None]
"""Takes the path of the run file, and the path to write to."""

TO_FILE: dict[str, Export] = {
    "jsonl": write_jsonl,
    "parquet": write_parquet,
    "decisions": write_decisions,
}
TO_FOLDER: dict[str, Export] = {
    "inspect": write_inspect_logs,
    **{form: partial(write_charts, form) for form in ("svg", "pdf", "png")},
}
