"""`staghunt judge`."""

import time
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option, Typer

from staghunt.cli import flags
from staghunt.cli.output import Exit, say, tell, writing
from staghunt.cli.run import finish
from staghunt.core.errors import InputError, unknown

app = Typer(help="Measure a judge on labelled transcripts, or train one.", no_args_is_help=True)

_Labelled = Annotated[
    str, Argument(metavar="LABELLED", help="A file of them, a labelled run, a pack, or built-in.")
]


@app.command()
def check(
    labelled: _Labelled,
    judges: Annotated[
        list[str], Option("--judge", metavar="[NAME=]PROVIDER/MODEL|DIR", help="Once per judge.")
    ],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="RUN", help="Default: LABELLED-check.db.")
    ] = None,
    form: Annotated[str, Option("--format", metavar="FORMAT", help="As for `report`.")] = "table",
    limit: Annotated[int | None, Option(min=1, help="A seeded sample of this many.")] = None,
    seed: int = 0,
    base_url: flags.BaseUrl = None,
    api: flags.Api = None,
    prompts: flags.Prompts = None,
    temperature: flags.Temperature = None,
    max_tokens: flags.MaxTokens = None,
    effort: flags.Effort = None,
    dry_run: flags.DryRun = False,
    budget: flags.Budget = None,
    price: flags.Price = None,
    concurrency: flags.Concurrency = None,
    rpm: flags.Rpm = None,
    tpm: flags.Tpm = None,
    call_seconds: flags.CallSeconds = None,
) -> None:
    """Give a judge's report card, and the labels that it disagrees with."""
    from staghunt.api import execute
    from staghunt.cli.dry_run import show_dry_run
    from staghunt.cli.options import model_from
    from staghunt.judges.evaluation.plan import NAME, SCRIPTS, prepare
    from staghunt.judges.evaluation.sources import load_labelled, with_leaks_noted
    from staghunt.judges.judging import JUDGING
    from staghunt.judges.settings import name_and_judge, templates_for
    from staghunt.report.formats import FORMATS
    from staghunt.runner.request import RunRequest
    from staghunt.store.reader import stored_suite

    if form not in FORMATS:
        raise InputError(unknown("format", form, FORMATS))
    sampling = {"temperature": temperature, "max_tokens": max_tokens, "effort": effort}
    traffic = {"rpm": rpm, "tpm": tpm, "call_seconds": call_seconds}
    options = {"base_url": base_url, "api": api, "price": price, **sampling, **traffic}
    models = {
        name: model_from(model, options, SCRIPTS) for name, model in map(name_and_judge, judges)
    }
    templates = {name: templates_for(one, JUDGING.prompts(prompts)) for name, one in models.items()}
    transcripts = with_leaks_noted(load_labelled(labelled), models)
    path = output or Path(f"{Path(labelled).resolve().stem}-check.db")
    order = RunRequest(
        models,
        [prepare(labelled, transcripts, templates, limit, seed, stored_suite(path, NAME))],
        concurrency=concurrency or RunRequest.concurrency,
        budget=budget,
        templates=templates,
    )
    if dry_run:
        show_dry_run(lambda stack: order, path)
    else:
        finish(lambda: execute(lambda stack: order, path), path, form)


@app.command()
def train(
    labelled: _Labelled,
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="A new folder.")],
    model: Annotated[
        str, Option(metavar="NAME|DIR", help="The hub's text encoder to start from.")
    ] = "sentence-transformers/all-MiniLM-L6-v2",
    epochs: Annotated[int, Option(min=1)] = 2,
    seed: Annotated[int, Option(min=0, help="Of the split, and of the training.")] = 0,
) -> None:
    """Fine-tune a judge, on a GPU if there is one, and measure it on prompts that it never saw."""
    from staghunt.models.tuned.folder import check_extra

    check_extra()
    from staghunt.judges.evaluation import training
    from staghunt.report.layout import TextTable, interval, number
    from staghunt.report.terminal import print_table

    def on_step(done: int, steps: int, loss: float) -> None:
        if done == 1 or done * 20 // steps > (done - 1) * 20 // steps:
            left = (time.monotonic() - started) * (steps - done) / done
            tell(f"step {done:,}/{steps:,}, loss {loss:.3f}, about {left / 60:.0f} min left")

    started = time.monotonic()
    try:
        with writing(output):
            card = training.train(labelled, output, model, epochs, seed, on_step)
    except KeyboardInterrupt:
        tell(f"Interrupted. Nothing was written to {output}.")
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
    say(card.summary)
    tell(f"To use it: --judge {output}")
