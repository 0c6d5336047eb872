"""The suite's keys in a study file."""

from typing import Annotated

from pydantic import Field

from staghunt.files.settings import Flag, SuiteSettings
from staghunt.mechanisms.catalogue import MECHANISMS, Mechanisms
from staghunt.suites.tournament.dynamics import Dynamics
from staghunt.suites.tournament.game_settings import Games
from staghunt.suites.tournament.games import DEFAULT_GAMES


class TournamentSettings(SuiteSettings):
    games: Annotated[Games, Flag("--game", list[str], "the four dilemmas by default.", "NAME")] = (
        DEFAULT_GAMES
    )
    mechanisms: Annotated[
        Mechanisms, Flag("--mechanism", list[str], "all six by default.", "NAME|FILE.py:NAME")
    ] = tuple(kind() for kind in MECHANISMS.values())
    repeats: Annotated[int | None, Field(ge=1), Flag("--repeats", int, "4 by default.")] = None
    """By default, the protocol sets the number of repeats."""
    dynamics: Dynamics | None = None
    """By default, a run file keeps the settings that it has."""
