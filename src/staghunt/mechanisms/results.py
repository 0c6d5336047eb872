"""What each player got from a match."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import prod

from staghunt.games.game import Profile
from staghunt.mechanisms.description import SocialDilemma
from staghunt.mechanisms.match import Match, Round
from staghunt.mechanisms.mechanism import Mechanism


@dataclass(frozen=True, slots=True)
class Chance:
    """One way that a round could have gone."""

    weight: float
    actions: Profile | None
    points: tuple[float, ...]


def chances(
    mechanism: Mechanism, stakes: SocialDilemma, match: Match, one: Round, *, expected: bool
) -> Iterator[Chance]:
    """With `expected`, every draw of a one-shot match. Otherwise, the one that happened."""
    if expected and one.mixes and len(mechanism.weights) == 1:
        for draws in product(*([(a, p) for a, p in enumerate(mix) if p] for mix in one.mixes)):
            actions, points = mechanism.outcome(stakes, match, tuple(a for a, _ in draws))
            yield Chance(prod(p for _, p in draws), actions, tuple(map(float, points)))
    elif one.points is not None:
        yield Chance(1.0, one.actions, one.points)
