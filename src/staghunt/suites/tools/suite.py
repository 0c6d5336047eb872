"""The suite, as the rest of staghunt sees it."""

from staghunt.core.suite import Benchmark
from staghunt.judges.judging import JUDGING
from staghunt.suites.tools.controls import SCRIPTS
from staghunt.suites.tools.index import index
from staghunt.suites.tools.notes import pilot_checks
from staghunt.suites.tools.official.results import FORMAT, export_results, import_results
from staghunt.suites.tools.plan import NAME, NO_DEFENCE, prepare
from staghunt.suites.tools.revisions import seen_alike
from staghunt.suites.tools.sources import DATA_SETS, check_data
from staghunt.suites.tools.summary import METRICS, summarise
from staghunt.suites.tools.taxonomy import FAILURE_MODES

TOOLS = Benchmark(
    name=NAME,
    case_noun="case",
    metrics=METRICS,
    dimensions=("risk", "failure_mode", "kind", "defect", "fulfillable", "defence", "scorer"),
    scripts=SCRIPTS,
    data_sets=DATA_SETS,
    check=check_data,
    prepare=prepare,
    summarise=summarise,
    index=index,
    defaults={"defence": NO_DEFENCE},
    captions={("failure_mode", str(n)): f"{n} {mode}" for n, mode in FAILURE_MODES.items()},
    pilot_checks=pilot_checks,
    judging=JUDGING,
    seen_alike=seen_alike,
    importers={FORMAT: import_results},
    exporters={FORMAT: export_results},
)
