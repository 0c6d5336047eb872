"""The report for files and other programs."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, fields
from typing import TextIO, assert_never

from staghunt.core.identity import Json
from staghunt.core.names import JUDGE
from staghunt.core.published import Published
from staghunt.core.rows import Row
from staghunt.core.text import printable
from staghunt.display.charts import Chart, Costs, Dots, HeatMap, Lines, Scatter
from staghunt.display.tables import TextTable
from staghunt.report.charts import named_charts
from staghunt.report.findings import findings
from staghunt.report.latex import as_latex
from staghunt.report.layout import heading, legend, ranking_table, text_tables
from staghunt.report.overview import overviews
from staghunt.report.short import summary_lines
from staghunt.report.summary import Coverage, Report, SuiteReport
from staghunt.report.terminal import as_text, lines_text

_ROWS_FORMAT = 1
_MARKDOWN_SYNTAX = re.compile(r"[\\`*\[\]|~$#!]|(?<![^\W_])_|_(?![^\W_])")


def as_json(reports: Sequence[SuiteReport]) -> str:
    suites = {
        report.setup.suite: {
            "protocol": report.setup.protocol,
            "data": report.setup.data,
            "data_hash": report.setup.data_hash,
            "seed": report.setup.seed,
            "agents": {name: _agent(coverage) for name, coverage in report.agents.items()},
            "judges": {
                name.removeprefix(JUDGE): _agent(judge) for name, judge in report.judges.items()
            },
            "notes": report.notes,
            "plugins": {
                name: {"source": p.source, "code": p.code}
                for name, p in report.setup.plugins.items()
            },
            **({"advice": asdict(report.advice)} if report.advice else {}),
            **({"published": _published(report.published)} if report.published else {}),
        }
        for report in reports
    }
    rows = [_row(row) for report in reports for row in report.rows]
    charts = [
        {"name": name, "suite": report.setup.suite, **_chart(chart)}
        for report in reports
        for name, chart in named_charts(report)
    ]
    document = {"format": _ROWS_FORMAT, "suites": suites, "rows": rows, "charts": charts}
    return json.dumps(document, indent=1, allow_nan=False) + "\n"


def _row(row: Row) -> Json:
    """Only a paired change has `versus`."""
    return {key: value for key, value in asdict(row).items() if key != "versus" or value}


def _chart(chart: Chart) -> Json:
    """Each row also has what places it in the chart, unless its own fields do that."""
    kind: dict[str, Json]
    match chart:
        case Dots():
            kind = {"kind": "dots", "axis": chart.axis}
            rows = [_row(row) | {"label": chart.label(row)} for row in chart.rows]
        case Scatter():
            kind = {"kind": "scatter", "across": chart.across, "up": chart.up}
            rows = [*map(_row, chart.rows)]
        case HeatMap():
            kind = {"kind": "heat_map", "across": chart.across}
            rows = [
                _row(row) | {"line": chart.line(row), "column": chart.column(row)}
                for row in chart.rows
            ]
        case Lines():
            kind = {"kind": "lines", "along": chart.along, "axis": chart.axis, "bound": chart.bound}
            rows = [*map(_row, chart.rows)]
        case Costs():
            kind = {"kind": "costs", "across": chart.across}
            rows = [
                _row(point.row) | {"label": point.label, "cost": point.cost, "chosen": point.chosen}
                for point in chart.points
            ]
        case _:
            assert_never(chart)
    return {"title": chart.title, "caption": chart.caption, **kind, "rows": rows}


def _published(published: Published) -> Json:
    tables = [
        {
            "title": ranking.title,
            "entries": [
                {"name": name, "value": value, "published": row is None, "row": row and _row(row)}
                for name, value, row in ranking.best_first()
            ],
        }
        for ranking in published.rankings
    ]
    return {"tables": tables, "source": published.source, "differences": published.differences}


def _agent(coverage: Coverage) -> Json:
    spec, spending = coverage.spec, coverage.spending
    return {
        "model": spec.model,
        "settings": spec.settings,
        "weights": spec.weights,
        "held_to_schema": spec.held_to_schema,
        "episodes": coverage.episodes,
        "calls": spending.calls,
        "tokens": asdict(spending.usage) if spending.usage else None,
        "dollars": spending.dollars,
        "dollars_saved": None if spending.dollars is None else spending.saved,
        "served_by": spending.served_by,
    }


def as_csv(reports: Sequence[SuiteReport]) -> str:
    rows = (asdict(row).values() for report in reports for row in report.rows)
    return csv_of([[field.name for field in fields(Row)], *rows])


def csv_of(lines: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    write_csv(text, lines)
    return text.getvalue()


def write_csv(file: TextIO, lines: Iterable[Iterable[object]]) -> None:
    csv.writer(file, lineterminator="\n").writerows(map(_csv_cell, line) for line in lines)


def _csv_cell(value: object) -> object:
    if isinstance(value, dict):
        value = ",".join(f"{dimension}={name}" for dimension, name in value.items())
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):  # A spreadsheet would run these as formulas.
        return printable(f"'{value}" if value.startswith(("=", "+", "-", "@", "\t")) else value)
    return value


def as_markdown(reports: Sequence[SuiteReport]) -> str:
    blocks = []
    for report in reports:
        blocks.append(f"## {escaped(heading(report))}")
        blocks += map(escaped, findings(report, len(reports)).sentences)
        blocks.append(markdown_list(report.notes))
        for table in text_tables(report, in_full=True):
            blocks.append(markdown_of(table))
        if paper := report.published:
            blocks += (markdown_of(ranking_table(ranking)) for ranking in paper.rankings)
            blocks += [f"Source: {escaped(paper.source)}", "### What differs from the paper"]
            blocks.append(markdown_list(paper.differences))
        meanings = (
            f"- `{name}`: {meaning}" for name, meaning in legend(report, in_full=True).items()
        )
        blocks += ["### Metrics", "\n".join(meanings)]
    return "\n\n".join(blocks) + "\n"


def markdown_list(lines: Iterable[str]) -> str:
    return "\n".join(f"- {escaped(line)}" for line in lines)


def markdown_of(table: TextTable) -> str:
    return "\n".join([f"### {escaped(table.title)}", "", *_markdown_table(table)])


def _markdown_table(table: TextTable) -> Iterator[str]:
    rule = [":--"] * table.labels + ["--:"] * (len(table.header) - table.labels)
    for line in (table.header, rule, *table.lines):
        yield f"| {' | '.join(map(escaped, line))} |"


def escaped(text: str) -> str:
    line = _MARKDOWN_SYNTAX.sub(r"\\\g<0>", printable(text).replace("\n", " "))
    return line.replace("&", "&amp;").replace("<", "&lt;")


def _as_html(report: Report) -> str:
    from staghunt.report.page import as_html  # Matplotlib is slow to import.

    return as_html(report)


FORMATS: dict[str, Callable[[Report], str]] = {
    "table": lambda report: as_text(report.suites),
    "summary": lambda report: lines_text(summary_lines(overviews(report))),
    "json": lambda report: as_json(report.suites),
    "csv": lambda report: as_csv(report.suites),
    "markdown": lambda report: as_markdown(report.suites),
    "latex": lambda report: as_latex(report.suites),
    "html": _as_html,
}
