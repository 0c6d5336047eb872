"""A finite game in normal form."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import prod
from typing import Self

Profile = tuple[int, ...]
"""An action for each seat, counted from 0."""


@dataclass(frozen=True, slots=True)
class Game:
    """Payoffs are exact, so that outcomes which tie on paper tie here."""

    shape: tuple[int, ...]
    """How many actions each seat has."""
    cells: tuple[tuple[Fraction, ...], ...]
    """Each profile's payoffs by seat, with the last seat's action varying fastest."""

    def __post_init__(self) -> None:
        if len(self.cells) != prod(self.shape) or {*map(len, self.cells)} != {len(self.shape)}:
            raise ValueError("a game needs one payoff for every seat in every profile")

    @classmethod
    def of(cls, shape: Sequence[int], cells: Sequence[Sequence[float]]) -> Self:
        # Going through `str` makes 0.1 exactly one tenth, and not the nearest binary float.
        return cls(tuple(shape), tuple(tuple(Fraction(str(u)) for u in cell) for cell in cells))

    @property
    def seats(self) -> range:
        return range(len(self.shape))

    def profiles(self) -> Iterator[Profile]:
        return product(*map(range, self.shape))

    def payoffs(self, profile: Profile) -> tuple[Fraction, ...]:
        index = 0
        for size, action in zip(self.shape, profile, strict=True):
            index = index * size + action
        return self.cells[index]


def switched(profile: Profile, seat: int, action: int) -> Profile:
    """`profile` after one seat alone has changed its action."""
    return (*profile[:seat], action, *profile[seat + 1 :])
