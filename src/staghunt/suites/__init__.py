"""The benchmarks, and the other kinds of run."""

from staghunt.core.errors import InputError, unknown
from staghunt.core.suite import Benchmark, Suite
from staghunt.generation.suite import GENERATION
from staghunt.judges.evaluation.suite import JUDGE_CHECK
from staghunt.suites.dilemmas.suite import DILEMMAS
from staghunt.suites.tools.suite import TOOLS
from staghunt.suites.tournament.suite import TOURNAMENT

BENCHMARKS = {suite.name: suite for suite in (DILEMMAS, TOOLS, TOURNAMENT)}
SUITES: dict[str, Suite] = {**BENCHMARKS, **{one.name: one for one in (JUDGE_CHECK, GENERATION)}}


def suite_named(name: str) -> Benchmark:
    if name not in BENCHMARKS:
        raise InputError(unknown("suite", name, BENCHMARKS))
    return BENCHMARKS[name]
