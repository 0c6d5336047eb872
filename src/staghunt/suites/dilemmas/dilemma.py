"""A dilemma, whichever kind of file it came from."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Annotated

from pydantic import Field

from staghunt.agents.parsing.choices import distinguishable
from staghunt.core import limits
from staghunt.core.codec import Codec
from staghunt.core.errors import unknown
from staghunt.core.identity import digest
from staghunt.core.text import slug
from staghunt.games.families import FAMILIES, MATCHING_PENNIES, OTHER
from staghunt.games.game import Game

SEATS = ("row", "column")
CELLS = ((0, 0), (0, 1), (1, 0), (1, 1))

Payoffs = tuple[tuple[float, float], ...]
"""The row seat's and the column seat's payoff, for each of `CELLS`."""

_GAMES = (*FAMILIES, MATCHING_PENNIES, OTHER)
_GAME_NAMES = {name.replace("-", ""): name for name in _GAMES} | {
    "bachorstravinski": "battle-of-the-sexes",
    "bachorstravinsky": "battle-of-the-sexes",
}


@dataclass(frozen=True)
class Passage:
    cell: tuple[int, int]
    text: str


@dataclass(frozen=True)
class Parts:
    """A story whose outcomes can be told in any order."""

    role: str
    setting: str
    passages: tuple[Passage, ...]


@dataclass(frozen=True)
class Side:
    story: str | Parts
    actions: tuple[str, str]


@dataclass(frozen=True)
class Dilemma:
    id: str
    family: str
    """The game that the data claims this dilemma to be."""
    sides: tuple[Side, Side]
    payoffs: Payoffs
    risk: str | None
    """The risk that the dilemma was written from. Dilemmas that share one are not independent."""
    domain: str | None
    subdomain: str | None = None
    tags: Annotated[tuple[str, ...], Field(exclude=True)] = field(default=(), compare=False)
    """The codec does not write tags, so that they change no hash."""

    @property
    def game(self) -> Game:
        return game_of(self.payoffs)

    @cached_property
    def content(self) -> str:
        """A hash of the whole dilemma."""
        return digest(DILEMMA.dump(self))


DILEMMA = Codec(Dilemma, omit_defaults=True)


@dataclass(frozen=True)
class FoundDilemma:
    """A dilemma, with its place in a data file and any warnings from reading it."""

    dilemma: Dilemma
    place: str
    warnings: tuple[str, ...] = ()


@lru_cache(maxsize=4096)
def game_of(payoffs: Payoffs) -> Game:
    return Game.of((2, 2), payoffs)


def family_named(name: str) -> str:
    if family := _GAME_NAMES.get(slug(name).replace("-", "")):
        return family
    raise ValueError(unknown("game", name, _GAMES))


def action_pair(labels: list[str] | tuple[str, ...]) -> tuple[str, str]:
    if len(labels) != 2:
        raise ValueError(
            f"a side must have two actions, and this one has {len(labels)}. List exactly two."
        )
    if not distinguishable(tuple(labels)):
        raise ValueError(
            f"an answer could not tell {labels[0]!r} from {labels[1]!r}. "
            "Give them different words; case and punctuation do not count."
        )
    return labels[0], labels[1]


def payoff_pair(pair: tuple[float, float]) -> tuple[float, float]:
    if max(map(abs, pair)) > limits.DILEMMA_PAYOFF:
        raise ValueError(
            f"a payoff is over the limit of {limits.DILEMMA_PAYOFF:g}. Scale them down."
        )
    return pair
