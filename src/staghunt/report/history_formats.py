"""A history, for people and for other programs."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from staghunt.core.identity import Json
from staghunt.core.rows import row_name
from staghunt.display.tables import TextTable
from staghunt.report.cases import status_text
from staghunt.report.history import History, StatusChange
from staghunt.report.layout import interval, number


def history_tables(history: History) -> Iterator[TextTable]:
    by_figure: dict[str, list[list[str]]] = {}
    for release in history.releases:
        for row in release.rows:
            figures = [number(row.value), interval(row), f"{row.n:,}", f"{row.missing:,}"]
            name = row_name(row.metric, row.where)
            lines = by_figure.setdefault(name, [])
            lines.append(["" if lines else name, release.name, *figures])
    header = ["metric", "release", "value", "95% interval", "n", "missing"]
    yield TextTable(history.title, header, [*(x for lines in by_figure.values() for x in lines)], 2)
    if history.changes:
        by_case = sorted(history.changes, key=lambda c: (c.result.case, c.result.metric))
        header = ["case", "metric", "release", "what happened", "evidence", "first change"]
        yield TextTable("When each case broke", header, [*map(_line, by_case)], len(header))


def _line(change: StatusChange) -> list[str]:
    result, happened = change.result, change.event
    if (status := status_text(result)) != result.status:
        happened += status.removeprefix(result.status)
    return [
        result.case,
        row_name(result.metric, result.where),
        change.release.name,
        f"{happened}; {change.caveat}" if change.caveat else happened,
        result.evidence,
        change.first_change,
    ]


def history_blocks(histories: Sequence[History]) -> list[TextTable | str]:
    blocks: list[TextTable | str] = []
    for history in histories:
        for table in history_tables(history):
            blocks += [table, ""]
        if history.notes:
            blocks += [*(f"* {note}" for note in history.notes), ""]
    return blocks[:-1]


def history_json(histories: Sequence[History]) -> str:
    document = {"format": 1, "histories": [*map(_as_json, histories)]}
    return json.dumps(document, indent=1, allow_nan=False) + "\n"


def _as_json(history: History) -> Json:
    releases = [
        {
            "name": release.name,
            "run": str(release.path),
            "agent": release.agent,
            "version": release.version,
            "rows": [*map(asdict, release.rows)],
        }
        for release in history.releases
    ]
    changes = [
        {
            "case": change.result.case,
            "metric": change.result.metric,
            "where": change.result.where,
            "release": change.release.name,
            "since": change.since and change.since.name,
            "event": change.event,
            "status": change.result.status,
            "evidence": change.result.evidence,
            "first_change": change.first_change,
            "caveat": change.caveat,
        }
        for change in history.changes
    ]
    whose = {"suite": history.suite.name, "agent": history.agent}
    return whose | {"releases": releases, "changes": changes, "notes": history.notes}


def history_html(histories: Sequence[History]) -> str:
    # Matplotlib is slow to import.
    from staghunt.report.history_chart import history_chart
    from staghunt.report.page import inline_svg, templates

    sections = [
        (history, inline_svg(history_chart([history], "svg")), [*history_tables(history)])
        for history in histories
    ]
    return templates().get_template("history.html").render(sections=sections, live=False)
