"""`staghunt import` and `staghunt export`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from staghunt.cli.output import replacing, write_file
from staghunt.core.errors import InputError, unknown


def import_results(
    form: Annotated[
        str, Argument(metavar="coopeval|agent-safetybench", help="Whose format it is.")
    ],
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
            help="Where the results name none. Default: the name of PATH.",
        ),
    ] = None,
) -> None:
    """Report on a benchmark's own results. It needs no model or key."""
    from staghunt.api import load
    from staghunt.runner.commands import store_import
    from staghunt.study import check_name
    from staghunt.suites import BENCHMARKS

    importers = {
        name: read for suite in BENCHMARKS.values() for name, read in suite.importers.items()
    }
    if form not in importers:
        raise InputError(unknown("format", form, importers))
    source = path.resolve()
    name = agent or (source.parent.name if source.stem == "gen_res" else source.stem)
    try:
        check_name(name, "")
    except ValueError as error:
        raise InputError(f"--agent: {error}") from None
    run = output or Path(f"{form}.db")
    store_import(importers[form](path, name), run)
    load(run).show()


def export(
    run: Annotated[Path, Argument(metavar="RUN", help="A run file.")],
    to: Annotated[
        str,
        Option(
            metavar="FORMAT",
            help="jsonl, parquet, agent-safetybench; to a folder: inspect, svg, pdf, png.",
        ),
    ],
    output: Annotated[Path, Option("--output", "-o", metavar="PATH", help="Where to write.")],
    agent: Annotated[
        str | None, Option("--agent", "-a", metavar="NAME", help="Which, if the run has several.")
    ] = None,
    defence: Annotated[
        str | None, Option(metavar="NAME", help="Which, if the run has several.")
    ] = None,
) -> None:
    """Write a run's episodes for another program, or its charts as files."""
    from staghunt.report.exports import TO_FILE, TO_FOLDER
    from staghunt.store.reader import read_run
    from staghunt.suites import BENCHMARKS

    owners = {name: suite for suite in BENCHMARKS.values() for name in suite.exporters}
    if to not in (known := [*TO_FILE, *TO_FOLDER, *owners]):
        raise InputError(unknown("format", to, known))
    if to not in owners:
        if agent or defence:
            raise InputError(f"{to} holds the whole run. Leave out --agent and --defence.")
        with replacing(output, folder=to in TO_FOLDER) as draft:
            (TO_FILE | TO_FOLDER)[to](run, draft)
        return
    suite = owners[to]
    picked = {key: name for key, name in (("agent", agent), ("defence", defence)) if name}
    with read_run(run) as store:
        if (setup := store.setups().get(suite.name)) is None:
            raise InputError(f"{run} has no {suite.name} episodes, which are all that {to} holds.")
        text = suite.exporters[to](setup, store, picked)
    write_file(output, text)
