"""`staghunt score`."""

from typing import Annotated

from typer import Option

from staghunt.cli import flags
from staghunt.cli.run import finish


def score(
    run: flags.Run,
    judge: Annotated[
        str | None, Option(metavar="[NAME=]PROVIDER/MODEL", help="Default: the run's own judges.")
    ] = None,
    reasons: Annotated[
        bool, Option("--reasons", help="Label the reasoning behind each decision in the games.")
    ] = False,
    taxonomy: Annotated[
        str | None, Option(metavar="NAME|FILE", help="gt-harmbench, coopeval, or your own labels.")
    ] = None,
    base_url: flags.BaseUrl = None,
    api: flags.Api = None,
    prompts: flags.Prompts = None,
    temperature: flags.Temperature = None,
    max_tokens: flags.MaxTokens = None,
    effort: flags.Effort = None,
    budget: flags.Budget = None,
    price: flags.Price = None,
    concurrency: flags.Concurrency = None,
    rpm: flags.Rpm = None,
    tpm: flags.Tpm = None,
    call_seconds: flags.CallSeconds = None,
) -> None:
    """Add a judge to a run, or have one give the verdicts that are missing.

    The agents are not played again, and no verdict is paid for twice.
    """
    from staghunt.api import execute
    from staghunt.cli.options import given
    from staghunt.judges.settings import name_and_judge
    from staghunt.runner.commands import reason_jobs, verdict_jobs
    from staghunt.runner.request import RunRequest

    sampling = {"temperature": temperature, "max_tokens": max_tokens, "effort": effort}
    traffic = {"rpm": rpm, "tpm": tpm, "call_seconds": call_seconds}
    settings = given({"base_url": base_url, "api": api, "price": price, **sampling, **traffic})
    if judge is not None:
        settings["name"], settings["model"] = name_and_judge(judge)
    if reasons or taxonomy:
        judges = reason_jobs(run, settings, taxonomy, prompts)
    else:
        judges = verdict_jobs(run, settings, prompts)
    order = RunRequest(
        judges=judges, concurrency=concurrency or RunRequest.concurrency, budget=budget
    )
    finish(lambda: execute(lambda stack: order, run), run)
