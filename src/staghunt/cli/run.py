"""`staghunt run`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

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
    prompts: Annotated[
        Path | None, Option(metavar="DIR", help="Templates that replace the built-in ones.")
    ] = None,
    base_url: Annotated[
        str | None, Option(metavar="URL", help="The endpoint, like http://127.0.0.1:8000/v1.")
    ] = None,
    temperature: Annotated[float | None, Option(help="Sent only if given.")] = None,
    max_tokens: Annotated[int | None, Option(help="The longest reply. Sent only if given.")] = None,
    effort: Annotated[
        str | None, Option(metavar="LEVEL", help="Reasoning effort. Sent only if given.")
    ] = None,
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
    dry_run: Annotated[bool, Option("--dry-run", help="Count the calls, and make none.")] = False,
    concurrency: Annotated[
        int | None, Option(help="Calls in flight to each endpoint. Default: 16.")
    ] = None,
) -> None:
    """Run agents on a suite, or run a study file.

    The same command resumes, and a bigger one pays only for what is new. Options override a study
    file's settings. One that can have several values is given once for each.
    """
    from staghunt import api
    from staghunt.cli.dry_run import show_dry_run
    from staghunt.cli.options import study_from

    study = study_from(
        target,
        agents or [],
        whole={"seed": seed, "concurrency": concurrency, "stop_when": stop_when},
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
            "tool_calls": tool_calls,
            "style": style,
            "version": agent_version,
            "seconds": agent_seconds,
        },
        judge={"model": judge, "base_url": judge_base_url},
    )
    path = output or Path(f"{Path(target).stem}.db")
    if dry_run:
        show_dry_run(study, path)
    else:
        finish(lambda: api.run(study, path), path)


def finish(work: Callable[[], "Results"], path: Path) -> None:
    """Do the work, show its results, and exit with the status that they call for."""
    try:
        results = work()
    except KeyboardInterrupt:
        tell(f"Interrupted. The same command resumes from {path}.")
        raise typer.Exit(Exit.INTERRUPTED) from None
    results.show()
    tell(f"The run is in {path}. For every figure: staghunt report {path} --format markdown")
    if not results.complete:
        raise typer.Exit(Exit.INCOMPLETE)
