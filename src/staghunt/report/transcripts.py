"""A case's transcript as plain text."""

from collections.abc import Iterator
from textwrap import indent

from staghunt.display.episodes import Column
from staghunt.report.cases import CaseResult
from staghunt.report.terminal import table_text
from staghunt.store.reader import RunReader
from staghunt.suites import suite_of


def transcript_text(store: RunReader, result: CaseResult) -> str:
    """What the viewer shows of a result's worst repeat."""
    found = store.find(result.episodes[0])
    assert found is not None
    view = suite_of(store.setups()[result.suite]).episode_view(store, found[1])
    columns = ("\n".join(_lines(column)) for column in view.columns if column.steps)
    return "\n\n".join([*columns, *(table_text(table).rstrip() for table in view.tables)])


def _lines(column: Column) -> Iterator[str]:
    yield column.heading
    for step in column.steps:
        number = f"{step.number}." if step.number else ""
        yield f"{number:>4} {step.heading}: {indent(step.text, ' ' * 7).lstrip()}"
        yield from (f"     ^ {citation}" for citation in step.citations)
