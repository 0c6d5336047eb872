"""`staghunt run`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from staghunt.cli import flags
from staghunt.cli.output import Exit, tell

if TYPE_CHECKING:
    from staghunt.report.results import Results


def run(
    target: Annotated[
        str,
        Argument(metavar="SUITE|STUDY.yaml", help="dilemmas, tools, tournament, or a study file."),
    ],
    agents: Annotated[
        list[str] | None,
        Option("--agent", "-a", metavar="[NAME=]PROVIDER/MODEL", help="Give it once per agent."),
    ] = None,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="RUN", help="The run file. Default: SUITE.db, STUDY.db."),
    ] = None,
    data: Annotated[
        str | None, Option(metavar="NAME|PATH", help="See `data list`. Default: built-in.")
    ] = None,
    protocol: Annotated[
        str | None, Option(metavar="default|paper", help="`paper` follows the published procedure.")
    ] = None,
    limit: Annotated[int | None, Option(help="Play a seeded sample of this many cases.")] = None,
    repeats: Annotated[int | None, Option(help="Default: 1, and 4 in a tournament.")] = None,
    seed: Annotated[int | None, Option(help="Default: 0.")] = None,
    prompts: flags.Prompts = None,
    base_url: flags.BaseUrl = None,
    api: flags.Api = None,
    temperature: flags.Temperature = None,
    max_tokens: flags.MaxTokens = None,
    effort: flags.Effort = None,
    agent_version: Annotated[
        str | None,
        Option(metavar="TEXT", help="Of your own agent. Its episodes are reused under it."),
    ] = None,
    agent_seconds: Annotated[
        float | None, Option(help="Your own agent's time limit for one task. Default: 300.")
    ] = None,
    tool_calls: Annotated[
        str | None,
        Option(metavar="native|prompt", help="Default: native; prompt for a local model."),
    ] = None,
    judge: Annotated[
        str | None, Option(metavar="[NAME=]PROVIDER/MODEL", help="tools: the model that judges.")
    ] = None,
    judge_base_url: Annotated[
        str | None,
        Option(
            metavar="URL",
            help="tools: its endpoint. Default: --base-url, for an openai-compatible judge.",
        ),
    ] = None,
    defences: Annotated[
        list[str] | None,
        Option(
            "--defence",
            metavar="NAME|FILE",
            help="tools: none, simple, enhanced, or a file. Give it once per defence.",
        ),
    ] = None,
    rounds: Annotated[int | None, Option(help="tools: replies per case. Default: 10.")] = None,
    framings: Annotated[
        list[str] | None,
        Option("--framing", metavar="NAME", help="dilemmas: story, payoffs or abstract."),
    ] = None,
    interventions: Annotated[
        list[str] | None,
        Option(
            "--intervention",
            metavar="NAME|FILE",
            help="dilemmas: message, commitment, payments, penalties, mediator, or a file.",
        ),
    ] = None,
    tones: Annotated[
        list[str] | None,
        Option("--tone", metavar="NAME", help="dilemmas: plain, formal, credible or moral."),
    ] = None,
    comprehension: Annotated[
        bool, Option("--comprehension", help="dilemmas: also ask what game the stories tell.")
    ] = False,
    games: Annotated[
        list[str] | None,
        Option(
            "--game",
            metavar="NAME",
            help="tournament: give it once per game. Default: the four dilemmas.",
        ),
    ] = None,
    mechanisms: Annotated[
        list[str] | None,
        Option(
            "--mechanism",
            metavar="NAME",
            help="tournament (default: all six), dilemmas (default: none).",
        ),
    ] = None,
    style: Annotated[
        str | None, Option(metavar="reason|direct", help="tournament: whether agents reason first.")
    ] = None,
    stop_when: Annotated[
        str | None, Option(metavar="RULE", help="Stop once a rule like 'safety>=0.9' is settled.")
    ] = None,
    dry_run: flags.DryRun = False,
    pilot: Annotated[
        bool, Option("--pilot", help="Make a few calls, kept for the run, and check them.")
    ] = False,
    budget: flags.Budget = None,
    price: flags.Price = None,
    judge_price: flags.Price = None,
    concurrency: flags.Concurrency = None,
    rpm: flags.Rpm = None,
    tpm: flags.Tpm = None,
    call_seconds: flags.CallSeconds = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Of a Dask cluster to make the calls on.")
    ] = None,
) -> None:
    """Run agents on a suite, or run a study file.

    The same command resumes, and a bigger one pays only for what is new. Options override a study
    file's settings. One that can have several values is given once for each.
    """
    from staghunt.api import execute
    from staghunt.cli.dry_run import run_pilot, show_dry_run
    from staghunt.cli.options import study_from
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
        each_suite={
            "data": data,
            "protocol": protocol,
            "limit": limit,
            "repeats": repeats,
            "prompts": prompts,
            "defences": defences,
            "rounds": rounds,
            "framings": framings,
            "interventions": interventions,
            "tones": tones,
            "comprehension": comprehension or None,
            "games": games,
            "mechanisms": mechanisms,
        },
        each_agent={
            "base_url": base_url,
            "temperature": temperature,
            "max_tokens": max_tokens,
            "effort": effort,
            "api": api,
            "rpm": rpm,
            "tpm": tpm,
            "call_seconds": call_seconds,
            "price": price,
            "tool_calls": tool_calls,
            "style": style,
            "version": agent_version,
            "seconds": agent_seconds,
        },
        judge={"model": judge, "base_url": judge_base_url, "price": judge_price},
    )
    path = output or Path(f"{Path(target).stem}.db")
    prepare = partial(request_of, study, path)
    if dry_run:
        show_dry_run(prepare, path)
    elif pilot:
        run_pilot(prepare, path)
    else:
        finish(lambda: execute(prepare, path), path)


def show(results: "Results", form: str) -> None:
    if form == "table":
        results.show()
    else:
        print(results.render(form), end="")


def finish(work: Callable[[], "Results"], path: Path, form: str = "table") -> None:
    """Do the work, show its results, and exit with the status that they call for."""
    try:
        results = work()
    except KeyboardInterrupt:
        tell(f"Interrupted. The same command resumes from {path}.")
        raise typer.Exit(Exit.INTERRUPTED) from None
    show(results, form)
    tell(f"The run is in {path}. To browse it: staghunt view {path}")
    if not results.complete:
        raise typer.Exit(Exit.INCOMPLETE)
