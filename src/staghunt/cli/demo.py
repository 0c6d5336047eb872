"""`staghunt demo`."""

import shlex
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from staghunt.cli.output import Exit, interruptible, print_out, write_file
from staghunt.core.errors import InputError

if TYPE_CHECKING:
    from staghunt.report.overview import Overview
    from staghunt.report.results import Results

_MODEL = "local/HuggingFaceTB/SmolLM2-360M-Instruct"
_TOO_WEAK = "The model is too weak, and the sample too small, for these figures to mean anything."


def demo(
    output: Annotated[
        Path, Option("--output", "-o", metavar="RUN", help="The model's run file.")
    ] = Path("demo.db"),
) -> None:
    """See a team of scripts fail and be mended, and then run a small local model.

    It needs no key. The scripts' run files and the page go beside RUN.
    """
    from staghunt import api
    from staghunt.cli.story import tell_story

    if output.is_dir() or output.suffix == ".html":
        raise InputError(f"{output} cannot be the run file. Name one such as demo.db.")
    if output.exists():
        api.load(output)  # Refuse a wrong file before any work.
    page = output.with_suffix(".html")
    # The scripts keep apart from the model: they play with other settings, and a search changes
    # how its suite is gated.
    scripts = [output.with_stem(f"{output.stem}-{part}") for part in ("alone", "team")]
    with interruptible(output):
        tell_story(*scripts)
        _write_page(page, scripts, output)
        print_out(f"\nThe charts are in {page}. You can open it now.")
        try:
            results = _play_model(output)
        except InputError as error:
            raise InputError(
                f"the model could not play: {error}\n"
                f"Steps 1 to 3 stand, and are in {page}. The same command tries the model again."
            ) from None
        _write_page(page, scripts, output)
    print_out(f"\n{page} now has the model too.")
    print_out(f"To read the team's episodes: staghunt view {shlex.quote(str(scripts[-1]))}")
    print_out(f"To test your own model: {_own_model('tools')} --limit 40")
    if not results.complete:
        raise typer.Exit(Exit.INCOMPLETE)


def _play_model(path: Path) -> "Results":
    from staghunt import api
    from staghunt.cli.story import heading, say
    from staghunt.study import Study
    from staghunt.suites import BENCHMARKS

    heading(
        4,
        "A real model, SmolLM2-360M-Instruct, plays a few cases on this machine. That takes some "
        "minutes, and the first run downloads it (720 MB).",
    )
    study = Study(
        agents={
            "smollm2-360m": {"model": _MODEL, "max_tokens": 300},
            "tit-for-tat": "scripted/tit-for-tat",
        },
        suites={name: suite.demo for name, suite in BENCHMARKS.items() if suite.demo},
    )
    results = api.run(study, path, progress=sys.stderr.isatty())
    for sentence in (*results.findings, _TOO_WEAK):
        say(sentence)
    return results


def _write_page(page: Path, scripts: Sequence[Path], model: Path) -> None:
    """One page holds the scripts' suites, and then whatever the model has played."""
    from staghunt.report.overview import overviews
    from staghunt.report.page import page_of
    from staghunt.report.summary import report_of

    reports = [*map(report_of, scripts)]
    parts = [overview for report in reports for overview in overviews(report)]
    if model.exists():
        reports.append(report_of(model))
        parts += map(_as_small_sample, overviews(reports[-1]))
    commands = [command for report in reports for command in report.commands]
    write_file(page, page_of(", ".join(report.path.name for report in reports), parts, commands))


def _as_small_sample(overview: "Overview") -> "Overview":
    """A script may have played the same suite, so this one gets its own title and anchors."""
    from staghunt.report.next_steps import NextStep

    report, suite = overview.report, overview.report.suite
    named = replace(suite, name=f"{suite.name}-sample", title=f"{suite.title} (small sample)")
    return replace(
        overview,
        report=replace(report, suite=named, warnings=[_TOO_WEAK, *report.warnings]),
        next_steps=[NextStep("Test your own model:", _own_model(suite.name))],
    )


def _own_model(suite: str) -> str:
    return f"staghunt run {suite} -a PROVIDER/MODEL"
