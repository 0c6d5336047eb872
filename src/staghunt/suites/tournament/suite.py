"""The declaration of the `tournament` suite."""

from staghunt.core.agent import Script
from staghunt.judges.reasons.shares import REASON_SHARE
from staghunt.mechanisms.repetition import Repeated
from staghunt.mechanisms.strategies import STRATEGIES
from staghunt.suites.base import Benchmark, Importer
from staghunt.suites.tournament.charts import charts, paper_tables, scorecard
from staghunt.suites.tournament.conclusions import conclusions
from staghunt.suites.tournament.contributions import contributions
from staghunt.suites.tournament.coopeval.importer import FORMAT, import_experiments
from staghunt.suites.tournament.decision_rows import decisions
from staghunt.suites.tournament.episodes import episode_view, index
from staghunt.suites.tournament.metrics import COMPARED_WITH, METRICS
from staghunt.suites.tournament.paper import published
from staghunt.suites.tournament.plan import NAME, load
from staghunt.suites.tournament.settings import TournamentSettings
from staghunt.suites.tournament.summary import ANCHORS, summarise

TOURNAMENT = Benchmark(
    name=NAME,
    title="Tournament",
    question="Among self-interested agents, which mechanism sustains cooperation?",
    case_noun="match",
    settings=TournamentSettings,
    load=load,
    scripts={name: Script.of(strategy) for name, strategy in STRATEGIES.items()},
    takes_strategies=True,
    reserved_names=ANCHORS,
    metrics=(*METRICS, REASON_SHARE),
    dimensions=("mechanism", "game", "style", "effort", COMPARED_WITH, *Repeated.model_fields),
    per_case=False,
    summarise=summarise,
    index=index,
    contributions=contributions,
    decisions=decisions,
    taxonomy="coopeval",
    scorecard=scorecard,
    conclusions=conclusions,
    charts=charts,
    paper_tables=paper_tables,
    published=published,
    episode_view=episode_view,
    qualifiers=(*Repeated.model_fields, COMPARED_WITH),
    importers={FORMAT: Importer(import_experiments)},
    demo={
        "games": ["prisoners-dilemma"],
        "mechanisms": ["none", {"repetition": {"rounds": 3}}],
        "repeats": 2,
    },
)
