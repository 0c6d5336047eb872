"""What every mechanism has, and the plainest one."""

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar

from staghunt.files.schema import Strict
from staghunt.games.game import Profile
from staghunt.mechanisms.arena import Arena
from staghunt.mechanisms.description import SocialDilemma
from staghunt.mechanisms.match import Match


class Mechanism(Strict):
    """A mechanism's fields are its settings."""

    name: ClassVar[str]
    whole_roster: ClassVar[bool] = False
    """Whether one episode seats every agent, once in each of the game's seats."""
    always_stored: ClassVar[tuple[str, ...]] = ()
    """The settings that episodes' ids hold even at their defaults. No other default may change."""
    uses_points: ClassVar[bool] = False
    """Whether its prompts speak of points. A dilemma's story then gets its payoffs added."""

    @property
    def turns(self) -> int:
        """How often each player is asked in an episode."""
        return 1

    @property
    def weights(self) -> Sequence[float]:
        """Each round's share of a player's score."""
        return (1.0,)

    @property
    def largest_adjustment(self) -> float:
        """The most that it adds to or takes from a player's points, per round and co-player."""
        return 0.0

    def check_size(self, seats: int) -> None:
        """Raises `InputError` if a game of so many seats would pass a limit."""

    async def play(self, arena: Arena) -> Match:
        raise NotImplementedError

    def outcome(
        self, stakes: SocialDilemma, match: Match, drawn: Profile
    ) -> tuple[Profile, Sequence[Fraction]]:
        """The actions and points that a one-shot match would have had, with these draws."""
        return drawn, stakes.game.payoffs(drawn)


class NoMechanism(Mechanism):
    name: ClassVar[str] = "none"

    async def play(self, arena: Arena) -> Match:
        return Match((await arena.play_round(arena.prompts.render("once.j2")),))
