"""The changes to an agent's set-up that a suite offers to `advise`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from staghunt.core.advice import Gain
from staghunt.core.episode import Episode
from staghunt.core.identity import Json
from staghunt.core.suite import LoadedSuite

Settings = TypeVar("Settings")
Where = Mapping[str, str]


@dataclass(frozen=True)
class Control:
    """A condition like a change but for one thing, which shows where the change's gain is from."""

    where: Where
    phrase: str
    """How a sentence names it, such as `with the worst advice`."""
    if_lost: Gain
    """What the gain is, if most of it is lost under the control."""
    if_kept: Gain


@dataclass(frozen=True)
class Change:
    settings: Mapping[str, Json]
    """The suite's keys in a study that plays this change, and no change beside it."""
    parts: tuple[str, ...] = ()
    """The names of what it is made of: none for no change, and two for a pair."""
    where: Where = field(default_factory=dict)
    implied: Where = field(default_factory=dict)
    """Further dimensions of its episodes, which the user did not name."""
    prompt: str = ""
    """The text that it adds. What differs from case to case is in angle brackets."""
    only_text: bool = False
    """Whether it only tells the agent what to do."""
    control: Control | None = None
    notes: Sequence[str] = ()
    """What someone who acts on this change must know."""


@dataclass(frozen=True)
class Advising(Generic[Settings]):
    """What a suite declares so that `advise` can search it."""

    dimensions: Collection[str]
    """The dimensions that the search chooses, which a rule may therefore not name."""
    grid: Callable[[Settings], Mapping[str, Json]]
    """Gives the keys to replace in the user's settings, so that they plan every change."""
    changes: Callable[[Settings, LoadedSuite], Sequence[Change]]
    """Lists the changes, for the user's own settings. The first is no change."""
    condition_of: Callable[[Episode], Where]
    paired_with: Callable[[Where, str], Where | None]
    """Gives the condition that a metric compares this one with, if it is a paired metric."""
