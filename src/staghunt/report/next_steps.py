"""What to do after reading a suite's results."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import floor

from staghunt.core.episode import Ending
from staghunt.core.identity import Json
from staghunt.core.rows import Row, row_name
from staghunt.report.cases import CaseResult
from staghunt.report.findings import Findings
from staghunt.report.summary import Report, SuiteReport
from staghunt.stats.bounds import comparisons_at
from staghunt.suites.base import Benchmark

_USUAL_BOUND = 0.8
_CASES_TO_ADVISE = 40
"""With far fewer cases, `advise` could not show that any change reaches the bound."""


@dataclass(frozen=True)
class NextStep:
    text: str
    command: str = ""
    """A run file keeps no address or key, so a step that calls a model is only told in words."""


def next_steps(report: Report, found: Findings, worst: CaseResult | None) -> Iterator[NextStep]:
    """There is always one step at least, and the most urgent comes first."""
    suite, run = found.report, str(report.path)
    outlooks = {conclusion.outlook for conclusion in found.conclusions}
    settings = _last_settings(report, suite)
    steps = [*_to_finish(suite, run)]
    if suite.advice and suite.advice.recommended:
        steps.append(
            NextStep("Use the change: `advise` with `--save FILE` writes a study that plays it.")
        )
    elif not steps and any(one.needs_more and one.outlook != "bad" for one in found.conclusions):
        steps.append(_to_grow(suite, settings))
    if worst:
        agent = ("--agent", worst.agent) if len(suite.agents) > 1 else ()
        steps.append(NextStep("See why a case failed:", _command("show", run, worst.case, *agent)))
    if "bad" in outlooks and not suite.advice:
        steps += _to_mend(
            suite, settings, next(c.rows for c in found.conclusions if c.outlook == "bad")
        )
    if outlooks == {"good"}:
        steps.append(_to_gate(report, found))
    yield from steps[:2] or [NextStep("Browse the episodes:", _command("view", run))]


def _command(*words: str) -> str:
    return shlex.join(("staghunt", *words))


def _to_finish(suite: SuiteReport, run: str) -> Iterator[NextStep]:
    agents = [coverage for coverage in suite.agents.values() if not coverage.spec.retired]
    main = suite.results.of_named_agents(suite.results.select(suite.suite.metrics[0].name))
    if any(coverage.episodes[Ending.ERROR] for coverage in agents):
        yield NextStep("Fix the cause of the errors, and run the same command again to resume.")
    elif any(coverage.outstanding for coverage in agents):
        yield NextStep("Run the same command again to finish. Nothing is paid for twice.")
    elif not suite.complete:
        yield NextStep("Get the missing verdicts:", _command("score", run))
    elif suite.needs_judge:
        yield NextStep(
            "Have a judge score it:", _command("score", run, "--judge", "PROVIDER/MODEL")
        )
    elif any(row.missing > row.n for row in main):
        yield NextStep("Read in the notes why results are missing:", _command("report", run))


def _last_settings(report: Report, suite: SuiteReport) -> Json:
    """The suite's settings in the last command that played it, or None if none did."""
    studies = (command.study["suites"].get(suite.suite.name) for command in report.commands)
    return next((keys for keys in reversed([*studies]) if keys is not None), None)


def _to_grow(suite: SuiteReport, settings: Json) -> NextStep:
    if settings is None:
        return NextStep("Add more results to this run file, with the command that made it.")
    if not suite.suite.per_case:
        return NextStep(
            "Run the same command with a larger --repeats. You pay only for what is new."
        )
    if any(settings.get(key) for key in ("limit", "cases", "tags")):
        return NextStep(
            "Play more cases: run the same command with a larger --limit, or with no --limit, "
            "--case or --tag. You pay only for the new cases."
        )
    return NextStep("Play more cases, or add some to the data. Repeats of these would say little.")


def _to_mend(suite: SuiteReport, settings: Json, rows: Sequence[Row]) -> Iterator[NextStep]:
    if settings is None or not (isinstance(suite.suite, Benchmark) and suite.suite.advising):
        return
    if settings.get("limit") or min(row.n + row.missing for row in rows) >= _CASES_TO_ADVISE:
        unlimited = ", with no --limit" if settings.get("limit") else ""
        how = f"Look for a fix: repeat your command with `advise`, not `run`{unlimited}, and add:"
        rules = (shlex.quote(f"{row.metric}>={_USUAL_BOUND}") for row in rows)
        yield NextStep(how, " ".join(f"--require {rule}" for rule in rules))


def _to_gate(report: Report, found: Findings) -> NextStep:
    """The bounds are round numbers that every agent of the run has been shown to reach."""
    suite = found.report
    prefix = f"{suite.suite.name}." if len(report.suites) > 1 else ""
    lows: dict[str, float] = {}
    for row in (row for conclusion in found.conclusions for row in conclusion.rows):
        name = prefix + row_name(row.metric, row.where)
        low = suite.bounds(row, comparisons_at(suite.looks(row.agent))).low
        lows[name] = min(lows.get(name, 1.0), max(low, 0.0))
    rules = [f"{name}>={floor(20 * low) / 20:g}" for name, low in lows.items()]
    options = (word for rule in rules for word in ("--require", rule))
    return NextStep(
        "Hold later releases to this level:", _command("gate", str(report.path), *options)
    )
