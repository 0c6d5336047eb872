"""What a suite gives in order to have cases written for it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from pydantic import BaseModel

from staghunt.core.episode import Episode
from staghunt.core.identity import Json
from staghunt.core.scenario import Scenario, Seat
from staghunt.core.stored import StoredSuite
from staghunt.files.prompts import Prompts

NAME = "generate"
FORM, DUPLICATE = "form", "duplicate"


class Rejected(Exception):
    def __init__(self, check: str, reason: str) -> None:
        super().__init__(reason)
        self.check = check


class CaseRequest(Protocol):
    """One case to be written."""

    @property
    def id(self) -> str: ...

    @property
    def request(self) -> str: ...

    @property
    def content(self) -> str:
        """The hash that goes into the ids of its episodes."""

    @property
    def schema(self) -> Json: ...

    @property
    def survey(self) -> "Survey | None":
        """The question that decides whether this case is written at all."""

    def wanted(self, survey: Episode) -> bool: ...

    async def checked(self, draft: Json, reviewers: Sequence[Seat[object]]) -> Json:
        """Return the case as a pack holds it, or raise `Rejected`."""


@dataclass(frozen=True)
class Survey:
    id: str
    content: str
    scenario: Scenario[object]


@dataclass(frozen=True)
class Pipeline:
    suite: str
    data: str
    prompts: Prompts
    case_requests: Sequence[CaseRequest]
    reviewers: int
    """How many reviewer seats the checks need."""
    checks: Sequence[str]
    gist: Callable[[Json], str]
    """Gives the text of a case that is compared to find near-duplicates."""
    pack: Callable[[Sequence[Json]], Mapping[str, Json]]
    """Gives a pack file's content from its cases."""
    known: Mapping[str, str]
    """The gists of cases that exist already, by id."""
    notes: Sequence[str]


class GenerationOptions(BaseModel):
    """The options of `staghunt generate`. A suite adds its own as fields with a `Flag`."""

    output: Path
    data: str | None
    limit: int | None
    seed: int
    prompts: Path | None
    agent: str | None


Options = TypeVar("Options", bound=GenerationOptions)


@dataclass(frozen=True)
class CaseGenerator(Generic[Options]):
    """What a suite declares in order to have cases written for it."""

    options: type[Options]
    pipeline: Callable[[Options, StoredSuite, ExitStack], Pipeline]
    takes_reviewer: bool = False
