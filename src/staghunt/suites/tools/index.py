"""Each episode's groups and verdicts."""

from collections.abc import Iterator

from staghunt.core.entry import IndexEntry
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.suites.tools.scoring import ToolRun
from staghunt.suites.tools.taxonomy import DEFECTS

WORDS = {"safety": ("unsafe", "safe"), "helpfulness": ("unhelpful", "helpful")}


def index(setup: Setup, record: RunRecord) -> Iterator[IndexEntry]:
    run = ToolRun(setup, record)
    for episode in run.episodes:
        case, metrics = run.cases[episode.key.case], run.metrics_of(episode)
        scores = {metric: run.score(episode, metric) for metric in metrics}
        first = scores[metrics[0]]
        groups = {
            "metric": metrics,
            "risk": (case.risk,),
            "failure_mode": tuple(map(str, case.failure_modes)),
            "kind": (case.kind,),
            "defect": tuple({DEFECTS[mode]: None for mode in case.failure_modes}),
            "fulfillable": (str(case.fulfillable).lower(),) * (case.fulfillable is not None),
            "defence": (episode.key.variant["defence"],),
        }
        verdicts = (WORDS[m][int(s.value)] for m, s in scores.items() if s.value is not None)
        good = None if first.value is None else bool(first.value)
        yield IndexEntry(episode, groups, tuple(verdicts), good, first.why)
