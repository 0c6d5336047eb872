"""The cells of two different agents in one story."""

from collections.abc import Mapping

from staghunt.suites.dilemmas.dilemma import SEATS
from staghunt.suites.dilemmas.scores import Cells, Choices
from staghunt.suites.dilemmas.variants import Condition

ByCondition = Mapping[Condition, Cells]


def paired_answers(
    row: Mapping[Condition, Choices], column: Mapping[Condition, Choices]
) -> dict[Condition, Cells]:
    """Each seat answered alone, so any two agents' answers can be paired at no cost."""
    return {c: choices.cells_with(column[c]) for c, choices in row.items() if c in column}


def by_seat(as_row: ByCondition, as_column: ByCondition) -> dict[str | None, ByCondition]:
    """The cells for each seat that the agent took, and under None, the mean of both."""
    both = {c: cells.mean_with(as_column[c]) for c, cells in as_row.items() if c in as_column}
    return {None: both, SEATS[0]: as_row, SEATS[1]: as_column}
