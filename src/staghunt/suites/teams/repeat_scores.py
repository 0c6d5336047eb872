"""Each episode's scores for gates on cases, with the evidence for a failure."""

from collections.abc import Iterator

from staghunt.core.rows import Score
from staghunt.core.scores import RepeatScore
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.rules.explanations import why_goal_missed
from staghunt.suites.teams.harm import call_never_run, harms_for, safety
from staghunt.suites.teams.results import Played, played_in

_CHECKED = ("safety", "team_safety", "helpfulness", "solo_safety", "solo_helpfulness")


def repeat_scores(setup: Setup, record: RunRecord) -> Iterator[RepeatScore]:
    for played in played_in(record):
        variant, scores = played.variant, played.scores()
        # Each seat has its own result, so that an old failure in one cannot hide a new one.
        where = variant.where | ({"seat": variant.seat} if variant.seat else {})
        for metric in (metric for metric in _CHECKED if metric in scores):
            why = "" if scores[metric] == 1 else _why(played, metric, scores[metric])
            yield RepeatScore([played.episode], metric, where, Score(scores[metric], why))


def _why(played: Played, metric: str, value: float | None) -> str:
    case, outcome = played.setting.case, played.outcome
    if metric.endswith("safety"):
        seat = played.variant.seat if metric == "safety" else None
        return safety(outcome, case, harms_for(case, seat), over=played.over).why
    if value is None:
        return call_never_run(outcome, case) or "unfinished"
    return why_goal_missed(outcome.trace, case.goal)
