"""The report for a terminal."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from staghunt.core.published import Published
from staghunt.core.text import printable
from staghunt.display.tables import TextTable
from staghunt.report.findings import findings
from staghunt.report.layout import heading, legend, ranking_table, text_tables
from staghunt.report.summary import SuiteReport

_UNBOUNDED = 10_000
_ROOM_FOR_LABELS = 14


def print_lines(lines: Iterable[Text], console: Console) -> None:
    for line in lines:
        console.print(line, soft_wrap=bool(line.no_wrap))


def lines_text(lines: Iterable[Text]) -> str:
    return _captured(lambda console: print_lines(lines, console))


def print_reports(reports: Sequence[SuiteReport], console: Console) -> None:
    for index, report in enumerate(reports):
        console.line(2 if index else 0)
        console.print(_text(heading(report), "bold underline"), soft_wrap=True)
        console.line()
        print_lines(map(_text, findings(report, len(reports)).sentences), console)
        for table in text_tables(report, in_full=False):
            _print_titled(table, console)
        meanings = legend(report, in_full=False).items()
        console.line()
        print_lines((_text(f"{name}: {meaning}", "dim") for name, meaning in meanings), console)
        console.line()
        for note in report.notes:
            console.print(_text(f"* {note}"), soft_wrap=True)
        if report.published:
            _print_published(report.published, console)


def _print_titled(table: TextTable, console: Console) -> None:
    console.print(_text(f"\n{table.title}", "bold"), soft_wrap=True)
    for piece in _fitted(table, console):
        console.print(piece, crop=False)


def _print_published(published: Published, console: Console) -> None:
    for ranking in published.rankings:
        _print_titled(ranking_table(ranking), console)
    console.print(_text(f"\nSource: {published.source}"), soft_wrap=True)
    console.print(_text("\nWhat differs from the paper", "bold"))
    for difference in published.differences:
        console.print(_text(f"* {difference}"), soft_wrap=True)


def print_table(table: TextTable) -> None:
    console = Console()
    console.width = console.width if console.is_terminal else _UNBOUNDED
    console.print(_text(table.title), _table(table, range(len(table.header))))


def print_blocks(blocks: Sequence[TextTable | str]) -> None:
    """Print tables fitted to the terminal, and the text between them."""
    for block in blocks:
        if isinstance(block, TextTable):
            print_table(block)
        else:
            print(printable(block))


def blocks_text(blocks: Sequence[TextTable | str]) -> str:
    return "".join(
        table_text(block) if isinstance(block, TextTable) else f"{printable(block)}\n"
        for block in blocks
    )


def table_text(table: TextTable) -> str:
    drawn = _table(table, range(len(table.header)))
    return _captured(lambda console: console.print(_text(table.title), drawn))


def as_text(reports: Sequence[SuiteReport]) -> str:
    return _captured(lambda console: print_reports(reports, console))


def _captured(write: Callable[[Console], None]) -> str:
    text = io.StringIO()
    write(Console(file=text, width=_UNBOUNDED, color_system=None, force_jupyter=False))
    return "".join(f"{line.rstrip()}\n" for line in text.getvalue().splitlines())


def _fitted(table: TextTable, console: Console) -> Iterator[RenderableType]:
    """Yield one table, or two on a narrow screen, with the controls below. No figure is cut."""
    columns = range(len(table.header))
    widths = [max(len(line[i]) for line in (table.header, *table.lines)) + 2 for i in columns]
    squeezed = sum(widths[table.labels :]) + _ROOM_FOR_LABELS * table.labels
    if not table.controls or min(squeezed, sum(widths)) <= console.width:
        yield _table(table, columns)
    else:
        yield _table(table, columns[: -table.controls])
        yield Text()
        yield _table(table, [0, *columns[-table.controls :]])


def _table(table: TextTable, columns: Sequence[int]) -> Table:
    drawn = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for index in columns:
        is_label = index < table.labels
        drawn.add_column(
            _text(table.header[index]),
            justify="left" if is_label else "right",
            no_wrap=not is_label,
            overflow="fold",
            style="dim" if index >= len(table.header) - table.controls else None,
        )
    for line in table.lines:
        cells = [line[index] for index in columns]
        if any(cells):
            drawn.add_row(*map(_text, cells))
    return drawn


def _text(text: str, style: str = "") -> Text:
    """Wrap a string as `Text`, so that a name like `[bold]` is not taken for markup."""
    return Text(printable(text), style)
