"""What a suite asks the runner to play."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from staghunt.core.agent import Assignment, Observation
from staghunt.core.episode import Episode, EpisodeKey
from staghunt.core.identity import Json

T = TypeVar("T")


class Seat(Protocol):
    @property
    def held_to_schema(self) -> bool: ...

    @property
    def reasons(self) -> bool:
        """Whether it is to be asked for its reasoning before its answer."""

    async def ask(self, observation: Observation[T], *, facts: object) -> T:
        """Get this seat's answer. Only a `Script` sees `facts`."""

    async def work(self, assignment: Assignment, *, facts: object) -> bool:
        """Have this seat carry out a task. Returns whether it finished within its rounds."""


class Scenario(Protocol):
    async def play(self, seats: Sequence[Seat], inputs: Sequence[Episode]) -> Json:
        """Play one episode and return its outcome.

        The play must depend on nothing but the scenario, its inputs and its seats' answers, since
        an interrupted episode is resumed by playing it again over the journalled replies.
        """


@dataclass(frozen=True, slots=True)
class Job:
    """A scenario with its seats filled."""

    key: EpisodeKey
    scenario: Scenario
    inputs: "tuple[Job, ...]" = ()
    """Episodes that must end first, however they end. Each is also in a lane of the plan."""
    group: str = ""
    """What a dry run lists it under."""
    calls: tuple[int, int] = (1, 1)
    """The fewest and the most that each seat makes, if it is never asked again."""
    verdicts: int = 0
    """How many a judge would give on it."""


@dataclass(frozen=True, slots=True)
class Plan:
    size: int
    """How many episodes the lanes hold."""
    lanes: Callable[[], Iterable[Iterable[Job]]]
    """Streams of bookings that are played side by side, so a slow agent holds up only its own."""
