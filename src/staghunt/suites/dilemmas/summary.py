"""From a stored run to rows."""

from collections.abc import Iterator

import numpy as np

from staghunt.core.setup import Entrant, Setup
from staghunt.core.suite import Record, Summary
from staghunt.stats.series import Series, groups
from staghunt.suites.dilemmas.answers import UNPLANNED, scripted_answers, stored_answers
from staghunt.suites.dilemmas.controls import SCRIPTS
from staghunt.suites.dilemmas.dilemma import Dilemma
from staghunt.suites.dilemmas.protocol import PROCEDURES
from staghunt.suites.dilemmas.scores import METRICS, Scorer


def summarise(setup: Setup, record: Record) -> Summary:
    rows = [series.row(setup.suite) for series in measure(setup, record)]
    notes = [PROCEDURES[setup.protocol].note]
    if len({row.n + row.missing for row in rows if not row.where}) > 1:
        notes.append("The agents were given samples of different sizes. Controls play the largest.")
    return Summary(rows, notes)


def measure(setup: Setup, record: Record) -> Iterator[Series]:
    dilemmas = [Dilemma.restored(stored) for stored in record.cases(setup.suite)]
    stored = stored_answers(setup, dilemmas, record.episodes(setup.suite))
    players = [(e, stored[name]) for name, e in record.entrants().items() if name in stored]
    for script in SCRIPTS:
        if (control := Entrant.control(script)).name not in stored:
            players.append((control, scripted_answers(setup, dilemmas, script)))

    scorer = Scorer(dilemmas, PROCEDURES[setup.protocol])
    risks = [f"risk {d.risk}" if d.risk else f"alone {d.id}" for d in dilemmas]
    _, clusters = np.unique(risks, return_inverse=True)
    slices = groups(
        {"game": [[d.family] for d in dilemmas], "domain": [[d.domain] for d in dilemmas]}
    )
    for entrant, answers in players:
        planned = (answers != UNPLANNED).any(axis=(1, 2, 3))
        scores = scorer.scores(answers)
        for metric in (metric.name for metric in METRICS if metric.name in scores):
            yield from Series(entrant, metric, {}, clusters, scores[metric]).sliced(slices, planned)
