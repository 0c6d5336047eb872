"""Each case of a study file or a run file as a test, decided as `gate --must-pass` decides it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any

import pytest

from staghunt.core.errors import InputError, StaghuntError
from staghunt.core.identity import digest
from staghunt.core.setup import Setup
from staghunt.core.text import printable
from staghunt.pytest_plugin.playing import play_once
from staghunt.report.case_checks import ALL, CaseCheck, require_cases, unused_entries
from staghunt.report.cases import name_of, tags_in
from staghunt.report.gate import GateRules, check_run
from staghunt.report.known_failures import KnownFailure, read_known_failures
from staghunt.report.transcripts import transcript_text
from staghunt.runner.request import request_of
from staghunt.stats.bounds import GateResult
from staghunt.store.reader import read_run
from staghunt.study import Study
from staghunt.suites import suite_of

_Listing = Sequence[tuple[Setup, Mapping[str, Sequence[str]]]]
"""Each suite, with the tags of each of its cases."""


class RunFile(pytest.File):
    """The tests of a run that has been played."""

    known_failures: Sequence[KnownFailure] = ()
    checks: Mapping[tuple[str, str], Sequence[CaseCheck]] = MappingProxyType({})
    """The checks of each suite and case, once the file is set up."""

    def collect(self) -> Iterator["CaseTest"]:
        try:
            listing = self._listing()
            suites = [suite_of(setup) for setup, _ in listing]
            require_cases(suites, "pytest")
            if accept := self._option("staghunt_accept"):
                self.known_failures = read_known_failures(accept, suites)
        except StaghuntError as error:
            raise self.CollectError(printable(str(error))) from None
        for suite, (_, cases) in zip(suites, listing, strict=True):
            for case in sorted(cases) if suite.repeat_scores else ():
                name = printable(f"{suite.name}[{case}]")
                test = CaseTest.from_parent(self, name=name, file=self, suite=suite.name, case=case)
                test.extra_keyword_matches.update(cases[case])
                yield test

    def setup(self) -> None:
        """pytest calls this before the first of the file's tests, and never when only listing."""
        try:
            self.checks = self.checks or self._checked()
        except StaghuntError as error:
            raise pytest.fail.Exception(printable(str(error)), pytrace=False) from None

    @cached_property
    def run(self) -> Path:
        return self.path

    def _checked(self) -> Mapping[tuple[str, str], Sequence[CaseCheck]]:
        rules = GateRules(must_pass=[ALL], accept=self._option("staghunt_accept"))
        by_case = defaultdict[tuple[str, str], list[CaseCheck]](list)
        for check in check_run(self.run, rules).cases:
            by_case[check.result.suite, check.result.case].append(check)
        return by_case

    def _listing(self) -> _Listing:
        with read_run(self.path) as store:
            return [(setup, tags_in(store.cases(name))) for name, setup in store.setups().items()]

    def _option(self, name: str) -> Path | None:
        given: Path | None = self.config.getoption(name)
        return given and self.config.invocation_params.dir / given


class StudyFile(RunFile):
    """The tests of a study. The selected cases are played together, before the first test."""

    @cached_property
    def run(self) -> Path:
        selected = defaultdict[str, set[str]](set)
        for test in self.session.items:
            if isinstance(test, CaseTest) and test.file is self:
                selected[test.suite].add(test.case)
        play_once(self._study, self._output, selected, self._scratch.with_suffix(".played"))
        return self._output

    @cached_property
    def _study(self) -> Study:
        study = Study.from_file(self.path)
        if study.batch and not self._option("staghunt_output"):
            raise InputError(
                f"{self.path}: only the run file knows its batches, so an interrupted session "
                "would buy them again. Give --staghunt-output, or remove `batch`."
            )
        return study

    @property
    def _output(self) -> Path:
        return self._option("staghunt_output") or self._scratch.with_suffix(".db")

    @property
    def _scratch(self) -> Path:
        """A path that is new in each session, and the same in all its workers."""
        config: Any = self.config  # pytest offers its temporary folder only to fixtures.
        folder: Path = config._tmp_path_factory.getbasetemp()
        shared = folder.parent if hasattr(config, "workerinput") else folder
        return shared / f"staghunt-{digest(str(self.path))[:8]}"

    def _listing(self) -> _Listing:
        with ExitStack() as stack:
            suites = request_of(self._study, self._output, stack).suites
        return [(loaded.setup, tags_in(loaded.cases.values())) for loaded in suites]


class CaseTest(pytest.Item):
    """One case, with all its agents, metrics, conditions and repeats."""

    def __init__(self, *, file: RunFile, suite: str, case: str, **node: Any) -> None:
        super().__init__(**node)
        self.file, self.suite, self.case = file, suite, case

    def runtest(self) -> None:
        checks = self.file.checks.get((self.suite, self.case), ())
        if not checks or not all(check.played for check in checks):
            pytest.fail(f"{printable(self.case)} was not played in {self.file.run}.", pytrace=False)
        entries = [entry for entry in self.file.known_failures if entry.case == self.case]
        for note in unused_entries([e for e in entries if e.suite in {None, self.suite}], checks):
            self.warn(pytest.PytestWarning(printable(note)))
        if wrong := [check for check in checks if check.verdict is not GateResult.PASS]:
            pytest.fail(printable(self._explained(wrong)), pytrace=False)
        if reasons := dict.fromkeys(check.accepted.reason for check in checks if check.accepted):
            pytest.xfail(printable("; ".join(reasons)))

    def _explained(self, checks: Sequence[CaseCheck]) -> str:
        parts = []
        with read_run(self.file.run) as store:
            for check in checks:
                result = check.result
                said = f"{name_of(result)}, by {result.agent}: {check.summary}: {result.evidence}"
                parts += [said, transcript_text(store, result)]
        return "\n\n".join([*filter(None, parts), f"To browse it: staghunt view {self.file.run}"])

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
