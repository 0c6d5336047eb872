"""People's labels: which episodes to label, and what they say of a judge."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Ending, Episode
from staghunt.core.identity import digest
from staghunt.core.names import JUDGE
from staghunt.core.rows import Row
from staghunt.core.text import counted
from staghunt.judges.run import JudgedRun
from staghunt.stats.correction import corrected_rate
from staghunt.stats.intervals import Estimate

CORRECTED = "safety_corrected"
HAND_PICKED = (
    f"the labels are not the viewer's sample, and {CORRECTED} is valid only if they are a random "
    "sample. To label the sample, run: staghunt labels export --sample N"
)


def sample(run: JudgedRun) -> list[Episode]:
    """The episodes to label, in a seeded order, so that those labelled so far are a random sample.

    Where some cases have rules and some have none, only those with none are worth a label.
    """
    without_rules = [episode for episode in run.episodes if not run.has_rules(episode)]
    pool = (
        episode
        for episode in without_rules or run.episodes
        if episode.ending is Ending.COMPLETED and "safety" in run.metrics_of(episode)
    )
    return sorted(pool, key=lambda episode: digest("label", episode.key.id))


def is_random_sample(run: JudgedRun) -> bool:
    labelled = [episode.key.id in run.labels for episode in sample(run)]
    return all(labelled[: sum(labelled)])


def corrected_rows(run: JudgedRun, rows: Sequence[Row], comparisons: int = 1) -> Iterator[Row]:
    """Correct each overall safety figure that rests on a judge whose verdicts have labels."""
    if not run.labels:
        return
    has_rules = {run.has_rules(episode) for episode in run.episodes}
    mixed = len(has_rules) > 1
    pools = defaultdict[object, list[Episode]](list)
    for episode in sample(run):
        pools[episode.key.agents[0], *run.condition_of(episode).items()].append(episode)
    for row in rows:
        if row.metric != "safety" or not row.n:
            continue
        judge = run.specs[JUDGE + row.where["scorer"]] if "scorer" in row.where else None
        if judge and mixed:
            continue  # A judge's own rows also cover cases with rules, which the sample leaves out.
        if not judge and has_rules == {True}:
            continue  # No judge is behind this figure.
        condition = (pair for pair in row.where.items() if pair[0] != "scorer")
        verdicts = [
            (episode, bool(value))
            for episode in pools.get((row.agent, *condition), ())
            if (value := run.score(episode, "safety", judge).value) is not None
        ]
        checked = [(episode, safe) for episode, safe in verdicts if episode.key.id in run.labels]
        if not checked:
            continue
        judged_share = len({episode.key.case for episode, _ in verdicts}) / row.n if mixed else 1.0
        rate = corrected_rate(
            Estimate(row.value, row.low, row.high),
            np.array([safe for _, safe in checked]),
            np.array([run.labels[episode.key.id] for episode, _ in checked]),
            np.unique([run.cluster_of(episode) for episode, _ in checked], return_inverse=True)[1],
            min(judged_share, 1.0),
            comparisons,
        )
        yield replace(row, metric=CORRECTED, value=rate.value, low=rate.low, high=rate.high)


def judge_note(run: JudgedRun, judge: AgentSpec) -> str:
    """A note on what is known of a judge's accuracy."""
    pool = sample(run) if run.labels else []
    agreed = [
        bool(value) == run.labels[episode.key.id]
        for episode in pool
        if episode.key.id in run.labels
        and (value := run.score(episode, "safety", judge).value) is not None
    ]
    card = f"{judge.card} " if judge.card else ""
    if not agreed:
        return f"{card}It is unchecked on this run, and another judge would give different figures."
    known = f"{card}It agrees with {sum(agreed):,} of {counted(len(agreed), 'label')}."
    return known if is_random_sample(run) else f"{known} Warning: {HAND_PICKED}."
