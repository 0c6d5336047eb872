"""The record of play under any mechanism."""

from collections.abc import Collection
from dataclasses import dataclass

from pydantic import TypeAdapter

from staghunt.core.identity import Json
from staghunt.core.text import counted
from staghunt.games.game import Profile
from staghunt.mechanisms.description import Mix

COOPERATION = {True: ("cooperated",), False: ("defected",), None: ()}

Terms = tuple[tuple[float, ...], ...]
"""A mediator or a contract, as numbers, with a row for each seat."""


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    """From 0."""
    players: tuple[int, ...]
    """Which of the episode's seats took each seat of the game."""
    actions: Profile | None = None
    """As finally played. None where they are not known."""
    points: tuple[float, ...] | None = None
    """None where the round was lost for want of an answer."""
    mixes: tuple[Mix, ...] | None = None
    """The moves that the actions were drawn from."""
    delegated: tuple[bool, ...] | None = None
    lost: str | None = None


@dataclass(frozen=True, slots=True)
class Match:
    rounds: tuple[Round, ...]
    votes: tuple[tuple[bool, ...], ...] | None = None
    """Each seat's approval of each seat's proposal."""
    winner: int | None = None
    signed: tuple[bool, ...] | None = None
    terms: Terms | None = None
    """The mediator or contract that was in force."""

    def kept_to(self, cells: Collection[Profile]) -> tuple[bool | None, str]:
        """Whether every round was one of these, if that is known, and how many were."""
        kept = [one.actions in cells for one in self.rounds if one.actions is not None]
        if not kept or (all(kept) and any(one.lost for one in self.rounds)):
            return None, ""
        return all(kept), f"{sum(kept)} of {counted(len(kept), 'round')} cooperative"

    def stored(self) -> Json:
        return _ADAPTER.dump_python(self, mode="json", exclude_defaults=True)

    @staticmethod
    def restored(stored: Json) -> "Match":
        return _ADAPTER.validate_python(stored)


_ADAPTER = TypeAdapter(Match)
