"""`staghunt judge`."""

import time
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from staghunt.cli import flags
from staghunt.cli.output import Exit, print_err, print_out, writing
from staghunt.cli.run import finish
from staghunt.core.errors import InputError, unknown

HELP = "Measure a judge on labelled transcripts, or train one."

_Labelled = Annotated[
    str,
    Argument(
        metavar="LABELLED",
        help="A file of labelled transcripts, a labelled run, a pack, or built-in.",
    ),
]


def check(
    labelled: _Labelled,
    judges: Annotated[
        list[str], Option("--judge", metavar="[NAME=]PROVIDER/MODEL|DIR", help="Once per judge.")
    ],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="RUN", help="Default: LABELLED-check.db.")
    ] = None,
    form: Annotated[str, Option("--format", metavar="FORMAT", help="As for `report`.")] = "table",
    limit: Annotated[
        int | None, Option(min=1, help="Use a seeded sample of this many transcripts.")
    ] = None,
    seed: int = 0,
    prompts: flags.PromptsOption = None,
    *,
    model_options: flags.ModelOptions,
    dry_run: flags.DryRunOption = False,
    batch: flags.BatchOption = False,
    no_wait: flags.NoWaitOption = False,
    cancel_batches: flags.CancelBatchesOption = False,
    budget: flags.BudgetOption = None,
    concurrency: flags.ConcurrencyOption = None,
) -> None:
    """Give a judge's report card, and the labels that it disagrees with."""
    from staghunt.api import execute
    from staghunt.cli.dry_run import show_dry_run
    from staghunt.cli.options import model_from
    from staghunt.judges.evaluation.plan import NAME, SCRIPTS, load_check
    from staghunt.judges.evaluation.sources import load_labelled, with_leaks_noted
    from staghunt.judges.settings import name_and_judge, templates_for
    from staghunt.report.formats import FORMATS
    from staghunt.runner.batches.options import BatchOptions
    from staghunt.runner.request import RunRequest
    from staghunt.store.reader import stored_suite
    from staghunt.suites import JUDGED

    if form not in FORMATS:
        raise InputError(unknown("format", form, FORMATS))
    models = {
        name: model_from(model, model_options, SCRIPTS)
        for name, model in map(name_and_judge, judges)
    }
    built_in = next(iter(JUDGED.values())).prompts(prompts)
    templates = {name: templates_for(judge, built_in) for name, judge in models.items()}
    transcripts = with_leaks_noted(load_labelled(labelled, JUDGED), models)
    path = output or Path(f"{Path(labelled).resolve().stem}-check.db")
    request = RunRequest(
        models,
        [load_check(labelled, transcripts, templates, limit, seed, stored_suite(path, NAME))],
        concurrency=concurrency or RunRequest.concurrency,
        budget=budget,
        batches=BatchOptions(batch, not no_wait, cancel_batches),
        templates=templates,
    )
    if dry_run:
        show_dry_run(lambda stack: request, path)
    else:
        finish(lambda: execute(lambda stack: request, path), path, form)


def train(
    labelled: _Labelled,
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="A new folder.")],
    model: Annotated[
        str, Option(metavar="NAME|DIR", help="The hub's text encoder to start from.")
    ] = "sentence-transformers/all-MiniLM-L6-v2",
    epochs: Annotated[int, Option(min=1)] = 2,
    seed: Annotated[
        int, Option(min=0, help="The seed for splitting the data and for training.")
    ] = 0,
) -> None:
    """Fine-tune a judge, on a GPU if there is one, and measure it on prompts that it never saw."""
    from staghunt.models.tuned.folder import check_extra

    check_extra()
    from staghunt.display.tables import TextTable
    from staghunt.judges.evaluation import training
    from staghunt.report.layout import interval, number
    from staghunt.report.terminal import print_table
    from staghunt.suites import JUDGED

    def on_step(done: int, steps: int, loss: float) -> None:
        reached_next_twentieth = done * 20 // steps > (done - 1) * 20 // steps
        if done == 1 or reached_next_twentieth:
            left = (time.monotonic() - started) * (steps - done) / done
            print_err(f"step {done:,}/{steps:,}, loss {loss:.3f}, about {left / 60:.0f} min left")

    started = time.monotonic()
    try:
        with writing(output):
            card = training.train(labelled, JUDGED, output, model, epochs, seed, on_step)
    except KeyboardInterrupt:
        print_err(f"Interrupted. Nothing was written to {output}.")
        raise typer.Exit(Exit.INTERRUPTED) from None
    lines = [
        [row.where["data"], row.agent, row.metric, number(row.value), interval(row), f"{row.n:,}"]
        for row in card.rows
    ]
    print_table(
        TextTable(
            "Report card", ["data", "judge", "metric", "value", "95% interval", "n"], lines, 3
        )
    )
    print_out(card.summary)
    print_err(f"To use it: --judge {output}")


COMMANDS = {"check": check, "train": train}
