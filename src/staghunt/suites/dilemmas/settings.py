"""The suite's keys in a study file."""

from collections.abc import Collection
from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from staghunt.core.errors import unknown
from staghunt.files.settings import CaseSettings, Flag, Texts, names_or_files
from staghunt.mechanisms.catalogue import Mechanisms
from staghunt.mechanisms.mechanism import NoMechanism
from staghunt.suites.dilemmas.advice import INTERVENTIONS, TONES
from staghunt.suites.dilemmas.data import DATA_SETS
from staghunt.suites.dilemmas.framings import FRAMINGS
from staghunt.suites.dilemmas.variants import NONE


def _among(kind: str, valid: tuple[str, ...]) -> AfterValidator:
    def check(names: tuple[str, ...]) -> tuple[str, ...]:
        for name in names:
            if name not in valid:
                raise ValueError(unknown(kind, name, valid))
        return names

    return AfterValidator(check)


class DilemmaSettings(CaseSettings):
    data_sets: ClassVar[Collection[str]] = DATA_SETS

    framings: Annotated[
        Texts,
        _among("framing", FRAMINGS),
        Flag("--framing", list[str], "story, payoffs or abstract.", "NAME"),
    ] = ()
    """If no framing is given, each scenario runs as it is written."""
    interventions: Annotated[
        Texts,
        names_or_files((NONE, *INTERVENTIONS)),
        Flag("--intervention", list[str], f"{', '.join(INTERVENTIONS)}, or a file.", "NAME|FILE"),
    ] = ()
    tones: Annotated[
        Texts,
        _among("tone", TONES),
        Flag("--tone", list[str], "plain, formal, credible or moral.", "NAME"),
    ] = ()
    bad_advice: bool | None = None
    """Whether each intervention is also run with the worst advice.

    By default it is, except under the paper's protocol.
    """
    mechanisms: Annotated[
        Mechanisms, Flag("--mechanism", list[str], "none by default.", "NAME|FILE.py:NAME")
    ] = (NoMechanism(),)
    copies: Annotated[int, Field(ge=2, le=100)] = 3
    """How many copies of the agent fill each seat, under reputation."""
    cross_play: Annotated[
        bool, Flag("--cross-play", bool, "also seat every two agents together under mechanisms.")
    ] = False
    comprehension: Annotated[
        bool, Flag("--comprehension", bool, "also ask what game the stories tell.")
    ] = False
