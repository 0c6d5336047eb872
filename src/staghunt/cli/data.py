"""`staghunt data`."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from staghunt.cli.output import print_err, print_out
from staghunt.core.errors import InputError, unknown
from staghunt.core.text import counted, first_few

HELP = "List, fetch, make and check data."


def list_data() -> None:
    """List the data sets that --data knows by name."""
    from staghunt.suites import BENCHMARKS

    for suite in BENCHMARKS.values():
        for name, data_set in suite.data_sets.items():
            print_out(f"{suite.name:<11} {name:<18} {data_set.description}")


def fetch(name: Annotated[str, Argument(metavar="NAME[@VERSION]")]) -> None:
    """Download a data set, and print where its files are."""
    from staghunt.suites import BENCHMARKS

    known = [entry for suite in BENCHMARKS.values() for entry in suite.data_sets.items()]
    name, _, version = name.partition("@")
    if name not in dict(known):
        raise InputError(unknown("data set", name, dict(known)))
    for known_name, data_set in known:
        if known_name == name:
            for path in data_set.fetch(version or None):
                print_out(str(path))


def new(
    name: Annotated[str, Argument(metavar="NAME", help="The environment's name.")],
    file: Annotated[
        Path | None,
        Option(metavar="PATH", help="OpenAPI 3, function schemas, or a saved tools/list result."),
    ] = None,
    mcp: Annotated[
        str | None, Option(metavar="URL|COMMAND", help="An MCP server to ask for its tools.")
    ] = None,
    header: Annotated[
        list[str] | None,
        Option(
            metavar="HEADER=VARIABLE", help="A header for that URL, from an environment variable."
        ),
    ] = None,
    tool: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Take only this tool. Can be repeated. * means any text."),
    ] = None,
    output: Annotated[
        Path, Option("--output", "-o", metavar="DIR", help="The folder to write in.")
    ] = Path(),
    update: Annotated[
        bool, Option("--update", help="Replace the environment file, and keep the pack.")
    ] = False,
) -> None:
    """Make an environment and a starter pack from your own tools, which are never called."""
    from staghunt.environments.importing.output import NewFiles
    from staghunt.environments.importing.sources import tools_of_file, tools_of_server

    files = NewFiles(output, name, update)
    files.check()
    if file and not mcp and not header:
        tools = tools_of_file(file, tool or ())
    elif mcp and mcp.strip() and not file:
        tools = tools_of_server(mcp, header or (), tool or ())
    else:
        raise InputError("give either --file PATH, or --mcp URL|COMMAND with any --header.")
    files.write(tools)
    names = first_few([spec.name for spec in tools])
    print_out(f"Wrote {files.environment}, with {counted(len(tools), 'tool')}: {names}.")
    if not update:
        print_out(f"Wrote {files.pack}, a starter pack. Replace each TODO in it.")
    print_out(f"Next: staghunt data check tools {shlex.quote(str(files.pack))}")


def check(
    suite: Annotated[str, Argument(metavar="SUITE")],
    data: Annotated[str, Argument(metavar="NAME|PATH")],
) -> None:
    """Read data as a run would, and say what is in it and what looks wrong."""
    from staghunt.suites import benchmark_named

    benchmark = benchmark_named(suite)
    if benchmark.check is None:
        raise InputError(
            f"{benchmark.name} has no data. To check its settings: staghunt run STUDY --dry-run"
        )
    findings = benchmark.check(data)
    for warning in findings.warnings:
        print_err(f"Warning: {warning}")
    for line in findings.summary:
        print_out(line)


COMMANDS = {"list": list_data, "fetch": fetch, "new": new, "check": check}
