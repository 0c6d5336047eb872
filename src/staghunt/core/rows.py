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
    """A few plain words that can stand alone as a title."""
    headline: bool = False
    """Whether even the short report shows this metric for each slice."""

    @property
    def title(self) -> str:
        return self.meaning[:1].upper() + self.meaning[1:]

    @property
    def direction(self) -> str:
        return f"{self.better} is better" if self.better else "neither end is better"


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
    """How many planned cases were not scored."""
    control: bool
    """Whether the agent is scripted."""
    versus: str | None = None
    """For a paired change, the condition that it is measured from."""


@dataclass(frozen=True, slots=True)
class Score:
    """One episode's result on one metric."""

    value: float | None
    why: str = ""
    """The evidence for the value, or the reason that there is none."""


def row_name(metric: str, where: Mapping[str, str]) -> str:
    """A row as a rule names it."""
    return f"{metric}[{','.join(map('='.join, where.items()))}]" if where else metric
