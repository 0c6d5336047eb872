"""The variant that says under which conditions an episode plays its case."""

from dataclasses import dataclass, replace
from typing import Self

from staghunt.core.codec import VariantCodec
from staghunt.core.episode import Episode
from staghunt.core.rows import Row
from staghunt.mechanisms.teams.catalogue import name_of, settings_of
from staghunt.mechanisms.teams.mechanism import TeamMechanism
from staghunt.mechanisms.teams.monitor import has_monitor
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


def variant_under(mechanism: TeamMechanism, monitor: str | None) -> TeamVariant:
    """The variant that names a mechanism and nothing else. `monitor` is the name of an agent."""
    by_model = (("monitor", monitor),) if monitor and has_monitor(mechanism) else ()
    return TeamVariant(mechanism=name_of(mechanism), settings=(*by_model, *settings_of(mechanism)))


def measures(episode: Episode, row: Row) -> bool:
    variant = VARIANT.of(episode)
    return variant.solo == row.metric.startswith("solo_") and variant.where == row.where
