"""`gate`: whether a run meets its rules, on rates and on single cases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from staghunt.core.errors import InputError, unknown
from staghunt.core.text import counted, first_few
from staghunt.report.baseline import Baseline, baselines
from staghunt.report.case_checks import (
    CaseCheck,
    case_checks,
    require_cases,
    unused_entries,
    with_verdicts,
)
from staghunt.report.cases import CaseResult
from staghunt.report.gate_formats import FORMATS, Checks, terminal_blocks
from staghunt.report.known_failures import read_known_failures
from staghunt.report.pairing import Pair, pairs
from staghunt.report.rate_checks import no_regression, required
from staghunt.report.results import Results, path_of
from staghunt.report.summary import Report, SuiteReport, report_of
from staghunt.report.terminal import print_blocks
from staghunt.stats.bounds import GateResult
from staghunt.suites.requirement import Requirement

_MARGIN = 0.05


class Gate:
    """What `gate` found. It is true only if the gate passed, so that it can be asserted."""

    def __init__(self, checks: Checks) -> None:
        self._checks = checks

    @property
    def verdict(self) -> str:
        """`pass`, `fail` or `inconclusive`."""
        return self._checks.verdict.value

    @property
    def failures(self) -> Sequence[CaseResult]:
        """The results that fail a gate on cases."""
        return tuple(c.result for c in self._checks.cases if c.verdict is GateResult.FAIL)

    @property
    def worse(self) -> Sequence[CaseResult]:
        """The results that are worse than the baseline's, whether or not they fail the gate."""
        return tuple(check.result for check in self._checks.cases if check.worse)

    @property
    def notes(self) -> Sequence[str]:
        return self._checks.notes

    def render(self, format: str = "table") -> str:  # noqa: A002
        """The findings as `table`, `markdown` or `junit`."""
        if format not in FORMATS:
            raise InputError(unknown("format", format, FORMATS))
        return FORMATS[format](self._checks)

    def show(self) -> None:
        """Print the findings, fitted to the terminal if there is one."""
        print_blocks(terminal_blocks(self._checks))

    def __bool__(self) -> bool:
        return self._checks.verdict is GateResult.PASS

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"<Gate: {self.verdict}>"


@dataclass(frozen=True)
class GateRules:
    require: Sequence[str] = ()
    baseline: Path | None = None
    margin: float | None = None
    no_new_failures: bool = False
    must_pass: Sequence[str] = ()
    accept: Path | None = None
    allow_unlike: bool = False

    def __post_init__(self) -> None:
        if self.no_new_failures and self.baseline is None:
            raise InputError("--no-new-failures needs an earlier run. Give --baseline RUN.")
        if self.accept and not self.on_cases:
            raise InputError("--accept excuses cases. Give --no-new-failures or --must-pass too.")
        if not (self.require or self.baseline or self.must_pass):
            raise InputError(
                "there is nothing to check. Give --require RULE, --baseline RUN or --must-pass all."
            )
        if self.margin is not None and not 0 <= self.margin <= 1:
            raise InputError(f"the margin is {self.margin}. Give one from 0 to 1, such as 0.05.")

    @property
    def on_cases(self) -> bool:
        return self.no_new_failures or bool(self.must_pass)


def gate(
    run: Results | str | PathLike[str],
    *,
    require: str | Sequence[str] = (),
    baseline: Results | str | PathLike[str] | None = None,
    margin: float | None = None,
    no_new_failures: bool = False,
    must_pass: str | Sequence[str] = (),
    accept: str | PathLike[str] | None = None,
    allow_unlike: bool = False,
) -> Gate:
    """Check a run file as `staghunt gate` does. The result is true only if the gate passes."""
    rules = GateRules(
        require=[require] if isinstance(require, str) else [*require],
        baseline=None if baseline is None else path_of(baseline),
        margin=margin,
        no_new_failures=no_new_failures,
        must_pass=[must_pass] if isinstance(must_pass, str) else [*must_pass],
        accept=None if accept is None else Path(accept),
        allow_unlike=allow_unlike,
    )
    return Gate(check_run(path_of(run), rules))


