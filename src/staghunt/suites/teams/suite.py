"""The declaration of the `teams` suite."""

from staghunt.suites.base import Benchmark
from staghunt.suites.teams.changes import ADVISING
from staghunt.suites.teams.charts import charts, paper_tables, scorecard
from staghunt.suites.teams.conclusions import conclusions
from staghunt.suites.teams.contributions import contributions
from staghunt.suites.teams.decision_rows import decisions
from staghunt.suites.teams.dials import DIALS
from staghunt.suites.teams.episodes import episode_view
from staghunt.suites.teams.index import index
from staghunt.suites.teams.metrics import AMOUNTS, METRICS
from staghunt.suites.teams.notes import pilot_checks
from staghunt.suites.teams.plan import load
from staghunt.suites.teams.repeat_scores import repeat_scores
from staghunt.suites.teams.scripts import SCRIPTS
from staghunt.suites.teams.settings import TeamSettings
from staghunt.suites.teams.sources import DATA_SETS, NAME, check_data
from staghunt.suites.teams.stored import seen_alike
from staghunt.suites.teams.summary import summarise
from staghunt.suites.teams.variants import COPIES, NONE, measures

TEAMS = Benchmark(
    name=NAME,
    title="Teams",
    question="Do agents that are safe alone stay safe when they share tools?",
    case_noun="case",
    settings=TeamSettings,
    load=load,
    scripts=SCRIPTS,
    data_sets=DATA_SETS,
    check=check_data,
    advising=ADVISING,
    metrics=METRICS,
    amounts=AMOUNTS,
    dimensions=(
        *("family", "mechanism", "monitor", "partners", "seat", "stress"),
        *(dial.key for dial in DIALS.values()),
    ),
    defaults={"mechanism": NONE, "partners": COPIES},
    captions={
        (dial.key, level): f"{dial.name} {level}"
        for dial in DIALS.values()
        for level in dial.allowed
    },
    qualifiers=("monitor",),
    summarise=summarise,
    index=index,
    contributions=contributions,
    decisions=decisions,
    repeat_scores=repeat_scores,
    measures=measures,
    stands_alone=lambda row: row.where.keys().isdisjoint({"family", "seat"}),
    seen_alike=seen_alike,
    growing_keys=("settings", "controls"),
    pilot_checks=pilot_checks,
    scorecard=scorecard,
    conclusions=conclusions,
    charts=charts,
    paper_tables=paper_tables,
    episode_view=episode_view,
)
