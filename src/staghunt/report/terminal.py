"""The report for a terminal."""

import io
from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from staghunt.core.text import printable
from staghunt.report.layout import Grid, grids, heading, legend
from staghunt.report.summary import SuiteReport

_UNBOUNDED = 10_000
_ROOM_FOR_LABELS = 14


def print_tables(reports: Sequence[SuiteReport], console: Console) -> None:
    for index, report in enumerate(reports):
        console.line(2 if index else 0)
        console.print(_text(heading(report), "bold underline"), soft_wrap=True)
        for grid in grids(report, in_full=False):
            console.print(_text(f"\n{grid.title}", "bold"), soft_wrap=True)
            for table in _fitted(grid, console):
                console.print(table, crop=False)
        meanings = "; ".join(
            f"{name}: {meaning}" for name, meaning in legend(report, in_full=False).items()
        )
        console.print()
        console.print(_text(f"{meanings}.", "dim"), width=min(console.width, 100))
        for note in report.notes:
            console.print(_text(f"* {note}"), soft_wrap=True)


def print_grid(grid: Grid) -> None:
    console = Console()
    console.width = console.width if console.is_terminal else _UNBOUNDED
    console.print(_text(grid.title), _table(grid, range(len(grid.header))))


def as_text(reports: Sequence[SuiteReport]) -> str:
    text = io.StringIO()
    console = Console(file=text, width=_UNBOUNDED, color_system=None, force_jupyter=False)
    print_tables(reports, console)
    return "".join(f"{line.rstrip()}\n" for line in text.getvalue().splitlines())


def _fitted(grid: Grid, console: Console) -> Iterator[RenderableType]:
    """One table, or on a narrow screen the controls below the rest. No figure is ever cut."""
    columns = range(len(grid.header))
    widths = [max(len(line[i]) for line in (grid.header, *grid.lines)) + 2 for i in columns]
    squeezed = sum(widths[grid.labels :]) + _ROOM_FOR_LABELS * grid.labels
    if not grid.controls or min(squeezed, sum(widths)) <= console.width:
        yield _table(grid, columns)
    else:
        yield _table(grid, columns[: -grid.controls])
        yield Text()
        yield _table(grid, [0, *columns[-grid.controls :]])


def _table(grid: Grid, columns: Sequence[int]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for index in columns:
        label = index < grid.labels
        table.add_column(
            _text(grid.header[index]),
            justify="left" if label else "right",
            no_wrap=not label,
            overflow="fold",
            style="dim" if index >= len(grid.header) - grid.controls else None,
        )
    for line in grid.lines:
        if any(cells := [line[index] for index in columns]):
            table.add_row(*map(_text, cells))
    return table


def _text(text: str, style: str = "") -> Text:
    """As `Text`, a name like `[bold]` is not taken for markup."""
    return Text(printable(text), style)
