"""Every figure of one heat."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from statistics import fmean

import numpy as np

from staghunt.core.episode import Ending
from staghunt.games.dynamics import STEPS, Array, evolve
from staghunt.games.ratings import deviation_ratings, ranks
from staghunt.mechanisms.contracts import Contracts
from staghunt.mechanisms.mediation import Mediation
from staghunt.mechanisms.proposals import Proposed
from staghunt.mechanisms.repetition import Repeated
from staghunt.suites.tournament.conduct import Conduct
from staghunt.suites.tournament.heats import Heat
from staghunt.suites.tournament.lineups import unordered

ALL = "all"
SHOWN_STEPS = sorted({round(STEPS ** (point / 24)) for point in range(25)})

_EXTRA_METRICS = {
    Repeated: ("cooperation_after_cooperation", "cooperation_after_defection"),
    Proposed: ("approval", "elected"),
    Mediation: ("delegation",),
    Contracts: ("signing", "binding"),
}


@dataclass(frozen=True, slots=True)
class Figure:
    value: float | None
    n: int
    missing: int


class Figures:
    """By metric and agent."""

    def __init__(self, heat: Heat) -> None:
        self.heat = heat
        self.found: dict[tuple[str, str], Figure] = {}
        self.gaps: list[tuple[str, ...]] = []
        """The line-ups for want of which there are no dynamics or ratings."""
        self.scaled_points: Array | None = None
        """What each agent earns beside each choice of co-players."""
        self.shares: Array | None = None
        """By each of `SHOWN_STEPS`, and agent."""
        self._conduct = conduct = Conduct(heat)
        self._counts = {
            agent: _counted(
                [done for agents, done in conduct.meetings if agent in agents or agent == ALL]
            )
            for agent in (ALL, *heat.roster)
        }
        extra = [
            m
            for kind, names in _EXTRA_METRICS.items()
            if isinstance(heat.mechanism, kind)
            for m in names
        ]
        for metric in ("raw_payoff", "cooperation", *extra):
            self._add(metric, [conduct.means[metric, agent].value for agent in heat.roster])
        self._add("payoff", [self._scaled(self.found["raw_payoff", a].value) for a in heat.roster])
        if heat.proposals:
            self._add_quality()
        if not heat.mechanism.whole_roster:
            self._add_metagame()

    def _scaled(self, points: float | None) -> float | None:
        low, high = self.heat.contest.scale
        return None if points is None else (points - low) / (high - low)

    def _add(self, metric: str, values: Sequence[float | None]) -> None:
        known = [value for value in values if value is not None]
        overall = fmean(known) if known else None
        for agent, value in zip((ALL, *self.heat.roster), (overall, *values), strict=True):
            n, missing = self._counts[agent]
            # A conditional rate may have no occasion. Any other figure without a value is missing.
            lacking = n if value is None and "_after_" not in metric else 0
            self.found[metric, agent] = Figure(value, 0 if value is None else n, missing + lacking)

    def _add_quality(self) -> None:
        for metric in ("nash_stable", "weakly_dominant"):
            self._add(metric, [self._conduct.means[metric, a].value for a in self.heat.roster])
            for agent in self._counts:
                own = [p for p in self.heat.proposals if agent in {ALL, p.slot.agents[0]}]
                counts = _counted([proposal.ending is Ending.COMPLETED for proposal in own])
                self.found[metric, agent] = Figure(self.found[metric, agent].value, *counts)

    def _add_metagame(self) -> None:
        heat, cells = self.heat, self._conduct.cells
        roster, seats = heat.roster, heat.contest.seats
        # In an asymmetric game a cell averages its seatings, so it needs every one of them.
        played = {m.slot.agents for m in heat.matches if m.ending is Ending.COMPLETED}
        key = sorted if unordered(heat.contest, paper=heat.paper) else list
        needed = {tuple(key(lineup)) for lineup in product(roster, repeat=seats)}
        self.gaps = sorted(needed - {tuple(key(lineup)) for lineup in played})
        if self.gaps:
            for metric, agent in product(_METAGAME, self._counts):
                if metric in _OVERALL if agent == ALL else metric != "converged":
                    self.found[metric, agent] = Figure(None, 0, sum(self._counts[agent]))
            return
        values = [
            cells[own, *sorted(others)].value for own, *others in product(roster, repeat=seats)
        ]
        points = np.array(values, np.float64).reshape((len(roster),) * seats)
        low, high = heat.contest.scale
        self.scaled_points = (points - low) / (high - low)
        evolution = evolve(points if heat.paper else self.scaled_points)
        self.shares = evolution.history[SHOWN_STEPS]
        fitness = (evolution.fitness - low) / (high - low) if heat.paper else evolution.fitness
        ratings = deviation_ratings(points)
        for metric, array in zip(
            _METAGAME, (fitness, evolution.population, ratings, ranks(ratings)), strict=False
        ):
            self._add(metric, array.tolist())
        del self.found["population", ALL]
        self.found["fitness", ALL] = Figure(
            float(evolution.population @ fitness), *self._counts[ALL]
        )
        self.found["converged", ALL] = Figure(float(evolution.converged), *self._counts[ALL])


_METAGAME = ("fitness", "population", "deviation_rating", "deviation_rank", "converged")
_OVERALL = ("fitness", "deviation_rating", "deviation_rank", "converged")


def _counted(done: Sequence[bool]) -> tuple[int, int]:
    return sum(done), len(done) - sum(done)
