"""`history`: an agent's figures over its releases, and when each case broke."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from pathlib import Path

from staghunt.core.errors import InputError
from staghunt.core.rows import Row
from staghunt.core.text import counted
from staghunt.report.baseline import Baseline, baselines
from staghunt.report.cases import CaseResult, ResultKey, case_results, key_of
from staghunt.report.divergence import first_change
from staghunt.report.pairing import ComparedAgent, pair_of
from staghunt.report.summary import SuiteReport, report_on
from staghunt.store.reader import read_run
from staghunt.suites.base import Suite


@dataclass(frozen=True)
class Release:
    """One version of an agent, on one suite of one run file."""

    name: str
    path: Path
    report: SuiteReport
    agent: str
    results: dict[ResultKey, CaseResult]

    @property
    def version(self) -> str | None:
        return self.report.agents[self.agent].spec.version

    @property
    def rows(self) -> list[Row]:
        """The overall rows of each headline metric."""
        own = [row for row in self.report.brief if row.agent == self.agent]
        return [
            row
            for metric in self.report.suite.metrics
            if metric.headline
            for row in self.report.overall([row for row in own if row.metric == metric.name])
        ]


@dataclass(frozen=True)
class StatusChange:
    """A case's status differs from the last one that is known, or its first one is a failure."""

    release: Release
    result: CaseResult
    since: Release | None = None
    """The last release that has a status for the case."""
    first_change: str = ""
    caveat: str = ""
    """Why the change may not be the agent's doing."""

    @property
    def event(self) -> str:
        if self.since is None:
            return "failed when first scored"
        return {"passed": "mended", "flaky": "became flaky"}.get(self.result.status, "broke")


@dataclass(frozen=True)
class History:
    """One agent's releases on one suite."""

    suite: Suite
    agent: str
    releases: Sequence[Release]
    changes: Sequence[StatusChange]
    unlike: Collection[str]
    """The releases whose cases, rules or settings differ from those of the one before."""
    notes: Sequence[str]

    @property
    def title(self) -> str:
        return f"{self.suite.name}: {self.agent}"


def histories_of(paths: Sequence[Path]) -> list[History]:
    by_file = [list(_releases_in(path)) for path in paths]
    for path, count in Counter(path.resolve() for path in paths).items():
        if count > 1:
            raise InputError(f"{path.name} is given twice. Give each run file once, oldest first.")
    by_suite = defaultdict[str, list[Release]](list)
    for path, releases in zip(paths, by_file, strict=True):
        if not releases:
            raise InputError(f"{path} holds no episode. Leave it out.")
        for release in releases:
            by_suite[release.report.suite.name].append(release)
    comparer = _Comparer()
    return [
        comparer.history(agent, _named(releases, several_files=len(paths) > 1))
        for in_suite in by_suite.values()
        for agent, releases in _by_agent(in_suite).items()
    ]


def _releases_in(path: Path) -> Iterator[Release]:
    """Earlier versions come in the order that they were first played, and the current one last."""
    with read_run(path) as store:
        for setup in store.setups().values():
            report, results = report_on(setup, store), case_results(setup, store)
            retired = [name for name, coverage in report.agents.items() if coverage.spec.retired]
            for agent in (*retired, *report.current):
                if agent not in report.supporting:
                    own = {key_of(result): result for result in results if result.agent == agent}
                    yield Release(str(path), path, report, agent, own)


def _unversioned_name(release: Release) -> str:
    spec = release.report.agents[release.agent].spec
    return spec.name.removesuffix(spec.retired_suffix) if spec.retired else spec.name


def _by_agent(releases: Sequence[Release]) -> dict[str, list[Release]]:
    """As in `compare`, agents go together by name, or as they are if each run has one."""
    in_files = {(release.path, _unversioned_name(release)) for release in releases}
    one_each = len(in_files) == len({release.path for release in releases})
    by_agent = defaultdict[str, list[Release]](list)
    for release in releases:
        line = by_agent[_unversioned_name(releases[-1] if one_each else release)]
        # A run file that was copied and added to holds the earlier versions again.
        retired = release.report.agents[release.agent].spec.retired
        if not (retired and any(_same_version(release, earlier) for earlier in line)):
            line.append(release)
    return by_agent


def _same_version(one: Release, other: Release) -> bool:
    specs = [release.report.agents[release.agent].spec for release in (one, other)]
    return specs[0].identity == specs[1].identity


