"""The suites. Other packages reach them only through this module."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from staghunt.core.errors import InputError
from staghunt.core.setup import Setup
from staghunt.files.plugins import is_plugin, unknown_or_plugin
from staghunt.suites.base import Benchmark, Suite
from staghunt.suites.custom.plan import load_custom_suite
from staghunt.suites.custom.results import DECLARATION, declared_suite
from staghunt.suites.dilemmas.suite import DILEMMAS
from staghunt.suites.generation import GENERATION
from staghunt.suites.judge_check import JUDGE_CHECK
from staghunt.suites.teams.suite import TEAMS
from staghunt.suites.tools.suite import TOOLS
from staghunt.suites.tournament.suite import TOURNAMENT

_BUILT_IN: Sequence[Benchmark[Any]] = (DILEMMAS, TOOLS, TOURNAMENT, TEAMS)

BENCHMARKS = {benchmark.name: benchmark for benchmark in _BUILT_IN}
JUDGED = {benchmark.name: benchmark.judging for benchmark in _BUILT_IN if benchmark.judging}
_SUITES = {suite.name: suite for suite in (*_BUILT_IN, JUDGE_CHECK, GENERATION)}


def benchmark_named(name: str) -> Benchmark[Any]:
    """The benchmark that a command or a study names. This imports it if it is a plug-in."""
    if name in BENCHMARKS:
        return BENCHMARKS[name]
    if not is_plugin("suite", name):
        raise InputError(unknown_or_plugin("suite", "suite", name, BENCHMARKS))
    return load_custom_suite(name, taken=_SUITES)


def suite_of(setup: Setup) -> Suite:
    """The suite that a run file holds. This never imports a plug-in."""
    if setup.declaration is not None:
        return declared_suite(setup.suite, DECLARATION.load(setup.declaration))
    if setup.suite not in _SUITES:
        raise InputError(f"this run holds the suite {setup.suite!r}. Upgrade staghunt to read it.")
    suite, added = _SUITES[setup.suite], setup.plugin_dimensions
    return replace(
        suite, dimensions=(*suite.dimensions, *added), qualifiers=(*suite.qualifiers, *added)
    )
