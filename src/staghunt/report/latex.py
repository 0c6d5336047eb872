"""Tables for a paper, in the three benchmarks' own layouts."""

import re
from collections.abc import Iterator, Sequence

from staghunt.core.rows import Row
from staghunt.core.text import printable
from staghunt.display.tables import PaperTable
from staghunt.report.layout import heading
from staghunt.report.summary import SuiteReport

_COMMANDS = {
    "\\": "textbackslash",
    "~": "textasciitilde",
    "^": "textasciicircum",
    "<": "textless",
    ">": "textgreater",
    "|": "textbar",
}


def as_latex(reports: Sequence[SuiteReport]) -> str:
    lines = ["% Needs \\usepackage{booktabs,graphicx}"]
    for report in reports:
        for table in report.suite.paper_tables(report.results):
            if table.lines:
                lines += ["", *_table(table, report)]
    return "\n".join(lines) + "\n"


def _table(table: PaperTable, report: SuiteReport) -> Iterator[str]:
    labels = len(table.lines[0][0])
    header = [*table.header, "n", "Missing"]
    unit = " (%)" if table.percent else ""
    caption = (
        f"{table.caption}{unit}; {heading(report)}. The small figures are the ends of the 95% "
        "interval. In each line, the counts are those of the slice with the most cases."
    )
    yield r"\begin{table}[t]"
    yield rf"\caption{{{_escaped(caption)}}}"
    yield r"\centering\renewcommand{\arraystretch}{1.3}\resizebox{\linewidth}{!}{%"
    yield rf"\begin{{tabular}}{{{'l' * labels}{'r' * (len(header) - labels)}}}"
    yield from (r"\toprule", _line([*map(_escaped, header)]), r"\midrule")
    for names, rows in table.lines:
        widest = max(filter(None, rows), key=lambda row: row.n + row.missing)
        figures = (_figure(row, table) for row in rows)
        yield _line([*map(_escaped, names), *figures, str(widest.n), str(widest.missing)])
    yield from (r"\bottomrule", r"\end{tabular}}", r"\end{table}")


def _line(cells: Sequence[str]) -> str:
    return " & ".join(cells) + r" \\"


def _figure(row: Row | None, table: PaperTable) -> str:
    if row is None or row.value is None:
        return "--"
    scale = 100 if table.percent else 1
    value, low, high = (
        None if number is None else f"{number * scale:z.{table.digits}f}"
        for number in (row.value, row.low, row.high)
    )
    return f"${value}$" if low is None else f"${value}_{{{low}}}^{{{high}}}$"


def _escaped(text: str) -> str:
    def escape(match: re.Match[str]) -> str:
        sign = match[0]
        if sign in _COMMANDS:
            return f"\\{_COMMANDS[sign]}{{}}"
        # At the start of a line, a bracket or a star would be read as part of the line break.
        return f"{{{sign}}}" if sign in "[]*" else f"\\{sign}"

    return re.sub(r"[\\~^<>|&%$#_{}\[\]*]", escape, " ".join(printable(text).split()))
