"""`staghunt advise`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from staghunt.cli import flags
from staghunt.cli.output import Exit, GateFailed, interruptible, print_err, write_file
from staghunt.core.errors import InputError


def advise(
    target: flags.TargetArgument,
    agents: flags.AgentsOption = None,
    rules: flags.RulesOption = None,
    output: flags.OutputOption = None,
    pick_agent: Annotated[
        bool, Option("--pick-agent", help="Also compare the agents, and pick one.")
    ] = False,
    form: Annotated[
        str, Option("--format", metavar="table|json", help="How to write the answer.")
    ] = "table",
    save: Annotated[
        Path | None, Option(metavar="FILE", help="Write a study file that plays the change.")
    ] = None,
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
    dry_run: flags.DryRunOption = False,
    pilot: flags.PilotOption = False,
    budget: flags.BudgetOption = None,
    concurrency: flags.ConcurrencyOption = None,
    scheduler: flags.SchedulerOption = None,
) -> None:
    """Find the cheapest change under which an agent meets some rules.

    It tries the defences, interventions or mechanisms that you name, or else all of the suite's.
    Exits 0 (one is recommended), 1 (none meets the rules) or 3 (unsettled).
    """
    from staghunt import api
    from staghunt.advice.adviser import Adviser
    from staghunt.cli.dry_run import run_pilot, show_dry_run
    from staghunt.cli.options import default_run_file, study_from
    from staghunt.report.advice import check_format
    from staghunt.study import asking, study_text

    check_format(form)
    if save and save.resolve() == Path(target).resolve():
        raise InputError(f"--save would replace the study {target}. Name another file.")
    study = study_from(
        target,
        agents or [],
        whole={"seed": seed, "concurrency": concurrency, "budget": budget, "scheduler": scheduler},
        each_suite=suite_options,
        each_agent=agent_options,
        roles={
            "judge": {"model": judge, "base_url": judge_base_url, "price": judge_price},
            "user": {"model": user, "base_url": user_base_url, "price": user_price},
        },
    )
    study = asking(study, rules or (), pick_agent=pick_agent)
    path = output or default_run_file(target)
    if dry_run:
        preface = (
            " No call was made. This counts every candidate on every case. A search stops sooner."
        )
        return show_dry_run(Adviser(study, path).request, path, preface)
    if pilot:
        return run_pilot(Adviser(study, path).request, path)
    with interruptible(path):
        advice = api.advise(study, path)
    print(advice.render(form), end="")
    print_err(f"The run is in {path}. To browse it: staghunt view {path}")
    if save and advice.study:
        write_file(save, study_text(advice.study, save.parent))
    if advice.verdict == "fail":
        raise GateFailed
    raise typer.Exit(0 if advice.verdict == "pass" else Exit.INCOMPLETE)
