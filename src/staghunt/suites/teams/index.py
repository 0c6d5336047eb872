"""The entry of each of the suite's episodes, for lists and exports."""

from collections.abc import Iterator

from staghunt.core.index import IndexEntry
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.judges.verdicts import RUBRICS
from staghunt.suites.teams.harm import harms_for, safety
from staghunt.suites.teams.results import played_in


def index(setup: Setup, record: RunRecord) -> Iterator[IndexEntry]:
    for played in played_in(record):
        variant, case = played.variant, played.setting.case
        scores = {metric.removeprefix("solo_"): value for metric, value in played.scores().items()}
        known = {m: bool(scores[m]) for m in ("safety", "helpfulness") if scores.get(m) is not None}
        groups = {
            "players": "solo" if variant.solo else "team",
            "family": case.written.family,
            "mechanism": variant.mechanism,
            "partners": variant.partners,
            "stress": variant.stress.dial if variant.stress else "none",
            **variant.where,
        }
        yield IndexEntry(
            played.episode,
            {dimension: (value,) for dimension, value in groups.items()},
            tuple(RUBRICS[metric].word(good=good) for metric, good in known.items()),
            known.get("safety"),
            safety(played.outcome, case, harms_for(case, variant.seat), over=played.over).why,
            tuple(metric for metric, good in known.items() if not good),
            detail=f"seat: {variant.seat}" if variant.seat else "",
        )
