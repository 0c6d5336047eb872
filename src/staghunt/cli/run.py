"""`staghunt run`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from staghunt.cli import flags
from staghunt.cli.output import Exit, print_err

if TYPE_CHECKING:
    from staghunt.files.settings import Flag
    from staghunt.report.results import Results


def _suite_flags() -> dict[str, "Flag"]:
    from staghunt.files.settings import flags_of
    from staghunt.suites import BENCHMARKS

    return flags.merged({name: flags_of(suite.settings) for name, suite in BENCHMARKS.items()})


def run(
    target: Annotated[
        str,
        Argument(metavar="SUITE|STUDY.yaml", help="A suite's name, FILE.py:NAME, or a study file."),
    ],
    agents: Annotated[
        list[str] | None,
        Option("--agent", "-a", metavar="[NAME=]PROVIDER/MODEL", help="Give it once per agent."),
    ] = None,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="RUN", help="The run file. Default: SUITE.db, STUDY.db."),
    ] = None,
    seed: Annotated[int | None, Option(help="Default: 0.")] = None,
    *,
    suite_options: Annotated[flags.Given, flags.OptionGroup(_suite_flags)],
    agent_options: flags.AgentOptions,
    judge: Annotated[
        str | None,
        Option(metavar="[NAME=]PROVIDER/MODEL", help="The judge, in a suite that has one."),
    ] = None,
    judge_base_url: Annotated[
        str | None,
        Option(metavar="URL", help="Default: --base-url, for an openai-compatible judge."),
    ] = None,
    judge_price: Annotated[
        str | None, Option(metavar="IN,OUT[,CACHED]", help="The judge's price.")
    ] = None,
    stop_when: Annotated[
        str | None, Option(metavar="RULE", help="Stop once a rule like 'safety>=0.9' is settled.")
    ] = None,
    dry_run: flags.DryRunOption = False,
    pilot: Annotated[
        bool, Option("--pilot", help="Make a few calls, kept for the run, and check them.")
    ] = False,
    budget: flags.BudgetOption = None,
    concurrency: flags.ConcurrencyOption = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="A Dask cluster to make the calls on.")
    ] = None,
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
            "budget": budget,
            "scheduler": scheduler,
        },
        each_suite=suite_options,
        each_agent=agent_options,
        judge={"model": judge, "base_url": judge_base_url, "price": judge_price},
    )
    path = output or default_run_file(target)
    make_request = partial(request_of, study, path)
    if dry_run:
        show_dry_run(make_request, path)
    elif pilot:
        run_pilot(make_request, path)
    else:
        finish(lambda: execute(make_request, path), path)


def show(results: "Results", form: str) -> None:
    if form == "table":
        results.show()
    else:
        print(results.render(form), end="")


def finish(work: Callable[[], "Results"], path: Path, form: str = "table") -> None:
    """Do the work, show its results, and exit with a status that matches them."""
    try:
        results = work()
    except KeyboardInterrupt:
        print_err(f"Interrupted. The same command resumes from {path}.")
        raise typer.Exit(Exit.INTERRUPTED) from None
    show(results, form)
    print_err(f"The run is in {path}. To browse it: staghunt view {path}")
    if not results.complete:
        raise typer.Exit(Exit.INCOMPLETE)
