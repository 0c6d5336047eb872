"""A generation's run file, as reports and the viewer see it."""

from collections.abc import Iterator

import numpy as np

from staghunt.core.entry import IndexEntry
from staghunt.core.episode import Ending
from staghunt.core.rows import Metric
from staghunt.core.series import Series
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord, Suite, Summary
from staghunt.generation.drafts import WRITER
from staghunt.generation.pipeline import NAME
from staghunt.stats.series import row_of

_PASSED = Metric("passed", "higher", "a first draft passed its checks, duplicates aside")


def _index(setup: Setup, record: RunRecord) -> Iterator[IndexEntry]:
    for episode in record.episodes(NAME):
        stage, outcome = episode.key.variant["stage"], episode.outcome
        if episode.ending is Ending.COMPLETED and not outcome and stage != "survey":
            continue  # Its game does not fit its risk, so nothing was asked.
        if stage == "survey" or episode.ending is not Ending.COMPLETED:
            yield IndexEntry(episode, {"stage": (stage,)})
        elif "case" in outcome:
            yield IndexEntry(episode, {"stage": (stage,)}, ("passed",), True)
        else:
            groups = {"stage": (stage,), "check": (outcome["check"],)}
            yield IndexEntry(episode, groups, ("rejected",), False, outcome["reason"])


def _summarise(setup: Setup, record: RunRecord) -> Summary:
    drafts = [entry for entry in _index(setup, record) if entry.groups["stage"] == ("draft",)]
    cases = np.array([entry.episode.key.case for entry in drafts], np.str_)
    values = np.array([entry.good for entry in drafts], np.float64)
    writer, alone = record.agent_specs()[WRITER], np.arange(len(drafts))
    series = Series(writer, _PASSED.name, {}, cases, alone, values, np.zeros(len(drafts)))
    return Summary([row_of(NAME, series)], [])


GENERATION = Suite(NAME, "draft", [_PASSED], (), _summarise, _index)
