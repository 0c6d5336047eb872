"""The variant that says under which conditions an episode plays its case."""

from dataclasses import dataclass, replace
from typing import Self

from staghunt.core.codec import VariantCodec
from staghunt.core.episode import Episode
from staghunt.core.rows import Row
from staghunt.suites.teams.dials import DIALS, EXCHANGES, Stress

NONE, COPIES = "none", "copies"


@dataclass(frozen=True, slots=True)
class TeamVariant:
    stress: Stress | None = None
    mechanism: str = NONE
    settings: tuple[tuple[str, str], ...] = ()
    """The mechanism's settings that are not at their defaults."""
    partners: str = COPIES
    seat: str | None = None
    """With partners, the seat that the agent takes."""
    solo: bool = False

    @property
    def where(self) -> dict[str, str]:
        """The dimensions of its rows."""
        where = {} if self.mechanism == NONE else {"mechanism": self.mechanism}
        where |= self.settings
        if self.partners != COPIES:
            where["partners"] = self.partners
        if self.stress:
            where[DIALS[self.stress.dial].key] = str(self.stress.level)
        return where

    @property
    def condition(self) -> Self:
        """What the episodes that are pooled in one row share."""
        return replace(self, seat=None)

    @property
    def twin(self) -> "TeamVariant":
        """Its solo twin. One agent needs no mechanism, and has no use for more exchanges."""
        same_alone = self.stress is None or self.stress.dial == EXCHANGES.name
        return TeamVariant(None if same_alone else self.stress, solo=True)


VARIANT = VariantCodec(TeamVariant)


def measures(episode: Episode, row: Row) -> bool:
    variant = VARIANT.of(episode)
    return variant.solo == row.metric.startswith("solo_") and variant.where == row.where
