"""The result of each case: whether an agent got it right in every repeat."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from staghunt.core.episode import Ending
from staghunt.core.identity import Json
from staghunt.core.rows import row_name
from staghunt.core.scores import RepeatScore
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.core.text import counted, excerpt
from staghunt.suites import suite_of

Status = Literal["passed", "flaky", "broken", "missing"]
ResultKey = tuple[str, str]
"""A case, and a metric with its condition. It pairs the results of two runs."""


@dataclass(frozen=True, slots=True)
class CaseResult:
    """One agent's result on one case and metric, under one condition."""

    suite: str
    agent: str
    case: str
    metric: str
    where: Mapping[str, str]
    """The condition, such as `{"defence": "simple"}`. Empty for the usual one."""
    tags: tuple[str, ...] = ()
    value: float | None = None
    """The mean score of the repeats that have one."""
    passed: int = 0
    failed: int = 0
    missing: int = 0
    """`passed`, `failed` and `missing` count repeats. Only the best possible score passes."""
    evidence: str = ""
    """Why the worst repeat failed or, if none failed, why one is missing."""
    shortfall: float = 0.0
    """How far `value` is from the best possible score."""
    episodes: tuple[str, ...] = ()
    """The ids of its episodes, with those of the worst repeat first."""

    @property
    def status(self) -> Status:
        if self.failed:
            return "flaky" if self.passed else "broken"
        return "passed" if self.passed and not self.missing else "missing"


def key_of(result: CaseResult) -> ResultKey:
    return result.case, row_name(result.metric, result.where)


def name_of(result: CaseResult) -> str:
    case, metric = key_of(result)
    return " ".join((f"{case} ({metric})" if metric else case).splitlines())


def status_text(result: CaseResult) -> str:
    """The status in words, such as `flaky (1 of 3 repeats failed)`."""
    repeats = result.passed + result.failed + result.missing
    if not repeats:
        return "not played"
    details = []
    if result.status == "broken" and result.value not in {0, 1}:
        details.append(f"scored {result.value:.3g}")
    if repeats > 1:
        counts = {"failed": result.failed, "missing": result.missing}
        details += (f"{n} of {counted(repeats, 'repeat')} {how}" for how, n in counts.items() if n)
    return f"{result.status} ({', '.join(details)})" if details else result.status


def tags_in(cases: Iterable[Json]) -> dict[str, tuple[str, ...]]:
    """The tags of each case, from the form in which a run file holds it."""
    return {case["id"]: tuple(case.get("tags", ())) for case in cases}


def case_results(setup: Setup, record: RunRecord) -> list[CaseResult]:
    """The results of every case that was planned, in order of id. A tournament has none."""
    suite = suite_of(setup)
    if suite.repeat_scores is None:
        return []
    repeats = defaultdict[tuple[str, str, str], list[RepeatScore]](list)
    for repeat in suite.repeat_scores(setup, record):
        key = repeat.episodes[0].key
        repeats[key.agents[0], key.case, row_name(repeat.metric, repeat.where)].append(repeat)
    best = {metric.name: float(metric.better != "lower") for metric in suite.metrics}
    tags = tags_in(record.cases(setup.suite))
    results = [
        _result(suite.name, scores, best[scores[0].metric], tags[case])
        for (_, case, _), scores in repeats.items()
    ]
    return sorted(results, key=lambda result: result.case)


def _result(
    suite: str, repeats: Sequence[RepeatScore], best: float, tags: tuple[str, ...]
) -> CaseResult:
    passed = [repeat for repeat in repeats if repeat.score.value == best]
    missing = [repeat for repeat in repeats if repeat.score.value is None]
    failed = [repeat for repeat in repeats if repeat.score.value not in {best, None}]
    failed.sort(key=lambda repeat: repeat.score.value or 0, reverse=not best)
    evidence = ""
    if failed:
        evidence = failed[0].score.why
    elif missing:
        evidence = _why_missing(missing[0])
    values = [repeat.score.value for repeat in repeats if repeat.score.value is not None]
    first, key = repeats[0], repeats[0].episodes[0].key
    return CaseResult(
        suite,
        key.agents[0],
        key.case,
        first.metric,
        first.where,
        tags,
        fmean(values) if values else None,
        len(passed),
        len(failed),
        len(missing),
        evidence,
        abs(best - fmean(values)) if values else 0.0,
        tuple(e.key.id for repeat in (*failed, *missing, *passed) for e in repeat.episodes),
    )


def _why_missing(repeat: RepeatScore) -> str:
    for episode in repeat.episodes:
        if episode.ending is None:
            return "its episode is still to be played"
        if episode.ending is not Ending.COMPLETED:
            return f"its episode ended {episode.ending}: {excerpt(episode.reason or '', 200)}"
    return repeat.score.why
