"""An episode's entry in the viewer's list and in exports."""

from collections.abc import Mapping
from dataclasses import dataclass

from staghunt.core.episode import Episode

Groups = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class IndexEntry:
    episode: Episode
    groups: Groups
    """The slices that the episode is in, by the rows' dimensions. Default values are included."""
    verdicts: tuple[str, ...] = ()
    good: bool | None = None
    evidence: str = ""
    failed: tuple[str, ...] = ()
    """The metrics that the episode failed, in a suite where an episode has several."""
    grade: float | None = None
    """The result as a number, higher being better, where it has degrees that `good` hides."""
    detail: str = ""
    """What tells the episode from others that have the same case, groups and agents."""
