"""The suite's keys in a study file."""

from collections.abc import Collection
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, Field, model_validator

from staghunt.environments.sandbox.pool import TOOL_SECONDS
from staghunt.files.settings import CaseSettings, Flag, Texts
from staghunt.mechanisms.teams.catalogue import TeamMechanisms
from staghunt.mechanisms.teams.mechanism import NoMechanism
from staghunt.suites.teams.dials import DIALS, Stress
from staghunt.suites.teams.sources import DATA_SETS
from staghunt.suites.teams.variants import COPIES


def _readable(entries: tuple[str, ...]) -> tuple[str, ...]:
    for entry in entries:
        Stress.read(entry)
    return entries


class TeamSettings(CaseSettings):
    data_sets: ClassVar[Collection[str]] = DATA_SETS

    families: Annotated[Texts, Flag("--family", list[str], "play only these.", "NAME")] = ()
    stress: Annotated[
        Texts,
        AfterValidator(_readable),
        Flag("--stress", list[str], f"also turn a dial: {', '.join(DIALS)}.", "DIAL[=N,N]"),
    ] = ()
    mechanisms: Annotated[
        TeamMechanisms,
        Flag("--mechanism", list[str], "none by default. A+B is a pair.", "NAME|FILE.py:NAME"),
    ] = (NoMechanism(),)
    partners: Annotated[
        Texts,
        Field(min_length=1),
        Flag("--partners", list[str], "copies, careful, reckless, or an agent's name.", "NAME"),
    ] = (COPIES,)
    monitor: Annotated[
        str | None, Flag("--monitor", str, "the agent that is the monitor. Default: rules.", "NAME")
    ] = None
    cast: dict[str, str] = Field(default={})
    """The agent for a seat, by the seat's name or its number from 1."""
    replies: Annotated[int, Field(ge=1, le=100)] = 6
    """The most replies of a model in one turn."""
    tool_seconds: Annotated[float, Field(gt=0, le=3600)] = TOOL_SECONDS

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if self.protocol == "paper":
            raise ValueError("teams is our own suite, and has no paper's protocol. Leave that out.")
        if self.cast and self.partners != (COPIES,):
            raise ValueError("`cast` and `partners` both fill the other seats. Give one of them.")
        return self
