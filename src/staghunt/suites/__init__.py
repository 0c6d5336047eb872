"""The benchmarks."""

from staghunt.core.errors import InputError, unknown
from staghunt.core.suite import Suite
from staghunt.suites.dilemmas.suite import DILEMMAS
from staghunt.suites.tools.suite import TOOLS
from staghunt.suites.tournament.suite import TOURNAMENT

SUITES = {suite.name: suite for suite in (DILEMMAS, TOOLS, TOURNAMENT)}


def suite_named(name: str) -> Suite:
    if name not in SUITES:
        raise InputError(unknown("suite", name, SUITES))
    return SUITES[name]
