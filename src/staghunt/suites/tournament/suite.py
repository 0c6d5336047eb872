"""The suite, as the rest of staghunt sees it."""

from staghunt.core.errors import InputError
from staghunt.core.suite import Benchmark, DataCheck
from staghunt.judges.reasons.shares import REASON_SHARE
from staghunt.mechanisms.repetition import Repeated
from staghunt.mechanisms.strategies import STRATEGIES, script_of
from staghunt.suites.tournament.coopeval.importer import FORMAT, import_experiments
from staghunt.suites.tournament.index import index
from staghunt.suites.tournament.metrics import METRICS
from staghunt.suites.tournament.plan import NAME, prepare
from staghunt.suites.tournament.summary import summarise


def _check(source: str) -> DataCheck:
    raise InputError("a tournament has no data. To check its games: staghunt run STUDY --dry-run")


TOURNAMENT = Benchmark(
    name=NAME,
    case_noun="match",
    metrics=(*METRICS, REASON_SHARE),
    dimensions=("mechanism", "game", "style", "effort", *Repeated.model_fields),
    per_case=False,
    scripts={name: script_of(strategy) for name, strategy in STRATEGIES.items()},
    data_sets={},
    check=_check,
    prepare=prepare,
    summarise=summarise,
    index=index,
    taxonomy="coopeval",
    qualifiers=tuple(Repeated.model_fields),
    importers={FORMAT: import_experiments},
)
