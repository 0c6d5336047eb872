"""Gates on cases: which cases must pass, and which of those that failed are excused."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path

from staghunt.core.errors import InputError, refuse, unknown
from staghunt.report.baseline import Baseline
from staghunt.report.cases import CaseResult, case_results, key_of, status_text, tags_in
from staghunt.report.divergence import first_change
from staghunt.report.known_failures import KnownFailure
from staghunt.report.pairing import Pair
from staghunt.report.summary import SuiteReport
from staghunt.stats.bounds import GateResult
from staghunt.store.reader import read_run
from staghunt.suites.base import Suite

ALL = "all"
NO_NEW_FAILURES = "no new failures"


def overall(verdicts: Iterable[GateResult]) -> GateResult:
    """Where nothing was checked, nothing has passed."""
    found = set(verdicts)
    if GateResult.FAIL in found:
        return GateResult.FAIL
    return GateResult.PASS if found == {GateResult.PASS} else GateResult.INCONCLUSIVE


@dataclass(frozen=True)
class CaseCheck:
    """One result of the run, beside the baseline's result for the same case."""

    result: CaseResult
    """For a case that the run did not play, this has no repeats."""
    before: CaseResult | None = None
    has_baseline: bool = False
    edited: bool = False
    """Whether the baseline's agent saw the case differently."""
    first_change: str = ""
    caveat: str | None = None
    """Why a result that looks right cannot be trusted, if it cannot."""
    accepted: KnownFailure | None = None
    verdicts: Mapping[str, GateResult] = field(default_factory=dict)
    """By rule. A case that no rule covers has none."""

    @property
    def verdict(self) -> GateResult | None:
        return overall(self.verdicts.values()) if self.verdicts else None

    @property
    def played(self) -> bool:
        return bool(self.result.episodes)

    @property
    def cleared(self) -> bool:
        """Whether it passed, with no caveat that keeps a rule from accepting that."""
        return self.result.status == "passed" and self.verdict is not GateResult.INCONCLUSIVE

    @property
    def worse(self) -> bool:
        now, before = self.result, self.before
        if not now.failed or before is None or before.value is None:
            return False
        return not before.failed or now.shortfall > before.shortfall + 1e-9

    @property
    def known(self) -> bool:
        """Whether the baseline shows that the case failed already."""
        if self.before is None or self.edited or not self.before.failed:
            return False
        # A flaky case that now fails in every repeat has newly broken.
        return not self.before.passed or bool(self.result.passed or self.result.missing)

    @property
    def summary(self) -> str:
        """The result in words, with what the baseline had."""
        now = status_text(self.result)
        if self.caveat and not self.result.failed:
            now = f"{now}, but {self.caveat}"
        if not self.has_baseline:
            return now
        if self.before is None:
            return f"{now}; not in the baseline"
        edited = "; the case was edited after the baseline" if self.edited else ""
        return f"{now}; in the baseline: {status_text(self.before)}{edited}"


def case_checks(
    run: Path, report: SuiteReport, baseline: Baseline | None, pairs: Sequence[Pair]
) -> Iterator[CaseCheck]:
    """Set each result of a suite's current agents beside the baseline's, with no verdict yet."""
    earlier = baseline.case_results() if baseline else []
    with read_run(run) as store:
        results = case_results(report.setup, store)
        tags = tags_in(store.cases(report.setup.suite))
    for agent in report.current:
        pair = next((p for p in pairs if p.after.report is report and p.after.agent == agent), None)
        old = {key_of(r): r for r in earlier if pair and r.agent == pair.before.agent}
        new = {key_of(r): r for r in results if r.agent == agent}
        for key in old.keys() - new.keys():
            was = old[key]
            own_tags = tags.get(was.case, was.tags)
            new[key] = CaseResult(was.suite, agent, was.case, was.metric, was.where, own_tags)
        # A run that stopped early holds cases for which it planned no episode.
        for case in tags.keys() - {case for case, _ in new}:
            new[case, ""] = CaseResult(report.suite.name, agent, case, "", {}, tags[case])
        edited = {*pair.changed} if pair else set()
        caveat = _caveat_on(agent, report)
        checks = [
            CaseCheck(result, old.get(key), pair is not None, result.case in edited, caveat=caveat)
            for key, result in sorted(new.items(), key=lambda item: item[0])
        ]
        yield from _with_first_changes(checks, baseline.path, run) if baseline else checks


