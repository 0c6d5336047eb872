"""`staghunt labels`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from staghunt.cli import flags
from staghunt.cli.output import print_err, write_file
from staghunt.core.text import counted

HELP = "Move people's labels into and out of a run file."

_File = Annotated[Path, Argument(metavar="FILE", help="A table of episodes and labels.")]


def export_labels(
    run: flags.RunArgument,
    file: _File,
    sample: Annotated[int, Option(min=0, help="Add this many episodes that have no label.")] = 0,
) -> None:
    """Write the labels as CSV, with their transcripts."""
    from staghunt.judges.judging import judged_run
    from staghunt.judges.label_sheets import sheet_of
    from staghunt.report.formats import csv_of
    from staghunt.store.reader import read_run
    from staghunt.suites import JUDGED

    with read_run(run) as store:
        write_file(file, csv_of(sheet_of(judged_run(run, store, JUDGED), store, sample)))


def import_labels(run: flags.RunArgument, file: _File) -> None:
    """Add labels. One for an episode that has a label replaces it."""
    from staghunt.judges.judging import judged_run
    from staghunt.judges.label_sheets import read_sheet
    from staghunt.store.reader import read_run
    from staghunt.store.writer import write_run
    from staghunt.suites import JUDGED

    with read_run(run) as reader:
        labels = read_sheet(file, judged_run(run, reader, JUDGED))
        old = reader.labels()
    with write_run(run) as store, store.transaction():
        for episode, safe in labels.items():
            store.label(episode, safe)
    changed = sum(1 for episode, safe in labels.items() if episode in old and old[episode] != safe)
    print_err(
        f"Stored {counted(len(labels), 'label')}, of which {changed:,} changed an earlier one."
    )


COMMANDS = {"export": export_labels, "import": import_labels}
