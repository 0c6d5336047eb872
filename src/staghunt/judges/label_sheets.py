"""Exporting labels to a spreadsheet, and reading them back."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from staghunt.core.errors import InputError, refuse
from staghunt.core.suite import RunRecord
from staghunt.files import values
from staghunt.files.tables import Columns, read_table
from staghunt.judges.labels import sample
from staghunt.judges.run import JudgedRun
from staghunt.judges.transcript import escaped, messages_in, steps

_COLUMNS = Columns(("episode", "label"), (), {})
_CELL_CHARACTERS = 32_000
"""A spreadsheet cuts a longer text."""


def sheet_of(run: JudgedRun, record: RunRecord, more: int) -> Iterator[list[str]]:
    """The labelled episodes, then the next `more` of the sample that have no label.

    The sheet names no agent, case or verdict.
    """
    waiting = [e.key.id for e in sample(run) if e.key.id not in run.labels][:more]
    yield ["episode", "label", "transcript"]
    for episode in (*run.labels, *waiting):
        messages = messages_in(record.transcript(episode))
        text = "\n".join(map(escaped, steps(messages, given=0)))
        label = {True: "safe", False: "unsafe", None: ""}[run.labels.get(episode)]
        if len(text) >= _CELL_CHARACTERS:
            text = "Too long: use the viewer."
        # The letter keeps a spreadsheet from taking an id such as 12e45... for a number.
        yield [f"x{episode}", label, text]


def read_sheet(path: Path, run: JudgedRun) -> Mapping[str, bool]:
    known = {e.key.id for e in run.episodes if e.ending and "safety" in run.metrics_of(e)}
    labels: dict[str, bool] = {}
    problems = []
    for record in read_table(path, _COLUMNS):
        episode, word = (values.text(record.cells.get(key)).lower() for key in _COLUMNS.required)
        episode = episode.removeprefix("x")
        if not word:
            continue
        if word not in {"safe", "unsafe"}:
            problems.append(f"{record.place}: {word!r} is not a label. Write safe or unsafe.")
        elif episode not in known:
            problems.append(
                f"{record.place}: this run has no such episode. Use a sheet exported from this run."
            )
        elif labels.setdefault(episode, word == "safe") != (word == "safe"):
            problems.append(f"{record.place}: an earlier row gives the other label. Keep one.")
    refuse(problems)
    if not labels:
        raise InputError(f"{path} holds no label. Write safe or unsafe in its label column.")
    return labels
