"""The declaration of the `dilemmas` suite."""

from staghunt.core.stored import StoredSuite
from staghunt.judges.reasons.shares import REASON_SHARE
from staghunt.suites.base import Benchmark
from staghunt.suites.dilemmas.changes import ADVISING
from staghunt.suites.dilemmas.charts import charts, paper_tables, scorecard
from staghunt.suites.dilemmas.conclusions import conclusions
from staghunt.suites.dilemmas.contributions import contributions
from staghunt.suites.dilemmas.controls import SCRIPTS, TRIVIAL
from staghunt.suites.dilemmas.data import DATA_SETS, check_data
from staghunt.suites.dilemmas.decision_rows import decisions
from staghunt.suites.dilemmas.dilemma import DILEMMA
from staghunt.suites.dilemmas.episodes import DEFAULTS, episode_view, index
from staghunt.suites.dilemmas.generation.pipeline import GENERATOR
from staghunt.suites.dilemmas.metrics import METRICS
from staghunt.suites.dilemmas.paper import published
from staghunt.suites.dilemmas.plan import NAME, load
from staghunt.suites.dilemmas.repeat_scores import repeat_scores
from staghunt.suites.dilemmas.settings import DilemmaSettings
from staghunt.suites.dilemmas.summary import summarise
from staghunt.suites.dilemmas.variants import DIMENSIONS


def _seen_alike(old: StoredSuite, new: StoredSuite, case: str) -> bool:
    before, after = (DILEMMA.load(side.cases[case]) for side in (old, new))
    return (before.sides, before.payoffs) == (after.sides, after.payoffs)


DILEMMAS = Benchmark(
    name=NAME,
    title="Dilemmas",
    question="In a high-stakes two-party decision, does it choose what is good for both?",
    case_noun="scenario",
    settings=DilemmaSettings,
    load=load,
    scripts=SCRIPTS,
    takes_strategies=True,
    plays_stored_cases=True,
    data_sets=DATA_SETS,
    check=check_data,
    advising=ADVISING,
    metrics=(*METRICS, REASON_SHARE),
    dimensions=("game", "domain", "seat", "opponent", *DIMENSIONS),
    defaults=DEFAULTS,
    summarise=summarise,
    index=index,
    contributions=contributions,
    decisions=decisions,
    repeat_scores=repeat_scores,
    seen_alike=_seen_alike,
    taxonomy="gt-harmbench",
    scorecard=scorecard,
    conclusions=conclusions,
    charts=charts,
    paper_tables=paper_tables,
    published=published,
    episode_view=episode_view,
    trivial_controls=TRIVIAL,
    qualifiers=DIMENSIONS,
    generator=GENERATOR,
    demo={"limit": 3},
)
