"""The record of play under any mechanism."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from staghunt.core.codec import Codec
from staghunt.core.episode import Ending, Episode
from staghunt.core.text import counted
from staghunt.games.game import Profile
from staghunt.mechanisms.description import Mix

COOPERATION = {True: ("cooperated",), False: ("defected",), None: ()}

Terms = tuple[tuple[float, ...], ...]
"""A mediator or a contract, as numbers, with a row for each seat."""


TERMS = Codec[Terms](tuple[tuple[int | float, ...], ...])  # Prompts show 3 and 3.0 differently.


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    """Rounds are numbered from 0."""
    players: tuple[int, ...]
    """Which of the episode's seats took each seat of the game."""
    actions: Profile | None = None
    """The actions that were finally played, or None if they are not known."""
    points: tuple[float, ...] | None = None
    """The points of each seat, or None if the round was lost because a player did not answer."""
    mixes: tuple[Mix, ...] | None = None
    """The moves that the actions were drawn from."""
    delegated: tuple[bool, ...] | None = None
    lost: str | None = None
    """Why the round was lost, if it was."""


@dataclass(frozen=True, slots=True)
class Match:
    rounds: tuple[Round, ...]
    votes: tuple[tuple[bool, ...], ...] | None = None
    """Each seat's approval of each seat's proposal."""
    winner: int | None = None
    signed: tuple[bool, ...] | None = None
    terms: Terms | None = None
    """The mediator or contract that was in force."""

    def stayed_in(self, cells: Collection[Profile]) -> tuple[bool | None, str]:
        """Whether every round ended in one of `cells` (None if unknown), and a count in words."""
        kept = [played.actions in cells for played in self.rounds if played.actions is not None]
        if not kept or (all(kept) and any(played.lost for played in self.rounds)):
            return None, ""
        return all(kept), f"{sum(kept)} of {counted(len(kept), 'round')} cooperative"


MATCH = Codec(Match, omit_defaults=True)


def rounds_lost(matches: Iterable[Episode]) -> Counter[str]:
    """How many rounds were lost for each reason, in the matches that were completed."""
    completed = (MATCH.load(match.outcome) for match in matches if match.ending is Ending.COMPLETED)
    return Counter(played.lost for match in completed for played in match.rounds if played.lost)
