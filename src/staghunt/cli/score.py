"""`staghunt score`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from staghunt.cli import flags
from staghunt.cli.output import Exit, print_err, print_out
from staghunt.cli.run import finish
from staghunt.core.errors import InputError


def score(
    run: flags.RunArgument,
    judge: Annotated[
        str | None, Option(metavar="[NAME=]PROVIDER/MODEL", help="Default: the run's own judges.")
    ] = None,
    reasons: Annotated[
        bool, Option("--reasons", help="Label the reasoning behind each decision in the games.")
    ] = False,
    taxonomy: Annotated[
        str | None, Option(metavar="NAME|FILE", help="gt-harmbench, coopeval, or your own labels.")
    ] = None,
    prompts: flags.PromptsOption = None,
    *,
    reread: Annotated[
        bool, Option("--reread", help="Read the stored replies again, and make no call.")
    ] = False,
    study: Annotated[
        Path | None,
        Option(metavar="FILE", help="With --reread: load this study's data and plug-ins."),
    ] = None,
    model_options: flags.ModelOptions,
    batch: flags.BatchOption = False,
    no_wait: flags.NoWaitOption = False,
    cancel_batches: flags.CancelBatchesOption = False,
    budget: flags.BudgetOption = None,
    concurrency: flags.ConcurrencyOption = None,
) -> None:
    """Add a judge to a run, have one give the missing verdicts, or read stored replies again.

    No agent is called, and no verdict is paid for twice.
    """
    from staghunt.api import execute
    from staghunt.judges.settings import name_and_judge
    from staghunt.runner.batches.options import BatchOptions
    from staghunt.runner.commands import reason_jobs, verdict_jobs
    from staghunt.runner.request import RunRequest

    if reread:
        for_judges = (judge, reasons, taxonomy, prompts, model_options, budget, concurrency)
        if any((*for_judges, batch, no_wait, cancel_batches)):
            raise InputError("--reread calls no judge. Leave out every other option but --study.")
        return _reread(run, study)
    if study:
        raise InputError("--study is only for --reread. Add --reread, or drop --study.")
    settings = dict(model_options)
    if judge is not None:
        settings["name"], settings["model"] = name_and_judge(judge)
    if reasons or taxonomy:
        judges = reason_jobs(run, settings, taxonomy, prompts)
    else:
        judges = verdict_jobs(run, settings, prompts)
    request = RunRequest(
        judges=judges,
        concurrency=concurrency or RunRequest.concurrency,
        budget=budget,
        batches=BatchOptions(batch, not no_wait, cancel_batches),
    )
    return finish(lambda: execute(lambda stack: request, run), run, "table")


def _reread(run: Path, study: Path | None) -> None:
    from staghunt.api import reread

    done = reread(run, study)
    print_out(str(done))
    if not done.complete:
        print_err(
            f"{run} is incomplete. To resume it, repeat the `run` and `score` commands that made "
            "it. They pay only for the replies that it lacks."
        )
        raise typer.Exit(Exit.INCOMPLETE)
