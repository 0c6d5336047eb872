"""Tables for a paper, in the three benchmarks' own layouts."""

import re
from collections.abc import Iterator, Sequence

from staghunt.core.rows import Row
from staghunt.core.text import printable
from staghunt.display.tables import PaperTable
from staghunt.report.layout import heading
from staghunt.report.summary import SuiteReport

_WORDS = {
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
    caption = (
        f"{table.caption}{' (%)' * table.percent}; {heading(report)}. The small figures bound the "
        "95% interval. The counts are those of the widest slice in the line."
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
    value, low, high = (
        end is not None and f"{end * (100 if table.percent else 1):z.{table.digits}f}"
        for end in (row.value, row.low, row.high)
    )
    return f"${value}_{{{low}}}^{{{high}}}$" if low else f"${value}$"


def _escaped(text: str) -> str:
    """A bracket or a star that starts a line would be read as part of the line break before it."""

    def spelt(match: re.Match[str]) -> str:
        sign = match[0]
        if sign in _WORDS:
            return f"\\{_WORDS[sign]}{{}}"
        return f"{{{sign}}}" if sign in "[]*" else f"\\{sign}"

    return re.sub(r"[\\~^<>|&%$#_{}\[\]*]", spelt, " ".join(printable(text).split()))
