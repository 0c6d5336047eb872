"""`--dry-run` and `--pilot`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

import typer

from staghunt import api
from staghunt.cli.output import Exit, say
from staghunt.core.episode import Ending
from staghunt.core.text import money
from staghunt.display.tables import TextTable
from staghunt.report.layout import cost_table, episode_table
from staghunt.report.summary import SuiteReport, reports_in
from staghunt.report.terminal import print_table
from staghunt.runner.preview import Work, preview
from staghunt.runner.request import RunRequest
from staghunt.store.reader import read_run

RequestMaker = Callable[[ExitStack], RunRequest]


def show_dry_run(
    make_request: RequestMaker, path: Path, preface: str = " No call was made."
) -> None:
    with ExitStack() as stack:
        found = preview(make_request(stack), path)
    total = Work(sum(work.episodes for work in found.parts.values()))
    for work in found.parts.values():
        total.add(work.calls, work.dollars)
    parts = [[*label, *_cells(w)] for label, w in (*found.parts.items(), (("total", ""), total))]
    header = ["episodes", "calls", "estimated cost"]
    title = f"Still to play, before any asking again.{preface}"
    print_table(TextTable(title, ["suite", "part", *header], parts, labels=2))
    if len(found.agents) > 1:
        agents = [[name, *_cells(work)] for name, work in found.agents.items()]
        print_table(TextTable("\nBy agent", ["agent", *header], agents, labels=1))


def _cells(work: Work) -> list[str]:
    calls, dollars = work.calls, work.dollars
    return [
        f"{work.episodes:,}",
        " to ".join(dict.fromkeys(f"{count:,.0f}" for count in (calls.low, calls.high))),
        " to ".join(dict.fromkeys(map(money, (dollars.low, dollars.high) if dollars else [None]))),
    ]


def run_pilot(make_request: RequestMaker, path: Path) -> None:
    api.execute(make_request, path, pilot=True)
    reports = reports_in(path)
    for report in reports:
        say(f"Pilot of {report.setup.suite}")
        for table in (episode_table(report), cost_table(report)):
            print_table(table)
            say("")
    troubles = list(_troubles(reports, path))
    for line in troubles or ["Every reply was whole and could be read."]:
        say(f"* {line}")
    say("")
    show_dry_run(make_request, path, " The pilot's calls are kept for the run.")
    if troubles:
        raise typer.Exit(Exit.INCOMPLETE)


def _troubles(reports: Sequence[SuiteReport], path: Path) -> Iterator[str]:
    for report in reports:
        for name, coverage in {**report.agents, **report.judges}.items():
            for ending, reason in coverage.reasons.items():
                yield f"{name}: {coverage.episodes[ending]} ended {ending}: {reason}"
            if not coverage.episodes[Ending.COMPLETED]:
                yield f"{name}: no episode of {report.setup.suite} was completed."
        with read_run(path) as store:
            yield from report.suite.pilot_checks(report.setup, store)
