"""The score of one repeat of a case, which gates on cases are made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from staghunt.core.episode import Episode
from staghunt.core.rows import Score


@dataclass(frozen=True, slots=True)
class RepeatScore:
    """One agent's score on one metric, in one repeat of a case."""

    episodes: Sequence[Episode]
    """The episodes that were scored together. Most suites have one, and a dilemma has several."""
    metric: str
    where: Mapping[str, str]
    """The condition that the case was played under, such as a defence or a mechanism."""
    score: Score
