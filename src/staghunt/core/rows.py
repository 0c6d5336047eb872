"""Reported figures."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Metric:
    name: str
    better: Literal["higher", "lower"] | None
    """None for a figure that describes an agent without ranking it."""
    meaning: str


@dataclass(frozen=True, slots=True)
class Row:
    """One figure, with its 95% interval and its counts."""

    suite: str
    agent: str
    metric: str
    where: Mapping[str, str]
    """The slice, such as `{"game": "chicken"}`. Empty for the headline figure."""
    value: float | None
    low: float | None
    high: float | None
    n: int
    """How many cases were scored."""
    missing: int
    """How many planned cases were not."""
    control: bool
    """Whether the agent is scripted."""
