"""`staghunt gate` and `staghunt compare`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from staghunt.cli.flags import RulesOption
from staghunt.cli.output import Exit, GateFailed, write_file

_Unlike = Annotated[
    bool, Option("--allow-unlike", help="Pair by case id, whatever differs between the runs.")
]


def gate(
    run: Annotated[Path, Argument(metavar="RUN", help="A run file.")],
    rules: RulesOption = None,
    baseline: Annotated[
        Path | None, Option(metavar="RUN", help="Allow no regression compared with this run.")
    ] = None,
    margin: Annotated[
        float | None,
        Option(min=0, max=1, help="A drop up to this is not a regression. Default: 0.05."),
    ] = None,
    no_new_failures: Annotated[
        bool,
        Option("--no-new-failures", help="Fail if a case goes wrong that the baseline got right."),
    ] = False,
    must_pass: Annotated[
        list[str] | None,
        Option(metavar="TAG|CASE|all", help="Cases that must all pass. Can be repeated."),
    ] = None,
    accept: Annotated[
        Path | None, Option(metavar="FILE", help="Known failures, as YAML: `case: reason`.")
    ] = None,
    junit: Annotated[Path | None, Option(metavar="FILE", help="Also write JUnit XML.")] = None,
    markdown: Annotated[
        Path | None, Option(metavar="FILE", help="Also write a Markdown summary.")
    ] = None,
    unlike: _Unlike = False,
) -> None:
    """Check a run against rules. Exits 0 (pass), 1 (fail) or 3 (inconclusive)."""
    from staghunt.report import gate as gating

    gated = gating.gate(
        run,
        require=rules or (),
        baseline=baseline,
        margin=margin,
        no_new_failures=no_new_failures,
        must_pass=must_pass or (),
        accept=accept,
        allow_unlike=unlike,
    )
    gated.show()
    for form, path in (("junit", junit), ("markdown", markdown)):
        if path is not None:
            write_file(path, gated.render(form))
    if gated.verdict == "fail":
        raise GateFailed
    raise typer.Exit(0 if gated else Exit.INCOMPLETE)


def compare(
    before: Annotated[Path, Argument(metavar="RUN", help="The earlier run, or the only one.")],
    after: Annotated[Path | None, Argument(metavar="[RUN]", help="The later run.")] = None,
    agents: Annotated[
        list[str] | None,
        Option("--agent", "-a", metavar="NAME", help="The earlier agent, and then the later."),
    ] = None,
    form: Annotated[
        str, Option("--format", metavar="table|json", help="How to write it.")
    ] = "table",
    unlike: _Unlike = False,
) -> None:
    """Compare two runs, or two agents of one run, case by case."""
    from staghunt.report import comparison

    compared = comparison.compare(before, after, agents=agents or (), allow_unlike=unlike)
    if form == "table":
        compared.show()
    else:
        print(compared.render(form), end="")