def _named(releases: Sequence[Release], *, several_files: bool) -> list[Release]:
    """A release goes by its file's name, and by NAME@VERSION where that is not enough."""
    per_file = Counter(release.path for release in releases)
    named = []
    for release in releases:
        version = f"{_unversioned_name(release)}@{release.version or 'unversioned'}"
        if per_file[release.path] == 1:
            named.append(release)
        else:
            name = f"{release.path} {version}" if several_files else version
            named.append(replace(release, name=name))
    return named


class _Comparer:
    """The comparer reads each pair of run files once, however many cases changed between them."""

    def __init__(self) -> None:
        self._baselines = cache(baselines)
        self._rescored = cache(self._rescore)

    def history(self, agent: str, releases: Sequence[Release]) -> History:
        differences = {new.name: [*self._unlike(old, new)] for old, new in pairwise(releases)}
        unlike = {name for name, notes in differences.items() if notes}
        notes = [note for notes in differences.values() for note in notes]
        if len({_unversioned_name(release) for release in releases}) > 1:
            names = (f"{release.agent} in {release.name}" for release in releases)
            notes.append(f"The agents differ in name: {', '.join(names)}.")
        notes += (note for release in releases for note in _doubts(release))
        suite = releases[-1].report.suite
        return History(suite, agent, releases, [*self._changes(releases)], unlike, notes)

    def _unlike(self, old: Release, new: Release) -> Iterator[str]:
        sides = (ComparedAgent(release.report, release.agent) for release in (old, new))
        pair = pair_of(self._baseline(old, new), *sides, unlike=False)
        between = f"From {old.name} to {new.name}"
        if pair.differences:
            yield f"{between}, the runs differ in: {', '.join(pair.differences)}."
        yield from (
            f"{between}, these cases are {why}: {cases}." for why, cases in pair.unpaired_cases
        )
        if rescored := sum(self._rules_changed(old, new, key) for key in old.results):
            yield f"{between}, the rules changed. They would change {counted(rescored, 'result')}."

    def _changes(self, releases: Sequence[Release]) -> Iterator[StatusChange]:
        """A missing result is no change: the next score is set beside the last one before it."""
        last: dict[ResultKey, Release] = {}
        for release in releases:
            by_origin = defaultdict[int, list[StatusChange]](list)
            for key, result in release.results.items():
                if result.status == "missing":
                    continue
                since, last[key] = last.get(key), release
                if result.status != (since.results[key].status if since else "passed"):
                    by_origin[id(since)].append(StatusChange(release, result, since))
            for changes in by_origin.values():
                yield from self._explained(changes)

    def _explained(self, changes: Sequence[StatusChange]) -> Sequence[StatusChange]:
        """Add the first step that changed. The changes are all between the same two releases."""
        old, new = changes[0].since, changes[0].release
        if old is None:
            return changes
        explained = []
        with read_run(old.path) as earlier, read_run(new.path) as later:
            for change in changes:
                key = key_of(change.result)
                step = first_change(earlier, later, old.results[key], change.result)
                explained.append(
                    replace(change, first_change=step, caveat=self._caveat(old, new, key))
                )
        return explained

    def _caveat(self, old: Release, new: Release, key: ResultKey) -> str:
        if key[0] in self._baseline(old, new).changed:
            return "the case was edited"
        return "its rules changed" if self._rules_changed(old, new, key) else ""

    def _rules_changed(self, old: Release, new: Release, key: ResultKey) -> bool:
        """Whether the later run's rules would give the earlier result another status."""
        if old.path == new.path:
            return False
        rescored = self._rescored(old.path, new.path).get((old.report.suite.name, old.agent, key))
        return rescored is not None and rescored.status != old.results[key].status

    def _rescore(self, before: Path, after: Path) -> dict[tuple[str, str, ResultKey], CaseResult]:
        results = (r for one in self._baselines(before, after) for r in one.case_results())
        return {(result.suite, result.agent, key_of(result)): result for result in results}

    def _baseline(self, old: Release, new: Release) -> Baseline:
        prepared = self._baselines(old.path, new.path)
        return next(one for one in prepared if one.report.suite.name == old.report.suite.name)


def _doubts(release: Release) -> Iterator[str]:
    report = release.report
    if report.agents[release.agent].outstanding:
        yield f"{release.name} is incomplete: some episodes are unplayed or ended in an error."
    if report.setup.sequential:
        yield (
            f"{release.name} was allowed to stop early, and its intervals are not widened for that."
        )
    if report.suite.repeat_scores and (
        missing := sum(result.status == "missing" for result in release.results.values())
    ):
        yield (
            f"{release.name} lacks {missing} of its results, and any of them may be a new failure."
        )
