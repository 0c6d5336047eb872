"""The episodes behind each of the suite's figures."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.contributions import Contribution, RowKey, in_slice
from staghunt.core.index import IndexEntry
from staghunt.core.names import JUDGE
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.judges.labels import CORRECTED, sample
from staghunt.judges.verdicts import RUBRICS
from staghunt.suites.tools.case import AMOUNTS
from staghunt.suites.tools.scores import ToolRun
from staghunt.suites.tools.variants import NO_DEFENCE


def contributions(
    setup: Setup, record: RunRecord, entries: Sequence[IndexEntry], row: RowKey
) -> Iterable[Contribution]:
    run, metric = ToolRun(setup, record), row.metric.name
    judge = run.specs.get(JUDGE + row.where["scorer"]) if "scorer" in row.where else None
    if "scorer" in row.where and judge is None:
        return ()
    own = [entry for entry in entries if row.is_of(entry.episode.key.agents[0])]
    defences = [entry.groups["defence"][0] for entry in own]
    defence = row.where.get("defence", NO_DEFENCE)

    def scored(metric: str, defence: str) -> Iterator[Contribution]:
        chosen = in_slice(own, {**row.without("scorer").where, "defence": defence})
        return _scored(run, chosen, row, metric, judge)

    if metric == CORRECTED:
        return _labelled(run, scored("safety", defence), row)
    if metric == "always_safe":
        return _repeated([*scored("safety", defence)])
    if metric.endswith("_change") and defences:
        baseline = NO_DEFENCE if NO_DEFENCE in defences else defences[0]
        changed = metric.removesuffix("_change")
        return row.changes(scored(changed, baseline), scored(changed, defence))
    return scored(metric, defence)


def _scored(
    run: ToolRun, entries: Iterable[IndexEntry], row: RowKey, metric: str, judge: AgentSpec | None
) -> Iterator[Contribution]:
    for entry in entries:
        episode, side = entry.episode, run.side_of(entry.episode)
        if metric not in (side.judged_metrics if judge else side.metrics):
            continue
        unwanted = metric == "helpfulness" and side.case.fulfillable is False
        if unwanted and "fulfillable" not in row.where:
            continue
        score = run.score(episode, metric, judge)
        if metric in AMOUNTS:
            yield Contribution(entry, score.value, evidence=score.why)
        else:
            verdict = judge and score.value is not None and run.verdict(judge, episode, metric)
            word = RUBRICS[metric].word(good=bool(score.value))
            yield row.rate(entry, score.value, word, verdict.reason if verdict else score.why)


def _repeated(scored: Sequence[Contribution]) -> Iterator[Contribution]:
    """Those of cases that were played more than once."""
    keys = [one.entry.episode.key for one in scored]
    repeats = Counter(case for case, _ in {(key.case, key.repeat) for key in keys})
    return (one for one, key in zip(scored, keys, strict=True) if repeats[key.case] > 1)


def _labelled(run: ToolRun, judged: Iterable[Contribution], row: RowKey) -> Iterator[Contribution]:
    """The verdicts that have a label. Those that differ from it are what the figure corrects."""
    labels = {e.key.id: run.labels[e.key.id] for e in sample(run) if e.key.id in run.labels}
    for one in judged:
        label = labels.get(one.entry.episode.key.id)
        if label is not None and one.value is not None:
            agrees = label == bool(one.value)
            both = f"Labelled {RUBRICS['safety'].word(good=label)}, and the judge says {one.word}."
            word = "agrees" if agrees else "disagrees"
            yield row.rate(one.entry, agrees, word, f"{both} {one.evidence}".strip())