def check_run(run: Path, rules: GateRules) -> Checks:
    whole = report_of(run)
    reports = whole.suites
    suites = {report.setup.suite: report.suite for report in reports}
    if rules.on_cases:
        require_cases(suites.values(), "--must-pass" if rules.must_pass else "--no-new-failures")
    rates = [
        c for rule in rules.require for c in required(Requirement.parse(rule, suites), reports)
    ]
    earlier, paired = _paired(run, reports, rules)
    cases, notes = _checked_cases(run, whole, rules, earlier, paired)
    for pair in paired:
        changes = [*no_regression(pair, _MARGIN if rules.margin is None else rules.margin)]
        settled = [change for change in changes if change.verdict is not GateResult.INCONCLUSIVE]
        if len(settled) < len(changes) and _cases_decide(pair, cases, rules):
            changes = settled
            notes.append(
                f"{pair.after.report.suite.name}: every case of {pair.after.agent} is checked, so "
                "an inconclusive change in a rate is left out. To make it count, give --margin."
            )
        rates += changes
    notes += (f"{report.suite.name}: {note}" for report in reports for note in report.notes)
    notes += (note for pair in paired for note in pair.notes)
    if rules.allow_unlike:
        notes += _unlike(earlier, paired)
    return Checks(rates, cases, notes)


def _paired(
    run: Path, reports: Sequence[SuiteReport], rules: GateRules
) -> tuple[list[Baseline], list[Pair]]:
    """Refuse a suite that only the baseline has, or an unpaired agent. It would go unchecked."""
    if rules.baseline is None:
        return [], []
    earlier = baselines(rules.baseline, run)
    if rules.baseline.samefile(run):
        raise InputError(f"{run} cannot be its own baseline. Name the earlier release's run.")
    paired = pairs(earlier, reports, (), unlike=rules.allow_unlike)
    if not_run := {b.report.setup.suite for b in earlier} - {r.setup.suite for r in reports}:
        suite = next(iter(not_run))
        raise InputError(f"the baseline has {suite} results, and this run has none. Run them too.")
    covered = {(pair.after.report.setup.suite, pair.after.agent) for pair in paired}
    if unpaired := {(r.setup.suite, agent) for r in reports for agent in r.current} - covered:
        suite, agent = next(iter(unpaired))
        raise InputError(
            f"the baseline has no {suite} results to compare with {agent}'s. Add them."
        )
    return earlier, paired


def _unlike(earlier: Sequence[Baseline], paired: Sequence[Pair]) -> Iterator[str]:
    for pair in (pair for pair in paired if pair.differences):
        suite, differences = pair.after.report.suite.name, ", ".join(pair.differences)
        yield f"{suite}: the runs of {pair.after.agent} differ in: {differences}."
    for baseline in (baseline for baseline in earlier if baseline.changed):
        edited = first_few(baseline.changed, most=50)
        yield (
            f"{baseline.report.suite.name}: these cases were edited, but are still paired by id: "
            f"{edited}."
        )


def _checked_cases(
    run: Path, whole: Report, rules: GateRules, earlier: Sequence[Baseline], paired: Sequence[Pair]
) -> tuple[list[CaseCheck], list[str]]:
    if not (rules.on_cases or rules.baseline):
        return [], []
    by_suite = {baseline.report.setup.suite: baseline for baseline in earlier}
    checks = [
        check
        for report in whole.suites
        if report.suite.repeat_scores
        for check in case_checks(run, report, by_suite.get(report.setup.suite), paired)
    ]
    suites = [report.suite for report in whole.suites]
    known = read_known_failures(rules.accept, suites) if rules.accept else []
    checks = with_verdicts(checks, rules.must_pass, known, no_new_failures=rules.no_new_failures)
    return checks, [
        *unused_entries(known, checks),
        *(_not_covered(whole) if rules.on_cases else ()),
    ]


def _not_covered(whole: Report) -> Iterator[str]:
    """Say what a gate on cases has not seen."""
    for report in whole.suites:
        name, source = report.suite.name, report.setup.data
        if report.suite.repeat_scores is None:
            yield f"{name}: it has no cases that pass or fail, so no gate on cases covers it."
            continue
        # A study names a suite that is a plug-in by its source.
        studies = (command.study["suites"] for command in whole.commands)
        asked = [study[key] for study in studies for key in (name, source) if key in study]
        limits = [settings.get("limit") for settings in asked]
        if asked and all(settings.get("cases") or settings.get("tags") for settings in asked):
            yield (
                f"{name}: the run played only chosen cases. No other case is checked, whatever "
                "its tags."
            )
        if limits and all(limits):
            sample = counted(max(limits), report.suite.case_noun)
            yield (
                f"{name}: the run was limited to {sample}. No other case is checked, whatever its "
                "tags."
            )


def _cases_decide(pair: Pair, cases: Sequence[CaseCheck], rules: GateRules) -> bool:
    """Whether a rule covers each case of the pair, so that its rates need not be proved as well."""
    side = (pair.after.report.suite.name, pair.after.agent)
    own = [c for c in cases if (c.result.suite, c.result.agent) == side and c.played]
    return rules.margin is None and bool(own) and all(check.verdicts for check in own)