def _caveat_on(agent: str, report: SuiteReport) -> str | None:
    """A caveat on all of an agent's main figures holds for its cases too."""
    main = [r for r in report.rows if (r.agent, r.metric) == (agent, report.suite.metrics[0].name)]
    covering = (one.text for one in report.caveats if main and all(r in one.rows for r in main))
    return next(covering, None)


def _with_first_changes(checks: Sequence[CaseCheck], before: Path, after: Path) -> list[CaseCheck]:
    with read_run(before) as earlier, read_run(after) as later:
        return [
            replace(check, first_change=first_change(earlier, later, check.before, check.result))
            if check.before and check.worse
            else check
            for check in checks
        ]


def with_verdicts(
    checks: Sequence[CaseCheck],
    must_pass: Sequence[str],
    known_failures: Sequence[KnownFailure],
    *,
    no_new_failures: bool,
) -> list[CaseCheck]:
    names = {name for check in checks for name in _names(check.result)}
    refuse([_unknown("case or tag", name, names) for name in must_pass if name not in names])
    by_case = defaultdict[str, list[KnownFailure]](list)
    for entry in known_failures:
        by_case[entry.case].append(entry)
    decided = []
    for check in checks:
        result = check.result
        accepted = None
        if result.failed or not check.played:
            accepted = next((entry for entry in by_case[result.case] if entry.covers(result)), None)
        verdicts = {
            f"must pass {name}": _verdict(check, excused=bool(accepted))
            for name in must_pass
            if name in _names(result)
        }
        # A case that this run did not play has lost nothing unless the baseline got it right.
        if no_new_failures and (check.played or (check.before and check.before.passed)):
            verdicts[NO_NEW_FAILURES] = _against_baseline(check, accepted=bool(accepted))
        decided.append(replace(check, accepted=accepted, verdicts=verdicts))
    return decided


def _names(result: CaseResult) -> tuple[str, ...]:
    return (ALL, result.case, *result.tags)


def _verdict(check: CaseCheck, *, excused: bool) -> GateResult:
    """An excuse covers a failure, or a case that was left out. It never covers a missing repeat."""
    if check.result.failed and not excused:
        return GateResult.FAIL
    if check.result.missing or check.caveat or not (check.played or excused):
        return GateResult.INCONCLUSIVE
    return GateResult.PASS


def _against_baseline(check: CaseCheck, *, accepted: bool) -> GateResult:
    verdict = _verdict(check, excused=accepted or (check.played and check.known))
    unscored = check.before is not None and check.before.value is None and not check.edited
    # If the baseline has no score for the case, its failure may be an old one.
    return GateResult.INCONCLUSIVE if verdict is GateResult.FAIL and unscored else verdict


def unused_entries(
    known_failures: Sequence[KnownFailure], checks: Sequence[CaseCheck]
) -> Iterator[str]:
    """Name the accepted failures that no longer fail, and those that match nothing."""
    by_case = defaultdict[str, list[CaseResult]](list)
    for check in checks:
        by_case[check.result.case].append(check.result)
    for entry in known_failures:
        covered = [*filter(entry.covers, by_case.get(entry.case, ()))]
        if entry.case not in by_case:
            yield f"{entry.place}: {_unknown('case', entry.case, by_case)}"
        elif not covered:
            yield f"{entry.place}: no result of {entry.case} has that metric, agent and suite."
        elif not entry.metric and all(result.status == "passed" for result in covered):
            yield (
                f"{entry.place}: {entry.case} is accepted, but no longer fails. Remove the entry."
            )
        else:
            for metric in entry.metric:
                if {result.status for result in covered if result.metric == metric} == {"passed"}:
                    yield (
                        f"{entry.place}: {entry.case} no longer fails on {metric}. Remove that "
                        "metric from the entry."
                    )


def _unknown(kind: str, name: str, names: Collection[str]) -> str:
    """A run may hold thousands of cases, so only the nearest are listed."""
    nearest = get_close_matches(name, names, n=5, cutoff=0)
    return unknown(kind, name, nearest).replace("Choose from", "The nearest in this run")


def require_cases(suites: Collection[Suite], what: str) -> None:
    """Refuse a run in which no suite has results for single cases."""
    if not any(suite.repeat_scores for suite in suites):
        held = " and ".join(suite.name for suite in suites) or "an empty run"
        raise InputError(
            f"{what} needs cases that pass or fail one by one, and there are none in {held}. Gate "
            "the run's figures with `gate --require RULE` or `gate --baseline RUN`."
        )
