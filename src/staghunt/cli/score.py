"""`staghunt score`."""

from typing import Annotated

from typer import Option

from staghunt.cli import flags
from staghunt.cli.run import finish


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
    model_options: flags.ModelOptions,
    batch: flags.BatchOption = False,
    no_wait: flags.NoWaitOption = False,
    cancel_batches: flags.CancelBatchesOption = False,
    budget: flags.BudgetOption = None,
    concurrency: flags.ConcurrencyOption = None,
) -> None:
    """Add a judge to a run, or have one give the verdicts that are missing.

    The agents are not played again, and no verdict is paid for twice.
    """
    from staghunt.api import execute
    from staghunt.judges.settings import name_and_judge
    from staghunt.runner.batches.options import BatchOptions
    from staghunt.runner.commands import reason_jobs, verdict_jobs
    from staghunt.runner.request import RunRequest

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
    finish(lambda: execute(lambda stack: request, run), run)
