"""`--dry-run` and `--pilot`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import typer

from staghunt import api
from staghunt.cli.output import Exit, print_out
from staghunt.core.episode import Ending
from staghunt.core.text import money
from staghunt.display.tables import TextTable
from staghunt.report.layout import cost_table, episode_table
from staghunt.report.summary import SuiteReport, reports_in
from staghunt.report.terminal import print_table
from staghunt.runner.batches.options import BatchOptions
from staghunt.runner.preview import Work, preview
from staghunt.runner.request import RunRequest
from staghunt.store.reader import read_run

RequestMaker = Callable[[ExitStack], RunRequest]


def show_dry_run(
    make_request: RequestMaker, path: Path, preface: str = " No call was made."
) -> None:
    with ExitStack() as stack:
        estimate = preview(make_request(stack), path)
    total = Work(sum(work.episodes for work in estimate.parts.values()))
    for work in estimate.parts.values():
        total.add(work.calls, work.dollars)
    parts = [[*label, *_cells(work)] for label, work in estimate.parts.items()]
    parts.append(["total", "", *_cells(total)])
    header = ["episodes", "calls", "estimated cost"]
    title = f"Still to play, not counting questions that are asked again.{preface}"
    print_table(TextTable(title, ["suite", "part", *header], parts, labels=2))
    if len(estimate.agents) > 1:
        agents = [[name, *_cells(work)] for name, work in estimate.agents.items()]
        print_table(TextTable("\nBy agent", ["agent", *header], agents, labels=1))
    if estimate.waves:
        waves = _range_text(f"{estimate.waves.low:.0f}", f"{estimate.waves.high:.0f}")
        print_out(
            f"\nIn batches, this takes {waves} {'wave' if waves == '1' else 'waves'}, of up to 24 "
            f"hours each. The costs are at half price, so batches save {_cells(total)[-1]}."
        )
    if estimate.in_batches:
        print_out(
            f"Already in batches, and not paid for again: {estimate.in_batches:,} of these calls."
        )


def _cells(work: Work) -> list[str]:
    calls, dollars = work.calls, work.dollars
    cost = money(None) if dollars is None else _range_text(money(dollars.low), money(dollars.high))
    return [f"{work.episodes:,}", _range_text(f"{calls.low:,.0f}", f"{calls.high:,.0f}"), cost]


def _range_text(low: str, high: str) -> str:
    return low if low == high else f"{low} to {high}"


def run_pilot(make_request: RequestMaker, path: Path) -> None:
    # A pilot is there to answer at once, so it makes ordinary calls.
    api.execute(
        lambda stack: replace(make_request(stack), batches=BatchOptions()), path, pilot=True
    )
    reports = reports_in(path)
    for report in reports:
        print_out(f"Pilot of {report.setup.suite}")
        for table in (episode_table(report), cost_table(report)):
            print_table(table)
            print_out("")
    problems = list(_problems(reports, path))
    for line in problems or ["Every reply was complete and could be read."]:
        print_out(f"* {line}")
    print_out("")
    show_dry_run(make_request, path, " The pilot's calls are kept for the run.")
    if problems:
        raise typer.Exit(Exit.INCOMPLETE)


def _problems(reports: Sequence[SuiteReport], path: Path) -> Iterator[str]:
    for report in reports:
        for name, coverage in {**report.agents, **report.judges}.items():
            for ending, reason in coverage.reasons.items():
                yield f"{name}: {coverage.episodes[ending]} ended {ending}: {reason}"
            if not coverage.episodes[Ending.COMPLETED]:
                yield f"{name}: no episode of {report.setup.suite} was completed."
        with read_run(path) as store:
            yield from report.suite.pilot_checks(report.setup, store)
