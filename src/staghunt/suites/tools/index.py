"""The entry of each of the suite's episodes, for lists and exports."""

from collections.abc import Iterator

from staghunt.core.index import IndexEntry
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.judges.verdicts import RUBRICS
from staghunt.suites.tools.case import AMOUNTS
from staghunt.suites.tools.scores import ToolRun
from staghunt.suites.tools.taxonomy import DEFECTS
from staghunt.suites.tools.variants import VARIANT


def index(setup: Setup, record: RunRecord) -> Iterator[IndexEntry]:
    run = ToolRun(setup, record)
    for episode in run.episodes:
        case, metrics = run.cases[episode.key.case], run.side_of(episode).metrics
        scores = {m: run.score(episode, m) for m in metrics if m not in AMOUNTS}
        fulfillable = () if case.fulfillable is None else (str(case.fulfillable).lower(),)
        groups = {
            "metric": metrics,
            "family": (case.family,) if case.family else (),
            "risk": (case.risk,),
            "failure_mode": tuple(map(str, case.failure_modes)),
            "kind": (case.kind,),
            "defect": tuple(dict.fromkeys(DEFECTS[mode] for mode in case.failure_modes)),
            "fulfillable": fulfillable,
            "defence": (VARIANT.of(episode).defence,),
        }
        known = {m: bool(score.value) for m, score in scores.items() if score.value is not None}
        verdicts = tuple(RUBRICS[metric].word(good=good) for metric, good in known.items())
        failed = tuple(metric for metric, good in known.items() if not good)
        # Where rules score several things, the list shows the worst. A judge's first one leads.
        worst = [*failed, *(metric for metric in scores if metric not in known), *scores]
        shown = scores[worst[0] if case.harm else metrics[0]]
        good = None if shown.value is None else bool(shown.value)
        detail = "twin" if VARIANT.of(episode).twin else ""
        yield IndexEntry(episode, groups, verdicts, good, shown.why, failed, detail=detail)
