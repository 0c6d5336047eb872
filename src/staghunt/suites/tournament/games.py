"""The games of a tournament, as a run file keeps them."""

from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean

from staghunt.core.codec import Codec
from staghunt.core.identity import Json, digest
from staghunt.games.game import Game, Profile
from staghunt.mechanisms.description import SocialDilemma

DEFAULT_GAMES = ("prisoners-dilemma", "public-goods", "travellers-dilemma", "trust")


@dataclass(frozen=True)
class TournamentGame:
    id: str
    actions: tuple[tuple[str, ...], ...]
    """The names of each seat's actions. No agent sees these names."""
    cells: tuple[tuple[float, ...], ...]
    cooperate: Profile
    defect: Profile
    formula: dict[str, Json] = field(default_factory=dict)
    """The parameters of a game that its prompt gives as a rule, not as a table."""
    anchors: tuple[float, float] | None = None

    @cached_property
    def stakes(self) -> SocialDilemma:
        return SocialDilemma(
            Game.of([*map(len, self.actions)], self.cells), self.cooperate, self.defect
        )

    @property
    def seats(self) -> int:
        return len(self.actions)

    @cached_property
    def scale(self) -> tuple[float, float]:
        """The points that count as 0 and as 1: the mean when all defect, and when all cooperate."""
        payoffs = self.stakes.game.payoffs
        return self.anchors or (fmean(payoffs(self.defect)), fmean(payoffs(self.cooperate)))

    @cached_property
    def range_of_points(self) -> tuple[float, float]:
        return min(map(min, self.cells)), max(map(max, self.cells))

    @cached_property
    def range_of_means(self) -> tuple[float, float]:
        """The lowest and the highest mean of all the seats' points in one outcome."""
        return min(map(fmean, self.cells)), max(map(fmean, self.cells))

    @cached_property
    def symmetric(self) -> bool:
        """Whether a seat's points depend only on its action and on how many others take each."""
        if not self.stakes.seats_alike:
            return False
        game = self.stakes.game
        seen: dict[Json, Json] = {}
        for profile in game.profiles():
            for seat, points in enumerate(game.payoffs(profile)):
                situation = (profile[seat], *sorted(profile))
                if seen.setdefault(situation, points) != points:
                    return False
        return True

    @cached_property
    def content(self) -> str:
        return digest(GAME.dump(self))


GAME = Codec(TournamentGame, omit_defaults=True, always={"formula": {}, "anchors": None})
