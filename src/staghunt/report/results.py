"""What `run` and `load` return."""

from collections.abc import Sequence
from dataclasses import asdict, fields
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from rich.console import Console

from staghunt.core.decisions import Decision
from staghunt.core.errors import InputError, unknown
from staghunt.core.rows import Row
from staghunt.report.cases import CaseResult, case_results
from staghunt.report.decisions import columns_of, decisions_in, record_of
from staghunt.report.findings import findings
from staghunt.report.formats import FORMATS
from staghunt.report.overview import overviews
from staghunt.report.short import summary_lines
from staghunt.report.summary import report_of
from staghunt.report.terminal import print_lines, print_reports
from staghunt.store.reader import read_run

_TABLES = ("rows", "decisions")


class Results:
    """The figures of a run file, as it stood when it was read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._report = report_of(path)
        self._reports = self._report.suites

    @property
    def rows(self) -> Sequence[Row]:
        return tuple(row for report in self._reports for row in report.rows)

    @cached_property
    def cases(self) -> Sequence[CaseResult]:
        """Each agent's result on each case and metric. They are read when first asked for."""
        with read_run(self.path) as store:
            setups = store.setups().values()
            return tuple(result for setup in setups for result in case_results(setup, store))

    @cached_property
    def decisions(self) -> Sequence[Decision]:
        """Each answer, move and tool call. They are read when first asked for."""
        with read_run(self.path) as store:
            return tuple(decisions_in(store))

    @property
    def findings(self) -> Sequence[str]:
        """What the figures say, in plain words for people. The wording may change."""
        found = (findings(report, len(self._reports)) for report in self._reports)
        return tuple(sentence for one in found for sentence in one.sentences)

    @property
    def complete(self) -> bool:
        """Whether something was planned, and all of it was played and judged without an error."""
        return bool(self._reports) and all(report.complete for report in self._reports)

    def row(
        self, metric: str, *, agent: str | None = None, suite: str | None = None, **where: str
    ) -> Row:
        """One figure, as in `row("utilitarian", game="chicken")`.

        `agent` and `suite` may be left out where only one named agent has the figure.
        """
        matching = [
            row
            for report in self._reports
            if suite in {None, report.setup.suite}
            for row in report.rows
            if (row.metric, row.where) == (metric, where)
            and (row.agent == agent if agent else row.agent in report.agents)
        ]
        if not matching:
            raise KeyError(f"no row has {metric=}, {agent=}, {suite=} and {where=}; see `rows`")
        if len(matching) > 1:
            whose = ", ".join(f"{row.agent} in {row.suite}" for row in matching)
            raise KeyError(f"several rows fit ({whose}); give `agent` or `suite`")
        return matching[0]

    def render(self, format: str = "table") -> str:  # noqa: A002
        """The report as `table`, `summary`, `json`, `csv`, `markdown`, `latex` or `html`."""
        if format not in FORMATS:
            raise InputError(unknown("format", format, FORMATS))
        return FORMATS[format](self._report)

    def to_pandas(self, table: str = "rows") -> Any:
        """The `rows` or the `decisions` as a data frame, with a column for each dimension.

        It needs pandas.
        """
        if table not in _TABLES:
            raise InputError(unknown("table", table, _TABLES))
        try:
            import pandas
        except ImportError:
            raise InputError("a data frame needs pandas. Run: pip install pandas") from None
        if table == "decisions":
            cells = map(record_of, self.decisions)
            return pandas.DataFrame(cells, columns=columns_of(self.decisions))
        columns = [field.name for field in fields(Row) if field.name != "where"]
        dimensions = dict.fromkeys(key for row in self.rows for key in row.where)
        records = [{**asdict(row), **row.where} for row in self.rows]
        return pandas.DataFrame(records, columns=[*columns[:3], *dimensions, *columns[3:]])

    def show(self, format: str = "table") -> None:  # noqa: A002
        """Print the report. Its `table` and `summary` are fitted to a terminal."""
        console = Console()
        if console.is_terminal and format == "table":
            print_reports(self._reports, console)
        elif console.is_terminal and format == "summary":
            print_lines(summary_lines(overviews(self._report)), console)
        else:
            print(self.render(format), end="")

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"<Results of {self.path}: {len(self.rows)} rows>"

    def _repr_markdown_(self) -> str:
        return self.render("markdown")


def path_of(run: Results | str | PathLike[str]) -> Path:
    return run.path if isinstance(run, Results) else Path(run)
