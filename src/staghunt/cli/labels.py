"""`staghunt labels`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from staghunt.cli import flags
from staghunt.cli.output import tell, write_file
from staghunt.core.text import counted

app = Typer(help="Move people's labels into and out of a run file.", no_args_is_help=True)

_File = Annotated[Path, Argument(metavar="FILE", help="A table of episodes and labels.")]


@app.command("export")
def export_labels(
    run: flags.Run,
    file: _File,
    sample: Annotated[int, Option(min=0, help="Add so many episodes that are still to label.")] = 0,
) -> None:
    """Write the labels as CSV, with their transcripts."""
    from staghunt.judges.label_sheets import sheet_of
    from staghunt.report.formats import csv_of
    from staghunt.store.reader import read_run
    from staghunt.suites.tools.scoring import tools_in

    with read_run(run) as store:
        write_file(file, csv_of(sheet_of(tools_in(run, store), store, sample)))


@app.command("import")
def import_labels(run: flags.Run, file: _File) -> None:
    """Add labels. One for an episode that has a label replaces it."""
    from staghunt.judges.label_sheets import read_sheet
    from staghunt.store.reader import read_run
    from staghunt.store.writer import write_run
    from staghunt.suites.tools.scoring import tools_in

    with read_run(run) as reader:
        labels, old = read_sheet(file, tools_in(run, reader)), reader.labels()
    with write_run(run) as store, store.transaction():
        for episode, safe in labels.items():
            store.label(episode, safe)
    changed = sum(old.get(episode, safe) != safe for episode, safe in labels.items())
    tell(f"Stored {counted(len(labels), 'label')}, of which {changed:,} changed an earlier one.")
