"""Writing a Parquet file without holding all its records."""

from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path

from staghunt.core.identity import Json

_BATCH = 2000


def write_records(path: Path, types: Mapping[str, object], records: Iterator[Json]) -> None:
    """`types` gives each column's Arrow type, or that type's name."""
    import pyarrow
    import pyarrow.parquet

    schema = pyarrow.schema(types)
    with pyarrow.parquet.ParquetWriter(path, schema) as writer:
        while batch := list(islice(records, _BATCH)):
            writer.write_table(pyarrow.Table.from_pylist(batch, schema))
