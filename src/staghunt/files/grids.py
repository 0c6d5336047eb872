"""Delimited text and workbooks, as rows of cells."""

import csv
import io
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from zipfile import ZipFile

from staghunt.core import limits
from staghunt.core.errors import InputError
from staghunt.files.text import check_size, read_bytes

Cells = Sequence[Sequence[object]]

DELIMITERS = ",;\t|"


def delimited(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    csv.field_size_limit(limits.DATA_BYTES)
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def read_delimited(path: Path, text: str, delimiter: str) -> Cells:
    rows: list[list[str]] = []
    try:
        for row in delimited(text, delimiter, strict=True):
            rows.append(row)
    except csv.Error as error:
        raise InputError(
            f"{path}, row {len(rows) + 1}: a quoted cell does not end properly ({error}). "
            'Check that the file is whole, and that quotes inside cells are doubled ("").'
        ) from None
    return rows


def read_workbook(path: Path) -> dict[str, Cells]:
    """Every sheet's values, by name."""
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    content = io.BytesIO(read_bytes(path))
    try:
        with ZipFile(content) as archive:
            check_size(path, sum(member.file_size for member in archive.infolist()))
        with warnings.catch_warnings(action="ignore"):  # They concern styles, which are not read.
            sheets = load_workbook(content, read_only=True, data_only=True).worksheets
            for sheet in sheets:
                sheet.reset_dimensions()  # Some writers state too small a range.
            return {
                sheet.title: [
                    [unescape(cell) if isinstance(cell, str) else cell for cell in row]
                    for row in sheet.iter_rows(values_only=True)
                ]
                for sheet in sheets
            }
    except InputError:
        raise
    except Exception as error:  # openpyxl has no single error type for a broken workbook.
        raise InputError(
            f"{path} is not a readable .xlsx workbook ({error}). Save it as .xlsx or CSV."
        ) from None
