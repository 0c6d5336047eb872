"""An earlier run, prepared for comparison with a later one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from staghunt.core.identity import Json
from staghunt.report.cases import CaseResult, case_results, key_of
from staghunt.report.summary import SuiteReport, report_on
from staghunt.store.reader import read_run, stored_suite
from staghunt.suites import suite_of


@dataclass(frozen=True)
class Baseline:
    """One suite of the earlier run."""

    path: Path
    report: SuiteReport
    """Shared cases are scored by the later run's rules, so a corrected rule shows no change."""
    alike: Mapping[str, Json]
    """The cases that agents saw alike in both runs, as the later run has them."""
    changed: Sequence[str]
    """The cases that both runs have, and that agents saw differently."""

    def case_results(self) -> list[CaseResult]:
        """A result keeps its own score where the later run has no rules for its condition."""
        setup = self.report.setup
        with read_run(self.path) as store:
            own = case_results(setup, store)
            store.replace_cases(setup.suite, self.alike)
            rescored = case_results(setup, store)
        return [*{(result.agent, key_of(result)): result for result in own + rescored}.values()]


def baselines(before: Path, after: Path) -> list[Baseline]:
    prepared = []
    with read_run(before) as store:
        for name, setup in store.setups().items():
            old, new = store.stored_suite(name, before), stored_suite(after, name)
            shared = sorted(old.cases.keys() & new.cases.keys())
            alike = {c: new.cases[c] for c in shared if suite_of(setup).seen_alike(old, new, c)}
            store.replace_cases(name, alike)
            changed = [case for case in shared if case not in alike]
            prepared.append(Baseline(before, report_on(setup, store), alike, changed))
    return prepared
