"""An episode as a list shows it."""

from collections.abc import Mapping
from dataclasses import dataclass

from staghunt.core.episode import Episode

Groups = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class IndexEntry:
    episode: Episode
    groups: Groups
    """The slices that it is in, by the dimensions of the rows. Defaults are spelt out."""
    verdicts: tuple[str, ...] = ()
    good: bool | None = None
    evidence: str = ""
    failed: tuple[str, ...] = ()
    """The metrics that it failed, where an episode has several."""
