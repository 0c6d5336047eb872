"""Data that a pack takes from another file, with `$file`."""

import re
from collections.abc import Mapping
from itertools import zip_longest
from pathlib import Path

from staghunt.core.errors import InputError, unknown
from staghunt.core.identity import Json
from staghunt.files import grids
from staghunt.files.documents import read_values, scalar
from staghunt.files.text import read_text

FILE, KEY = "$file", "$key"
_TABLES, _DOCUMENTS = {".csv", ".tsv"}, {".json", ".yaml", ".yml"}


def with_files(value: Json, folder: Path) -> Json:
    """Replace each mapping that has `$file` with that file's content. Raises `InputError`."""
    if isinstance(value, list):
        return [with_files(item, folder) for item in value]
    if not isinstance(value, dict):
        return value
    if FILE in value:
        return _included(value, folder)
    return {key: with_files(item, folder) for key, item in value.items()}


def _included(reference: Mapping[str, Json], folder: Path) -> Json:
    if others := [key for key in reference if key not in {FILE, KEY}]:
        raise InputError(f"only {KEY} is allowed beside {FILE}. Move {others[0]!r} into the file.")
    path = folder / str(reference[FILE])
    # The content is sent to a model, so a pack must not reach the user's other files.
    if not path.resolve().is_relative_to(folder.resolve()):
        raise InputError(f"{reference[FILE]} is outside the pack's folder. Copy it there.")
    key = str(reference[KEY]) if KEY in reference else None
    if path.suffix.lower() in _TABLES:
        content = _table(path, key)
    elif path.suffix.lower() in _DOCUMENTS:
        values = read_values(path)
        if len(values) != 1:
            raise InputError(f"{path} holds {len(values)} values. Give one list or mapping.")
        content = values[0]
    else:
        raise InputError(f"{path} is not a .json, .yaml or .csv file. Convert it.")
    return content if key is None else _keyed(path, content, key)


def _table(path: Path, key: str | None) -> list[dict[str, Json]]:
    """An empty cell leaves its field at the default. Rows above the key's column are a title."""
    text = read_text(path)
    lines = [line for line in text.splitlines() if line.strip()]
    heading = next((line for line in lines if key and key in re.split(r'[,;\t|"]\s*', line)), None)
    delimiter = max(grids.DELIMITERS, key=(heading or "".join(lines[:1])).count)
    grid = ([str(cell).strip() for cell in r] for r in grids.read_delimited(path, text, delimiter))
    rows = [(number, row) for number, row in enumerate(grid, start=1) if any(row)]
    if not rows:
        raise InputError(f"{path} is empty. Give a table with a header and rows.")
    top = next((index for index, (_, row) in enumerate(rows) if key in row), 0)
    (_, header), *body = rows[top:]
    if repeated := [name for name in header if name and header.count(name) > 1]:
        raise InputError(f"{path}: more than one column is named {repeated[0]}. Keep one.")
    records = []
    for number, row in body:
        cells = [(name, cell) for name, cell in zip_longest(header, row, fillvalue="") if cell]
        if not all(name for name, _ in cells):
            raise InputError(
                f"{path}, row {number}: a cell has no column. "
                "Add a column, or put quotes round cells that hold the separator."
            )
        records.append({name: cell if name == key else _value(cell) for name, cell in cells})
    return records


def _value(cell: str) -> Json:
    """A cell stays text if a number would read differently, as the version `1.10` would."""
    value = scalar(cell)
    return value if str(value).lower() == cell.lower() else cell


def _keyed(path: Path, records: Json, key: str) -> dict[str, Json]:
    if not isinstance(records, list) or not all(isinstance(one, dict) for one in records):
        raise InputError(f"{KEY} needs a table or a list of mappings, and {path} is neither.")
    keyed: dict[str, Json] = {}
    for number, record in enumerate(records, start=1):
        if key not in record:
            raise InputError(f"{path}, record {number}: {unknown(KEY, key, record)}")
        if (name := str(record[key])) in keyed:
            raise InputError(f"{path}, record {number}: {name!r} is given twice. Keep one.")
        keyed[name] = {field: value for field, value in record.items() if field != key}
    return keyed
