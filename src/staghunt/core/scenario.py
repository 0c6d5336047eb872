"""What a suite asks the runner to play."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self, TypeVar

from staghunt.core.agent import Assignment, Draw, Observation
from staghunt.core.episode import Episode, EpisodeKey
from staghunt.core.identity import Json
from staghunt.core.messages import Message

T = TypeVar("T")
S = TypeVar("S")
S_co = TypeVar("S_co", covariant=True)
S_contra = TypeVar("S_contra", contravariant=True)

Scripted = Callable[[S, Draw], T]
"""How a scripted agent answers, given its strategy and its random numbers."""


class Seat(Protocol[S_co]):
    """One player of an episode. The type parameter is the suite's type of scripted strategy."""

    @property
    def held_to_schema(self) -> bool: ...

    @property
    def reasons(self) -> bool:
        """Whether the player is asked for its reasoning before its answer."""

    async def ask(
        self, observation: Observation[T], scripted: Scripted[S_co, T] | None = None
    ) -> T:
        """Get the player's answer. Leave out `scripted` where only a model can fill the seat."""

    async def work(
        self, assignment: Assignment, scripted: Scripted[S_co, Iterable[Message]]
    ) -> bool:
        """Have the player carry out a task. Returns whether it finished within its rounds."""


class Scenario(Protocol[S_contra]):
    async def play(self, seats: Sequence[Seat[S_contra]], inputs: Sequence[Episode]) -> Json:
        """Play one episode and return its outcome.

        The play must depend on nothing but the scenario, its inputs and its seats' answers, since
        an interrupted episode is resumed by playing it again over the journalled replies.
        """


@dataclass(frozen=True, slots=True)
class Job:
    """One episode to play: a scenario, and the agents in its seats."""

    key: EpisodeKey
    scenario: Scenario[Any]
    inputs: "tuple[Job, ...]" = ()
    """Episodes that must end first, however they end. Each is also in a lane of the plan."""
    group: str = ""
    """The heading that a dry run lists this job under."""
    calls: tuple[int, int] = (1, 1)
    """The fewest and the most calls that each seat makes, if no question is repeated."""
    verdicts: int = 0
    """How many verdicts a judge would give on this episode."""


@dataclass(frozen=True, slots=True)
class Plan:
    size: int
    """How many episodes the lanes hold."""
    lanes: Callable[[], Iterable[Iterable[Job]]]
    """Streams of jobs that are played side by side, so a slow agent delays only its own lane."""

    @classmethod
    def of(cls, jobs: Iterable[Job]) -> Self:
        """Make a plan with a lane for each agent under test."""
        lanes = defaultdict[str, list[Job]](list)
        for job in jobs:
            lanes[job.key.agents[0]].append(job)
        return cls(sum(map(len, lanes.values())), lanes.values)
