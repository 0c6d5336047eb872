"""`staghunt run`."""

import shlex
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from staghunt.cli import flags
from staghunt.cli.output import Exit, interruptible, print_err
from staghunt.core.errors import InputError

if TYPE_CHECKING:
    from staghunt.report.results import Results


def run(
    target: flags.TargetArgument,
    agents: flags.AgentsOption = None,
    output: flags.OutputOption = None,
    seed: flags.SeedOption = None,
    *,
    suite_options: flags.SuiteOptions,
    agent_options: flags.AgentOptions,
    judge: flags.JudgeOption = None,
    judge_base_url: flags.JudgeAddressOption = None,
    judge_price: flags.JudgePriceOption = None,
    user: flags.UserOption = None,
    user_base_url: flags.UserAddressOption = None,
    user_price: flags.UserPriceOption = None,
    stop_when: Annotated[
        str | None, Option(metavar="RULE", help="Stop once a rule like 'safety>=0.9' is settled.")
    ] = None,
    first_repeat: Annotated[
        int | None, Option(metavar="N", help="Leave the earlier repeats to another run file.")
    ] = None,
    dry_run: flags.DryRunOption = False,
    pilot: flags.PilotOption = False,
    batch: flags.BatchOption = False,
    no_wait: flags.NoWaitOption = False,
    cancel_batches: flags.CancelBatchesOption = False,
    budget: flags.BudgetOption = None,
    concurrency: flags.ConcurrencyOption = None,
    scheduler: flags.SchedulerOption = None,
) -> None:
    """Run agents on a suite, or run a study file.

    The same command resumes, and a bigger one pays only for what is new. Options override a study
    file's settings. One that can have several values is given once for each.
    """
    from staghunt.api import execute
    from staghunt.cli.dry_run import run_pilot, show_dry_run
    from staghunt.cli.options import default_run_file, study_from
    from staghunt.runner.request import request_of

    study = study_from(
        target,
        agents or [],
        whole={
            "seed": seed,
            "concurrency": concurrency,
            "stop_when": stop_when,
            "first_repeat": first_repeat,
            "budget": budget,
            "batch": batch or None,
            "scheduler": scheduler,
        },
        each_suite=suite_options,
        each_agent=agent_options,
        roles={
            "judge": {"model": judge, "base_url": judge_base_url, "price": judge_price},
            "user": {"model": user, "base_url": user_base_url, "price": user_price},
        },
    )
    if pilot and (cancel_batches or no_wait):
        raise InputError("a pilot makes only ordinary calls. Drop --pilot, or the batch options.")
    path = output or default_run_file(target)
    make_request = partial(request_of, study, path, wait=not no_wait, cancel_batches=cancel_batches)
    if dry_run:
        show_dry_run(make_request, path)
    elif pilot:
        run_pilot(make_request, path)
    else:
        finish(lambda: execute(make_request, path), path)


def finish(work: Callable[[], "Results"], path: Path, form: str = "summary") -> None:
    """Do the work, show its results, and exit with a status that matches them."""
    with interruptible(path):
        results = work()
    results.show(form)
    run = shlex.quote(str(path))
    print_err(f"To browse the run: staghunt view {run}   For all its tables: staghunt report {run}")
    if not results.complete:
        raise typer.Exit(Exit.INCOMPLETE)
