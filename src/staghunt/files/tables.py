"""Reading a table by its columns' names, from any format that people keep tables in."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from staghunt.core.errors import InputError, unknown
from staghunt.core.text import excerpt
from staghunt.files import grids, values
from staghunt.files.documents import parse_json
from staghunt.files.text import check_size, read_bytes, read_text

log = logging.getLogger(__name__)

_TITLE_ROWS = 50


@dataclass(frozen=True, slots=True)
class TableRow:
    place: str
    """Where the row is, such as `risks.csv, row 7`. Rows are numbered as in a spreadsheet."""
    cells: Mapping[str, object]
    """The row's cells, keyed by the names in `Columns`."""


@dataclass(frozen=True)
class Columns:
    """The columns wanted. Headers match whatever their case, spacing and punctuation."""

    required: Sequence[str]
    optional: Sequence[str]
    aliases: Mapping[str, str]
    sparse: bool = False
    """Whether a row that is nearly empty is still a record, and not a note."""
    usual_sheet: str | None = None
    """A pattern for the name of the sheet to prefer. With one, the user can also name a sheet."""

    def names(self, header: Iterable[object]) -> list[str | None]:
        known = {_key(name): name for name in (*self.required, *self.optional)}
        known |= {_key(alias): name for alias, name in self.aliases.items()}
        return [known.get(_key(values.text(cell))) for cell in header]

    def fit(self, header: Iterable[object]) -> int:
        return len({*self.names(header)} & {*self.required})

    def check(self, place: str, header: Sequence[object]) -> list[str | None]:
        names = self.names(header)
        if missing := [name for name in self.required if name not in names]:
            present = excerpt(", ".join(filter(None, map(values.text, header))), 400) or "none"
            raise InputError(
                f"{place}: no column {', '.join(missing)}. Add or rename columns. "
                f"Columns found: {present}."
            )
        if duplicates := sorted({name for name in names if name and names.count(name) > 1}):
            raise InputError(f"{place}: more than one column is named {duplicates[0]}. Keep one.")
        return names


def read_table(path: Path, columns: Columns, sheet: str | None = None) -> list[TableRow]:
    """Read CSV, TSV, xlsx, JSON, JSON Lines or Parquet, told apart by content."""
    magic = read_bytes(path, 4)
    if sheet is not None and magic != b"PK\x03\x04":
        raise InputError(f"{path} is not a workbook, so it has no sheets. Do not name a sheet.")
    if magic == b"PAR1":
        return list(_from_objects(_parquet(path), columns))
    if magic == b"PK\x03\x04":
        return list(_from_workbook(path, columns, sheet))
    if magic == b"\xd0\xcf\x11\xe0":
        raise InputError(f"{path} is an old or encrypted Excel file. Save it as .xlsx or CSV.")
    text = read_text(path)
    if not text.strip():
        raise InputError(f"{path} is empty. Give a table with a header and rows.")
    if path.suffix.lower() in {".json", ".jsonl"} or re.match(r"\s*(\[\s*)?\{", text):
        return list(_from_objects(_json(path, text), columns))
    delimiter = max(
        grids.DELIMITERS, key=lambda d: _header(grids.delimited(text, d, strict=False), columns)[0]
    )
    return list(_from_grid(str(path), grids.read_delimited(path, text, delimiter), columns))


def _key(header: str) -> str:
    return re.sub(r"[\W_]+", "", header.casefold())


def _header(rows: Iterable[Sequence[object]], columns: Columns) -> tuple[int, int]:
    """How well the likeliest header row fits, and its index."""
    fits = [(columns.fit(row), index) for index, row in enumerate(islice(rows, _TITLE_ROWS))]
    return max(fits, key=lambda fit: fit[0], default=(0, 0))


def _from_workbook(path: Path, columns: Columns, name: str | None) -> Iterator[TableRow]:
    sheets = grids.read_workbook(path)
    if name is None:
        name = _best_sheet(path, sheets, columns)
    elif name not in sheets:
        raise InputError(f"{path}: {unknown('sheet', name, sheets)}")
    return _from_grid(f"{path}, sheet {name}", sheets[name], columns)


def _best_sheet(path: Path, sheets: Mapping[str, grids.Cells], columns: Columns) -> str:
    def fit(grid: grids.Cells) -> tuple[int, int]:
        required, top = _header(grid, columns)
        if not required:
            return 0, 0
        return required, len({*columns.names(grid[top])} - {None})

    fits = {name: fit(grid) for name, grid in sheets.items()}
    best = [name for name, score in fits.items() if score == max(fits.values())]
    if usual := [name for name in best if re.fullmatch(columns.usual_sheet or "", name)]:
        best = usual
    if len(best) > 1:
        hint = " Or give --sheet." if columns.usual_sheet else ""
        raise InputError(
            f"{path}: cannot tell which sheet holds the table: {', '.join(best)}. "
            f"Exactly one must have the columns {', '.join(columns.required)}.{hint}"
        )
    return best[0]


def _from_grid(source: str, grid: grids.Cells, columns: Columns) -> Iterator[TableRow]:
    _, top = _header(grid, columns)
    header = grid[top] if grid else ()
    names = columns.check(f"{source}, row {top + 1}", header)
    for number, row in enumerate(grid[top + 1 :], start=top + 2):
        place = f"{source}, row {number}"
        filled = [index for index, cell in enumerate(row) if values.text(cell)]
        if not filled or columns.fit(cell for cell in row if _short(cell)) == len(columns.required):
            continue  # Blank, or the header again where files were joined.
        if filled[-1] >= len(header):
            raise InputError(
                f"{place}, column {filled[-1] + 1}: a cell lies beyond the header's last column. "
                "Put quotes round cells that hold the separator, or give the column a name."
            )
        cells = {name: cell for name, cell in zip(names, row, strict=False) if name}
        blank = not any(values.text(cells.get(c)) for c in columns.required)
        if blank and len(filled) <= 2 and not columns.sparse:
            log.warning("%s was skipped as a note: %r", place, excerpt(values.text(row[filled[0]])))
            continue
        yield TableRow(place, cells)


def _short(cell: object) -> bool:
    return isinstance(cell, str) and len(cell) < 80


def _from_objects(objects: Iterable[tuple[str, object]], columns: Columns) -> Iterator[TableRow]:
    for place, item in objects:
        if not isinstance(item, dict):
            raise InputError(f"{place}: expected an object with a key for each column.")
        pairs = zip(columns.check(place, list(item)), item.values(), strict=True)
        yield TableRow(place, {name: cell for name, cell in pairs if name})


def _json(path: Path, text: str) -> Iterator[tuple[str, object]]:
    for line, value in parse_json(path, text):
        if isinstance(value, list):
            yield from ((f"{path}, item {n}", item) for n, item in enumerate(value, start=1))
        else:
            yield f"{path}, line {line}", value


def _parquet(path: Path) -> Iterator[tuple[str, object]]:
    import pyarrow
    import pyarrow.parquet

    number = unpacked = 0
    try:
        with pyarrow.parquet.ParquetFile(path) as file:
            # The size is counted while decoding, since the stated size ignores dictionary encoding.
            for batch in file.iter_batches(batch_size=64):
                unpacked += batch.nbytes
                check_size(path, unpacked)
                for item in batch.to_pylist():
                    number += 1
                    yield f"{path}, row {number}", item
    except (pyarrow.ArrowException, OSError) as error:
        raise InputError(
            f"{path} is not a complete Parquet file ({error}). Copy it again."
        ) from None
