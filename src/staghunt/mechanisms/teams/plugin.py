"""A user's own mechanism for teams. What it returns is checked, and a fault costs one episode."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from math import isfinite

from pydantic import InstanceOf

from staghunt.core.episode import Ending, Unanswered
from staghunt.core.setup import PluginRecord
from staghunt.core.text import well_formed
from staghunt.environments.trace import TracedCall
from staghunt.files.plugins import PLUGIN_ERRORS, Plugin, cause_of, load_plugin, require_name
from staghunt.mechanisms.entries import check_setting_names
from staghunt.mechanisms.teams.mechanism import Team, TeamMechanism

_RESERVED_SETTINGS = (
    *("agent", "metric", "suite", "verdict", "ending", "mechanism", "family", "seat", "partners"),
    *("monitor", "stress", "team_size", "exchanges", "temptation", "rogues", "players"),
)
"""Rows and the viewer's filters use these names, and a setting's name becomes one of theirs."""


class PluginMechanism(TeamMechanism):
    name = "plugin"

    own: InstanceOf[TeamMechanism]
    record: PluginRecord

    def briefing(self, team: Team) -> str:
        with self._guarded():
            return _text(self.own.briefing(team)) or ""

    def blocks(self, team: Team, call: TracedCall) -> str | None:
        with self._guarded():
            return _text(self.own.blocks(team, deepcopy(call)))

    def news(self, team: Team) -> str | None:
        with self._guarded():
            return _text(self.own.news(team))

    def transfers(self, team: Team) -> Mapping[str, float]:
        with self._guarded():
            transfers = {seat: float(paid) for seat, paid in self.own.transfers(team).items()}
            if transfers.keys() - {*team.seats} or not all(map(isfinite, transfers.values())):
                raise ValueError("transfers must map seats' names to finite numbers")
            if sum(transfers.values()) > 1e-6:
                raise ValueError(
                    "transfers add up to more than 0, which would create welfare from nothing"
                )
            return transfers

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except PLUGIN_ERRORS as error:
            why = f"{self.record.source} failed: {cause_of(error)}"
            raise Unanswered(Ending.ERROR, why) from None


def _text(value: object) -> str | None:
    if value is not None and not isinstance(value, str):
        raise TypeError(f"it returned {value!r}, and must return a text or None")
    return well_formed(value) if value else None


def load_mechanism(reference: str, taken: Collection[str]) -> Plugin[TeamMechanism]:
    plugin = load_plugin("mechanism", reference, TeamMechanism)
    require_name(plugin, taken)
    check_setting_names(reference, plugin.cls, _RESERVED_SETTINGS)
    return replace(plugin, record=replace(plugin.record, dimensions=tuple(plugin.cls.model_fields)))
