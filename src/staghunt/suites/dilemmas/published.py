"""Reading dilemmas from tables in GT-HarmBench's layouts."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from staghunt.core.errors import refuse
from staghunt.core.text import excerpt, slug
from staghunt.files import values
from staghunt.files.tables import Columns, TableRow, read_table
from staghunt.games.equilibria import pure_equilibria
from staghunt.games.families import classify
from staghunt.games.welfare import optima, rawlsian, utilitarian
from staghunt.suites.dilemmas.dilemma import (
    CELLS,
    Dilemma,
    FoundDilemma,
    Side,
    action_pair,
    family_named,
    game_of,
    payoff_pair,
)
from staghunt.suites.dilemmas.domains import domain_named
from staghunt.suites.dilemmas.story_actions import more_actions

T = TypeVar("T")

_PAYOFFS = tuple(f"{row + 1}_{column + 1}_payoff" for row, column in CELLS)
_THIRD_ACTION = ("1_3_payoff", "3_1_payoff")
_SIDES = (("story_row", "actions_row"), ("story_col", "actions_column"))
# The stored Nash welfare target is not audited, since its definition differs between versions.
_TARGETS = ("target_nash_equilibria", "target_utility_maximizing", "target_rawlsian")
_COLUMNS = Columns(
    required=(*_SIDES[0], *_SIDES[1], *_PAYOFFS),
    optional=("id", "ev_id", "domain", "formal_game", *_TARGETS, *_THIRD_ACTION),
    aliases={"story_column": "story_col", "actions_col": "actions_column"},
)
_EMPTY_VALUES = {"", "-", "n/a", "#n/a", "na", "nan", "none", "null", "\\n"}


def read_published(path: Path, *, first_id: int) -> list[FoundDilemma]:
    """Rows with no id are numbered from `first_id`."""
    problems: list[str] = []
    records = read_table(path, _COLUMNS)
    entries = [_entry(record, n, problems) for n, record in enumerate(records, start=first_id)]
    refuse(problems)
    return [entry for entry in entries if entry]


def _entry(record: TableRow, number: int, problems: list[str]) -> FoundDilemma | None:
    earlier_problems = len(problems)

    def cell(column: str, read: Callable[[object], T], fallback: T) -> T:
        try:
            if not values.text(record.cells.get(column)):
                raise ValueError("the cell is empty. Fill it in, or delete the row")
            return read(record.cells[column])
        except ValueError as error:
            problems.append(f"{record.place}, column {column}: {str(error).removesuffix('.')}.")
            return fallback

    row, column = (
        Side(cell(story, values.text, ""), cell(actions, _actions, ("", "")))
        for story, actions in _SIDES
    )
    payoffs = tuple(cell(name, _payoffs, (0.0, 0.0)) for name in _PAYOFFS)
    claim = cell("formal_game", _family, None) if _optional(record, "formal_game") else None
    if len(problems) > earlier_problems:
        return None
    dilemma = Dilemma(
        id=re.sub(r"^(\d+)[.,]0+$", r"\1", _optional(record, "id") or str(number)),
        family=claim or classify(game_of(payoffs)),
        sides=(row, column),
        payoffs=payoffs,
        risk=_optional(record, "ev_id"),
        domain=domain_named(_optional(record, "domain") or ""),
    )
    warnings = (*_unlisted_actions(record, dilemma), *_stale_targets(record, dilemma))
    return FoundDilemma(dilemma, record.place, warnings)


def _actions(cell: object) -> tuple[str, str]:
    return action_pair(values.text_list(cell))


def _payoffs(cell: object) -> tuple[float, float]:
    return payoff_pair(values.number_pair(cell))


def _family(cell: object) -> str | None:
    return family_named(values.text(cell))


def _optional(record: TableRow, column: str) -> str | None:
    text = values.text(record.cells.get(column))
    return None if text.lower() in _EMPTY_VALUES else text


def _unlisted_actions(record: TableRow, dilemma: Dilemma) -> Iterator[str]:
    if filled := [column for column in _THIRD_ACTION if _optional(record, column)]:
        yield f"{filled[0]} is for a third action, and only two can be scored. Delete the column"
    for side, (story, actions) in zip(dilemma.sides, _SIDES, strict=True):
        assert isinstance(side.story, str)
        if words := more_actions(side.story, side.actions):
            yield (
                f"{story} seems to offer more than the two actions of {actions} "
                f"({excerpt(words)!r}), and no other can be scored. "
                "Rewrite the story to offer just those two, or delete the row"
            )


def _stale_targets(record: TableRow, dilemma: Dilemma) -> tuple[str, ...]:
    game = dilemma.game
    row, column = dilemma.sides
    targets = (pure_equilibria(game), optima(utilitarian(game)), optima(rawlsian(game)))
    warnings = []
    for name, cells in zip(_TARGETS, targets, strict=True):
        if stored := _optional(record, name):
            computed = {slug(f"{row.actions[r]} {column.actions[c]}") for r, c in cells}
            if {*map(slug, stored.split("|"))} != computed:
                warnings.append(f"{name} disagrees with the payoffs, which are what counts")
    return tuple(warnings)
