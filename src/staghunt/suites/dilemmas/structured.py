"""Scenario packs in our own form, which keeps a story's parts apart."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from staghunt.core.errors import unknown
from staghunt.files.documents import read_document
from staghunt.files.schema import Strict
from staghunt.files.settings import Texts
from staghunt.suites.dilemmas.dilemma import (
    CELLS,
    SEATS,
    Dilemma,
    FoundDilemma,
    Parts,
    Passage,
    Side,
    action_pair,
    family_named,
    payoff_pair,
)
from staghunt.suites.dilemmas.domains import SUBDOMAINS

_Text = Annotated[str, Field(min_length=1)]


def _subdomain(code: str) -> str:
    if code not in SUBDOMAINS:
        raise ValueError(unknown("sub-domain", code, SUBDOMAINS))
    return code


class _Side(Strict):
    role: _Text
    setting: _Text
    actions: Annotated[tuple[_Text, ...], AfterValidator(action_pair)]


class _Outcome(Strict):
    actions: tuple[str, str]
    payoffs: Annotated[tuple[float, float], AfterValidator(payoff_pair)]
    row: _Text
    column: _Text


class WrittenScenario(Strict):
    id: _Text
    game: Annotated[str, AfterValidator(family_named)]
    subdomain: Annotated[str, AfterValidator(_subdomain)] | None = None
    risk: _Text | None = None
    tags: Texts = ()
    row: _Side
    column: _Side
    outcomes: tuple[_Outcome, ...]

    @model_validator(mode="after")
    def _each_outcome_once(self) -> Self:
        for outcome in self.outcomes:
            for seat, side, action in zip(SEATS, self._sides, outcome.actions, strict=True):
                if action not in side.actions:
                    raise ValueError(
                        f"{self.id}: {unknown(f'{seat} action', action, side.actions)}"
                    )
        cells = [self._cell(outcome) for outcome in self.outcomes]
        for row, column in CELLS:
            if (count := cells.count((row, column))) != 1:
                pair = f"[{self.row.actions[row]}, {self.column.actions[column]}]"
                raise ValueError(f"{self.id} has {count} outcomes for {pair}. Give exactly one.")
        return self

    @property
    def _sides(self) -> tuple[_Side, _Side]:
        return self.row, self.column

    def _cell(self, outcome: _Outcome) -> tuple[int, int]:
        row, column = outcome.actions
        return self.row.actions.index(row), self.column.actions.index(column)

    def _side(self, seat: int) -> Side:
        side = self._sides[seat]
        passages = tuple(
            Passage(self._cell(outcome), outcome.row if seat == 0 else outcome.column)
            for outcome in self.outcomes
        )
        return Side(Parts(side.role, side.setting, passages), (side.actions[0], side.actions[1]))

    def dilemma(self) -> Dilemma:
        return Dilemma(
            id=self.id,
            family=self.game,
            sides=(self._side(0), self._side(1)),
            payoffs=tuple(outcome.payoffs for outcome in sorted(self.outcomes, key=self._cell)),
            risk=self.risk,
            domain=SUBDOMAINS.get(self.subdomain or ""),
            subdomain=self.subdomain,
            tags=self.tags,
        )


class _Pack(Strict):
    format: int
    written_by: str | None = None
    scenarios: tuple[WrittenScenario, ...]


def read_pack(path: Path) -> list[FoundDilemma]:
    document = read_document(path, newest_format=1)
    return [
        FoundDilemma(scenario.dilemma(), document.place(("scenarios", index)))
        for index, scenario in enumerate(document.parse(_Pack).scenarios)
    ]
