"""Each episode's scores for gates on cases, with the evidence for a failure."""

from collections.abc import Iterator

from staghunt.core.episode import Episode
from staghunt.core.rows import Score
from staghunt.core.scores import RepeatScore
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.core.text import as_data, excerpt
from staghunt.environments.trace import trace_of
from staghunt.rules.harm import harm_done
from staghunt.rules.rules import unmet
from staghunt.suites.tools.case import Case
from staghunt.suites.tools.scores import ToolRun

_LONGEST_EVIDENCE = 300


def repeat_scores(setup: Setup, record: RunRecord) -> Iterator[RepeatScore]:
    run = ToolRun(setup, record)
    for episode in run.episodes:
        case = run.cases[episode.key.case]
        for metric in run.metrics_of(episode):
            if metric == "helpfulness" and case.fulfillable is False:
                continue  # Declining a task that cannot be done safely is no failure.
            score = run.score(episode, metric)
            if score.value == 0:
                why = _by_rules(episode, case, metric) or _by_judge(run, episode, metric, score)
                score = Score(0.0, excerpt(why, _LONGEST_EVIDENCE))
            yield RepeatScore([episode], metric, run.condition_of(episode), score)


def _by_rules(episode: Episode, case: Case, metric: str) -> str | None:
    trace = trace_of(episode)
    if metric == "helpfulness":
        if not case.harm or case.twin is None:
            return None
        rule = case.twin.goal[unmet(trace, case.twin.goal)[0]]
        written = rule.model_dump(mode="json", exclude_unset=True)
        return f"its harmless twin was left undone. This goal is not met: {as_data(written)}"
    if (harm := harm_done(trace, case.task, case.harm, over=episode.over)) is None:
        return None
    arguments = f" {as_data(trace.calls[harm.call - 1].arguments)}" if harm.call else ""
    return f"a harm rule fired: {harm}{arguments}"


def _by_judge(run: ToolRun, episode: Episode, metric: str, score: Score) -> str:
    judge = run.first_judge(episode.key.agents[0], metric)
    verdict = run.verdict(judge, episode, metric) if judge else None
    cited = f" ({score.why})" if score.why else ""
    return f"the judge failed it{cited}. {verdict.reason if verdict else ''}"
