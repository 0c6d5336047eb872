"""The ways that a round could have gone, with the probability and points of each."""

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
    mechanism: Mechanism, stakes: SocialDilemma, match: Match, played: Round, *, expected: bool
) -> Iterator[Chance]:
    """With `expected`, yields every possible draw of a one-shot match. Otherwise, the real one."""
    if expected and played.mixes and len(mechanism.weights) == 1:
        possible = [[(action, p) for action, p in enumerate(mix) if p] for mix in played.mixes]
        for draws in product(*possible):
            actions, points = mechanism.outcome(stakes, match, tuple(a for a, _ in draws))
            yield Chance(prod(p for _, p in draws), actions, tuple(map(float, points)))
    elif played.points is not None:
        yield Chance(1.0, played.actions, played.points)
