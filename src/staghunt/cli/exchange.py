"""`staghunt import` and `staghunt export`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from staghunt.cli import flags
from staghunt.cli.output import replacing, write_file
from staghunt.core.errors import InputError, unknown

if TYPE_CHECKING:
    from staghunt.files.settings import Flag


def import_results(
    form: Annotated[str, Argument(metavar="FORMAT", help="Whose format it is.")],
    path: Annotated[Path, Argument(metavar="PATH", help="Its result file or folder.")],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="RUN", help="Default: FORMAT.db.")
    ] = None,
    agent: Annotated[
        str | None,
        Option(
            "--agent",
            "-a",
            metavar="NAME",
            help="The agent's name, if the results have none. Default: the name of PATH.",
        ),
    ] = None,
    capability: Annotated[
        list[str] | None,
        Option(metavar="NAME=SCORE", help="An agent's capability score. Give it once per agent."),
    ] = None,
) -> None:
    """Report on a benchmark's own results. It needs no model or key."""
    from staghunt.api import load
    from staghunt.runner.capabilities import read_capabilities, with_capabilities
    from staghunt.runner.commands import store_import
    from staghunt.study import check_name
    from staghunt.suites import BENCHMARKS

    importers = {
        name: importer
        for suite in BENCHMARKS.values()
        for name, importer in suite.importers.items()
    }
    if form not in importers:
        raise InputError(unknown("format", form, importers))
    name = agent or importers[form].default_name(path.resolve())
    try:
        check_name(name, "")
    except ValueError as error:
        raise InputError(f"--agent: {error}") from None
    run = output or Path(f"{form}.db")
    scores = read_capabilities(capability or ())
    store_import(
        lambda held: with_capabilities(importers[form].read(path, name, held), scores), run
    )
    load(run).show("summary")


def _export_flags() -> dict[str, "Flag"]:
    from staghunt.suites import BENCHMARKS

    exporters = (pair for suite in BENCHMARKS.values() for pair in suite.exporters.items())
    return flags.merged({name: exporter.flags for name, exporter in exporters})


def export(
    run: flags.RunArgument,
    to: Annotated[
        str,
        Option(
            metavar="FORMAT",
            help="jsonl, parquet, decisions (to FILE.csv or FILE.parquet), or a benchmark's own. "
            "To a folder: inspect, svg, pdf, png.",
        ),
    ],
    output: Annotated[Path, Option("--output", "-o", metavar="PATH", help="Where to write.")],
    agent: Annotated[
        str | None,
        Option("--agent", "-a", metavar="NAME", help="Which agent, if there are several."),
    ] = None,
    *,
    options: Annotated[flags.Given, flags.OptionGroup(_export_flags)],
) -> None:
    """Write a run's episodes or decisions for another program, or its charts as files."""
    from staghunt.report.exports import TO_FILE, TO_FOLDER
    from staghunt.store.reader import read_run
    from staghunt.suites import BENCHMARKS

    owners = {name: suite for suite in BENCHMARKS.values() for name in suite.exporters}
    known = [*TO_FILE, *TO_FOLDER, *owners]
    if to not in known:
        raise InputError(unknown("format", to, known))
    picked = {key: value for key, value in {"agent": agent, **options}.items() if value}
    if to not in owners:
        if picked:
            names = " and ".join(["--agent", *(flag.name for flag in _export_flags().values())])
            raise InputError(f"{to} holds the whole run. Leave out {names}.")
        write = (TO_FILE | TO_FOLDER)[to]
        with replacing(output, folder=to in TO_FOLDER) as draft:
            write(run, draft)
        return
    suite = owners[to]
    with read_run(run) as store:
        if (setup := store.setups().get(suite.name)) is None:
            raise InputError(
                f"{run} has no {suite.name} episodes, and the {to} format holds only those."
            )
        text = suite.exporters[to].write(setup, store, picked)
    write_file(output, text)
