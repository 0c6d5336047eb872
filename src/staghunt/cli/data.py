"""`staghunt data`."""

from typing import Annotated

from typer import Argument

from staghunt.cli.output import print_err, print_out
from staghunt.core.errors import InputError, unknown

HELP = "List, fetch and check data."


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


COMMANDS = {"list": list_data, "fetch": fetch, "check": check}
