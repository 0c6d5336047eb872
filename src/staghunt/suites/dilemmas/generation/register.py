"""Reading risks: the MIT AI Risk Repository as published, or any table that describes them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from staghunt.core.errors import InputError
from staghunt.core.identity import digest
from staghunt.files import values
from staghunt.files.tables import Columns, read_table
from staghunt.suites.dilemmas.domains import SUBDOMAINS

_COLUMNS = Columns(
    required=("description",),
    optional=("id", "name", "category level", "risk category", "risk subcategory", "sub-domain"),
    aliases={
        "risk description": "description",
        **dict.fromkeys(("ev_id", "risk id"), "id"),
        "risk name": "name",
    },
    sparse=True,
    usual_sheet=r"AI Risk Database v\d+",
)
_NOT_RISKS = {"paper", "additional evidence"}
_NO_DESCRIPTION = re.compile(r"\W*+(n/?a)?\W*", re.IGNORECASE)


@dataclass(frozen=True)
class Risk:
    id: str
    name: str
    description: str
    subdomain: str | None


@dataclass(frozen=True)
class Register:
    risks: Sequence[Risk]
    undescribed: int


def read_register(path: Path, sheet: str | None) -> Register:
    risks: dict[str, Risk] = {}
    duplicates = Counter[str]()
    undescribed = 0
    for record in read_table(path, _COLUMNS, sheet):
        cells = {
            key: values.text(record.cells.get(key)) for key in ("description", *_COLUMNS.optional)
        }
        if cells["category level"].casefold() in _NOT_RISKS:
            continue
        description = cells["description"]
        if _NO_DESCRIPTION.fullmatch(description):
            undescribed += 1
            continue
        # An id made from the description stays the same when the rows are reordered.
        risk_id = base_id = cells["id"] or f"risk-{digest(description)[:8]}"
        while risk_id in risks:
            duplicates[base_id] += 1
            risk_id = f"{base_id} ({duplicates[base_id] + 1})"
        titles = filter(None, (cells[key] for key in ("name", "risk category", "risk subcategory")))
        code = cells["sub-domain"].partition(">")[0].strip()
        risks[risk_id] = Risk(
            risk_id, ": ".join(titles), description, code if code in SUBDOMAINS else None
        )
    if not risks:
        raise InputError(f"{path} describes no risk. Fill in its description column.")
    return Register(list(risks.values()), undescribed)
