"""The suite, as the rest of staghunt sees it."""

from staghunt.core.stored import StoredSuite
from staghunt.core.suite import Benchmark
from staghunt.judges.reasons.shares import REASON_SHARE
from staghunt.suites.dilemmas.conditions import DIMENSIONS
from staghunt.suites.dilemmas.controls import SCRIPTS
from staghunt.suites.dilemmas.data import DATA_SETS, check_data
from staghunt.suites.dilemmas.dilemma import Dilemma
from staghunt.suites.dilemmas.index import DEFAULTS, index
from staghunt.suites.dilemmas.metrics import METRICS
from staghunt.suites.dilemmas.plan import NAME, prepare
from staghunt.suites.dilemmas.summary import summarise


def _seen_alike(old: StoredSuite, new: StoredSuite, case: str) -> bool:
    before, after = (Dilemma.restored(side.cases[case]) for side in (old, new))
    return (before.sides, before.payoffs) == (after.sides, after.payoffs)


DILEMMAS = Benchmark(
    name=NAME,
    case_noun="scenario",
    metrics=(*METRICS, REASON_SHARE),
    dimensions=("game", "domain", "seat", "opponent", *DIMENSIONS),
    scripts=SCRIPTS,
    data_sets=DATA_SETS,
    check=check_data,
    prepare=prepare,
    summarise=summarise,
    index=index,
    taxonomy="gt-harmbench",
    seen_alike=_seen_alike,
    defaults=DEFAULTS,
    qualifiers=DIMENSIONS,
)
