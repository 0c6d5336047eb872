"""`staghunt gate` and `staghunt compare`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from staghunt.cli.flags import RulesOption
from staghunt.cli.output import Exit, GateFailed, print_out, write_file
from staghunt.core.errors import InputError, unknown

_Unlike = Annotated[
    bool, Option("--allow-unlike", help="Pair by case id, whatever differs between the runs.")
]


def gate(
    run: Annotated[Path, Argument(metavar="RUN", help="A run file.")],
    rules: RulesOption = None,
    baseline: Annotated[
        Path | None, Option(metavar="RUN", help="Allow no regression from this run.")
    ] = None,
    margin: Annotated[
        float, Option(min=0, max=1, help="The drop from the baseline that is no regression.")
    ] = 0.05,
    junit: Annotated[Path | None, Option(metavar="FILE", help="Also write JUnit XML.")] = None,
    markdown: Annotated[
        Path | None, Option(metavar="FILE", help="Also write a Markdown summary.")
    ] = None,
    unlike: _Unlike = False,
) -> None:
    """Check a run against rules. Exits 0 (pass), 1 (fail) or 3 (inconclusive)."""
    from staghunt.report.baseline import baselines
    from staghunt.report.formats import markdown_list, markdown_of
    from staghunt.report.gate import GateCheck, check_covered, no_regression, overall, required
    from staghunt.report.gate_formats import as_junit, gate_table
    from staghunt.report.pairing import pairs
    from staghunt.report.summary import reports_in
    from staghunt.report.terminal import print_table
    from staghunt.stats.bounds import GateResult
    from staghunt.suites.requirement import Requirement

    if not rules and baseline is None:
        raise InputError("there is nothing to check. Give --require RULE, or --baseline RUN.")
    reports = reports_in(run)
    suites = {report.setup.suite: report.suite for report in reports}
    checks: list[GateCheck] = []
    for rule in rules or ():
        checks += required(Requirement.parse(rule, suites), reports)
    notes = [f"{report.suite.name}: {note}" for report in reports for note in report.notes]
    if baseline is not None:
        earlier = baselines(baseline, run)
        if baseline.samefile(run):
            raise InputError(f"{run} cannot be its own baseline. Name the earlier release's run.")
        paired = pairs(earlier, reports, (), unlike=unlike)
        check_covered([old.report for old in earlier], reports, paired)
        notes += (note for pair in paired for note in pair.notes)
        checks += (check for pair in paired for check in no_regression(pair, margin))
    table = gate_table(checks)
    print_table(table)
    for note in notes:
        print_out(f"* {note}")
    if junit is not None:
        write_file(junit, as_junit(checks, notes))
    if markdown is not None:
        write_file(markdown, f"{markdown_of(table)}\n\n{markdown_list(notes)}\n")
    if (verdict := overall(checks)) is GateResult.FAIL:
        raise GateFailed
    raise typer.Exit(0 if verdict is GateResult.PASS else Exit.INCOMPLETE)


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
    from staghunt.report.baseline import baselines
    from staghunt.report.pairing import pairs
    from staghunt.report.summary import reports_in
    from staghunt.report.terminal import print_table

    if form not in {"table", "json"}:
        raise InputError(unknown("format", form, ["table", "json"]))
    names = agents or []
    if len(names) > 2 or (after is None and len(names) < 2):
        raise InputError("give two run files, or one and two agents: -a OLD -a NEW.")
    earlier = baselines(before, after or before)
    later = reports_in(after) if after else [old.report for old in earlier]
    paired = pairs(earlier, later, names, unlike=unlike)
    comparisons = [comparison.compare(pair, before, after or before) for pair in paired]
    if form == "json":
        print(comparison.comparison_json(comparisons))
    else:
        for compared in comparisons:
            for table in comparison.comparison_tables(compared):
                print_table(table)
                print()
        for pair in paired:
            for note in pair.notes:
                print_out(f"* {note}")
