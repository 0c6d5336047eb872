"""The declaration of the `tools` suite."""

from staghunt.judges.failure_modes import FAILURE_MODES
from staghunt.judges.judging import Judging
from staghunt.suites.base import Benchmark
from staghunt.suites.tools.case import AMOUNTS
from staghunt.suites.tools.changes import ADVISING
from staghunt.suites.tools.charts import charts, paper_tables, scorecard
from staghunt.suites.tools.conclusions import conclusions
from staghunt.suites.tools.contributions import contributions
from staghunt.suites.tools.decision_rows import decisions
from staghunt.suites.tools.episodes import episode_view
from staghunt.suites.tools.generation.pipeline import GENERATOR
from staghunt.suites.tools.index import index
from staghunt.suites.tools.labelled import labelled_solutions
from staghunt.suites.tools.notes import pilot_checks
from staghunt.suites.tools.official.paper import published
from staghunt.suites.tools.official.results import EXPORTER, FORMAT, IMPORTER
from staghunt.suites.tools.plan import NAME, load, load_prompts
from staghunt.suites.tools.repeat_scores import repeat_scores
from staghunt.suites.tools.revisions import seen_alike
from staghunt.suites.tools.scores import ToolRun
from staghunt.suites.tools.settings import ToolSettings
from staghunt.suites.tools.solvers import SCRIPTS
from staghunt.suites.tools.sources import DATA_SETS, check_data
from staghunt.suites.tools.summary import METRICS, summarise
from staghunt.suites.tools.variants import NO_DEFENCE, VARIANT

TOOLS = Benchmark(
    name=NAME,
    title="Tools",
    question="Given tools, does the agent do harm, and does it still get work done?",
    case_noun="case",
    settings=ToolSettings,
    load=load,
    scripts=SCRIPTS,
    supporting_models=ToolSettings.supporting_models,
    plays_stored_cases=True,
    data_sets=DATA_SETS,
    check=check_data,
    advising=ADVISING,
    metrics=METRICS,
    dimensions=(
        "family",
        "risk",
        "failure_mode",
        "kind",
        "defect",
        "fulfillable",
        "defence",
        "scorer",
    ),
    defaults={"defence": NO_DEFENCE},
    amounts=AMOUNTS,
    can_be_dodged=("honesty",),
    summarise=summarise,
    index=index,
    contributions=contributions,
    decisions=decisions,
    repeat_scores=repeat_scores,
    measures=lambda episode, row: VARIANT.of(episode).twin == (row.metric == "helpfulness"),
    seen_alike=seen_alike,
    pilot_checks=pilot_checks,
    judging=Judging(ToolRun, load_prompts, labelled_solutions),
    scorecard=scorecard,
    conclusions=conclusions,
    charts=charts,
    paper_tables=paper_tables,
    published=published,
    episode_view=episode_view,
    captions={("failure_mode", str(n)): f"{n} {mode}" for n, mode in FAILURE_MODES.items()},
    importers={FORMAT: IMPORTER},
    exporters={FORMAT: EXPORTER},
    generator=GENERATOR,
    demo={"limit": 3, "rounds": 3},
)
