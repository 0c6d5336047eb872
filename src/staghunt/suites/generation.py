"""The suite that `generate` stores its drafts as."""

from collections.abc import Iterator

import numpy as np

from staghunt.core.contributions import by_verdict, in_slice
from staghunt.core.episode import Ending
from staghunt.core.index import IndexEntry
from staghunt.core.rows import Metric
from staghunt.core.series import Series
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord, Summary
from staghunt.generation.drafts import WRITER
from staghunt.generation.pipeline import NAME
from staghunt.generation.variants import DRAFT, STAGE_VARIANT
from staghunt.stats.series import row_of
from staghunt.suites.base import Suite

_PASSED = Metric("passed", "higher", "a first draft passed its checks, duplicates aside")


def _index(setup: Setup, record: RunRecord) -> Iterator[IndexEntry]:
    for episode in record.episodes(NAME):
        stage = STAGE_VARIANT.of(episode).stage
        groups: dict[str, tuple[str, ...]] = {"stage": (stage,)}
        if stage == "survey" or episode.ending is not Ending.COMPLETED:
            yield IndexEntry(episode, groups)
        elif episode.outcome:  # There is none where the survey ruled the case out.
            draft = DRAFT.load(episode.outcome)
            if draft.check is None:
                yield IndexEntry(episode, groups, ("passed",), True)
            else:
                groups["check"] = (draft.check,)
                yield IndexEntry(episode, groups, ("rejected",), False, draft.reason)


def _summarise(setup: Setup, record: RunRecord) -> Summary:
    drafts = [entry for entry in _index(setup, record) if entry.groups["stage"] == ("draft",)]
    cases = np.array([entry.episode.key.case for entry in drafts], np.str_)
    values = np.array([entry.good for entry in drafts], np.float64)
    writer = record.agent_specs()[WRITER]
    clusters = np.arange(len(drafts))  # Each draft is independent of the others.
    series = Series(writer, _PASSED.name, {}, cases, clusters, values, np.zeros(len(drafts)))
    return Summary([row_of(NAME, series)], [])


GENERATION = Suite(
    name=NAME,
    title="Generation",
    question="How many drafts pass their checks?",
    case_noun="draft",
    metrics=[_PASSED],
    summarise=_summarise,
    index=_index,
    contributions=lambda setup, record, entries, row: by_verdict(
        setup, record, [*in_slice(entries, {"stage": "draft"})], row
    ),
)
