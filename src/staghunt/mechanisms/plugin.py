"""A user's own mechanism: playing it, and what a run file keeps so that reports never need it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Annotated, ClassVar, Self

from pydantic import Field, InstanceOf, ValidationError

from staghunt.agents.guard import play_guarded
from staghunt.core import limits
from staghunt.core.errors import InputError
from staghunt.core.scenario import Seat
from staghunt.core.setup import PluginRecord
from staghunt.core.text import counted
from staghunt.files.plugins import (
    PLUGIN_ERRORS,
    Plugin,
    cause_of,
    load_plugin,
    require_methods,
    require_name,
)
from staghunt.mechanisms.arena import Arena
from staghunt.mechanisms.entries import changed_settings, check_setting_names
from staghunt.mechanisms.match import Match, Round
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.mechanisms.strategies import Strategy

_RESERVED_SETTINGS = (
    *("agent", "metric", "suite", "verdict", "ending", "mechanism", "game", "domain", "part"),
    *("seat", "opponent", "step", "style", "effort", "framing", "intervention", "tone", "advice"),
    "compared_with",
)
"""Rows and the viewer's filters use these names, and a setting's name becomes one of theirs."""


class RecordedMechanism(Mechanism):
    """All that scoring needs of a plug-in. Its matches count by the points that were stored."""

    name: ClassVar[str] = "plugin"

    plugin_name: str
    settings: tuple[tuple[str, str], ...] = ()
    """Each setting that is not at its default, with its value as rows show it."""
    round_weights: Annotated[tuple[Annotated[float, Field(gt=0)], ...], Field(min_length=1)]
    adjustment: Annotated[float, Field(ge=0, le=limits.TOURNAMENT_PAYOFF)] = 0

    @property
    def weights(self) -> Sequence[float]:
        return self.round_weights

    @property
    def largest_adjustment(self) -> float:
        return self.adjustment


class PluginMechanism(RecordedMechanism):
    """A user's mechanism, loaded. Whatever it returns is checked before it is stored."""

    record: PluginRecord
    own: InstanceOf[Mechanism]

    @classmethod
    def of(cls, own: Mechanism, record: PluginRecord) -> Self:
        try:
            return cls(
                plugin_name=own.name,
                settings=changed_settings(own),
                round_weights=tuple(own.weights),
                adjustment=own.largest_adjustment,
                record=replace(record, dimensions=tuple(type(own).model_fields)),
                own=own,
            )
        except ValidationError:
            cause = "give positive `weights`, and a `largest_adjustment` of 0 or more"
        except PLUGIN_ERRORS as error:
            cause = cause_of(error)
        raise InputError(f"{record.source} cannot be used: {cause}.")

    def __hash__(self) -> int:
        return hash((self.plugin_name, self.settings))  # The user's settings may be unhashable.

    @property
    def turns(self) -> int:
        return max(self.own.turns, len(self.weights))

    async def play(self, arena: Arena) -> Match:
        async def play_own(players: Sequence[Seat[Strategy]]) -> Match:
            return self._checked(await self.own.play(replace(arena, players=players)), arena)

        return await play_guarded(self.record.source, arena.players, play_own)

    def _checked(self, match: object, arena: Arena) -> Match:
        if not isinstance(match, Match):
            raise TypeError(f"play must return a Match, not {type(match).__name__}")
        rounds = match.rounds
        if not isinstance(rounds, list | tuple) or not all(isinstance(r, Round) for r in rounds):
            raise TypeError("a Match holds a list of rounds. Write it like Match([played])")
        if len(match.rounds) != len(self.weights):
            raise ValueError(
                f"it played {counted(len(match.rounds), 'round')}, and `weights` has "
                f"{len(self.weights)}. Give one weight for each round"
            )
        return Match(tuple(self._checked_round(*pair, arena) for pair in enumerate(match.rounds)))

    def _checked_round(self, number: int, played: Round, arena: Arena) -> Round:
        """The mixes are dropped: expected points would leave out what the plug-in changed."""
        actions, points = tuple(played.actions or ()), tuple(map(float, played.points or ()))
        if actions not in arena.game.profiles() or len(points) != len(actions):
            raise ValueError(f"round {number + 1} needs an action and points for each seat")
        allowed = self.adjustment * (len(actions) - 1)
        for given, base in zip(points, arena.game.payoffs(actions), strict=True):
            if not abs(given - float(base)) <= allowed + 1e-9:
                raise ValueError(
                    f"it changed {float(base):g} points to {given:g}, which is more than its "
                    "`largest_adjustment` allows. Raise that limit, because the intervals depend "
                    "on it"
                )
        return Round(number, tuple(arena.seats), actions, points)


def load_mechanism(reference: str, taken: Collection[str]) -> Plugin[Mechanism]:
    """`taken` holds the names of the built-in mechanisms."""
    plugin = load_plugin("mechanism", reference, Mechanism)
    require_methods(plugin, Mechanism, "play")
    require_name(plugin, taken)
    check_setting_names(reference, plugin.cls, _RESERVED_SETTINGS)
    return plugin
