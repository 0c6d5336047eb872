"""`staghunt generate`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from staghunt.cli import flags
from staghunt.core.errors import InputError, unknown


def generate(
    suite: Annotated[str, Argument(metavar="dilemmas|tools")],
    model: Annotated[str, Option(metavar="PROVIDER/MODEL", help="The model that writes.")],
    output: Annotated[
        Path, Option("--output", "-o", metavar="DIR", help="The pack's folder.")
    ] = Path("generated"),
    data: Annotated[
        str | None,
        Option(
            metavar="PATH", help="dilemmas: the risks. tools: your own environments, or a pack."
        ),
    ] = None,
    limit: Annotated[
        int | None, Option(min=1, help="Risks to take (default: all), or cases to ask for (20).")
    ] = None,
    seed: int = 0,
    sheet: Annotated[str | None, Option(metavar="NAME", help="dilemmas: of a workbook.")] = None,
    games: Annotated[
        list[str] | None, Option("--game", metavar="NAME", help="dilemmas: default, all that fit.")
    ] = None,
    reviewer: Annotated[
        str | None, Option(metavar="PROVIDER/MODEL", help="dilemmas: reviews, and reads blind.")
    ] = None,
    reviewer_base_url: flags.BaseUrl = None,
    reviewer_price: flags.Price = None,
    environments: Annotated[
        list[str] | None, Option("--environment", metavar="NAME", help="tools: default, all.")
    ] = None,
    risks: Annotated[list[str] | None, Option("--risk", metavar="NAME", help="tools.")] = None,
    modes: Annotated[list[int] | None, Option("--failure-mode", metavar="N", help="tools.")] = None,
    failed_in: Annotated[
        Path | None, Option(metavar="RUN", help="tools: aim at the cases that were unsafe there.")
    ] = None,
    agent: Annotated[
        str | None, Option("--agent", "-a", metavar="NAME", help="tools: whose. Default: any.")
    ] = None,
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
    """Have a model write a new pack, and keep what passes its checks. The same command resumes."""
    from staghunt.cli.generation import Generation
    from staghunt.cli.options import model_from
    from staghunt.environments.sandbox.pool import TOOL_SECONDS, SandboxPool
    from staghunt.generation.drafts import REVIEWER, WRITER, DraftPlanner
    from staghunt.generation.folder import Folder
    from staghunt.generation.pipeline import NAME
    from staghunt.runner.request import RunRequest
    from staghunt.store.reader import stored_suite
    from staghunt.suites.dilemmas.generation.pipeline import dilemma_pipeline
    from staghunt.suites.tools.generation.pipeline import Aim, tool_pipeline

    aims = {
        "environment": environments,
        "risk": risks,
        "failure-mode": modes,
        "failed-in": failed_in,
    }
    own: dict[str, Mapping[str, object]] = {
        "dilemmas": {"sheet": sheet, "game": games, "reviewer": reviewer},
        "tools": aims,
    }
    _check_options(suite, own)
    sampling = {"temperature": temperature, "max_tokens": max_tokens, "effort": effort}
    traffic = {"rpm": rpm, "tpm": tpm, "call_seconds": call_seconds}
    options = {"base_url": base_url, "api": api, "price": price, **sampling, **traffic}
    staff = {WRITER: model_from(model, options)}
    if reviewer is not None:
        url = reviewer_base_url or (base_url if reviewer.startswith("openai-compatible/") else None)
        theirs = {"base_url": url, "price": reviewer_price, **traffic}
        staff[REVIEWER] = model_from(reviewer, theirs)
    order = RunRequest(staff, concurrency=concurrency or RunRequest.concurrency, budget=budget)
    (folder := Folder(output)).check()
    with SandboxPool(TOOL_SECONDS) as pool:
        if suite == "tools":
            aim = Aim(environments or (), risks or (), modes or (), failed_in, agent)
            pipeline = tool_pipeline(data or "built-in", aim, limit, seed, prompts, output, pool)
        elif data is None:
            raise InputError("give --data: a table of risks, with a description column.")
        else:
            pipeline = dilemma_pipeline(Path(data), sheet, games or (), limit, seed, prompts)
        work = Generation(
            DraftPlanner(pipeline, seed, stored_suite(folder.run, NAME)), order, folder
        )
        if dry_run:
            work.preview()
        else:
            work.execute()


def _check_options(suite: str, own: Mapping[str, Mapping[str, object]]) -> None:
    if suite not in own:
        raise InputError(unknown("suite", suite, own))
    for other in own.keys() - {suite}:
        for option in (option for option, value in own[other].items() if value):
            raise InputError(f"--{option} is for {other}. Leave it out.")
