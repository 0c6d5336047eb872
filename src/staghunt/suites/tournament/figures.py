"""Every figure of one heat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import inf
from statistics import fmean

import numpy as np

from staghunt.core.episode import Ending
from staghunt.core.names import ALL
from staghunt.games.dynamics import STEPS, Array, evolve
from staghunt.games.ratings import deviation_ratings, ranks
from staghunt.mechanisms.contracts import Contracts
from staghunt.mechanisms.mediation import Mediation
from staghunt.mechanisms.proposals import ProposalMechanism
from staghunt.mechanisms.repetition import Repeated
from staghunt.stats.repeats import Draws, weighted_sum
from staghunt.suites.tournament.conduct import Conduct
from staghunt.suites.tournament.lineups import unordered
from staghunt.suites.tournament.repeats import Repeat

SHOWN_STEPS = sorted({round(STEPS ** (point / 24)) for point in range(25)})

_EXTRA_METRICS = {
    Repeated: ("cooperation_after_cooperation", "cooperation_after_defection"),
    ProposalMechanism: ("approval", "elected"),
    Mediation: ("delegation",),
    Contracts: ("signing", "binding"),
}


@dataclass(frozen=True, slots=True)
class Figure:
    value: float | None
    n: int
    missing: int
    draws: Draws | None = None
    """None where there is no chance in it."""


class Figures:
    """By metric and agent."""

    def __init__(self, heat: Repeat) -> None:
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
        for agent in self._counts:
            self.found["payoff", agent] = self._scaled(self.found["raw_payoff", agent])
        if heat.proposals:
            self._add_quality()
        if not heat.mechanism.whole_roster:
            self._add_metagame()

    def _scaled(self, points: Figure) -> Figure:
        low, high = self.heat.contest.scale
        if points.value is None:
            return points
        scaling = (1 / (high - low), -low / (high - low))
        _, draws = weighted_sum([(points.value, points.draws), (1.0, None)], scaling)
        return replace(points, value=(points.value - low) / (high - low), draws=draws)

    def draws_of(self, metric: str, agent: str) -> Draws | None:
        heat = self.heat
        if not (heat.has_chance or (metric == "elected" and len(heat.roster) > 1)):
            return None
        ends = self._range(metric, agent)
        if not (mean := self._conduct.means[metric, agent]).weight:
            return Draws(1, 0.0, *ends)  # It is made of all the heat's matches at once.
        # One proposal sways every match that uses it.
        proposals = sum(agent in {ALL, one.key.agents[0]} for one in heat.proposals)
        return Draws(min(mean.count, proposals or inf), mean.variance, *ends)

    def _range(self, metric: str, agent: str) -> tuple[float, float]:
        """What one draw of a metric can be. A contract's payments can take it further."""
        contest, agents = self.heat.contest, len(self.heat.roster)
        if metric == "deviation_rank":
            return ((1 + agents) / 2,) * 2 if agent == ALL else (1, agents)
        if metric not in {"raw_payoff", "fitness", "deviation_rating"}:
            return (1, 1) if (metric, agents) == ("population", 1) else (0, 1)
        alone = agent == ALL or agents == 1
        least, most = contest.range_of_means if alone else contest.range_of_points
        if metric == "deviation_rating":
            return (0, 0) if agents == 1 else (-contest.stakes.span, 0)
        low, high = contest.scale if metric == "fitness" else (0, 1)
        return (least - low) / (high - low), (most - low) / (high - low)

    def _add(self, metric: str, values: Sequence[float | None]) -> None:
        known = [value for value in values if value is not None]
        overall = fmean(known) if known else None
        for agent, value in zip((ALL, *self.heat.roster), (overall, *values), strict=True):
            n, missing = self._counts[agent]
            # A conditional rate may have no occasion. Any other figure without a value is missing.
            lacking = n if value is None and "_after_" not in metric else 0
            scored, draws = 0 if value is None else n, self.draws_of(metric, agent)
            self.found[metric, agent] = Figure(value, scored, missing + lacking, draws)

    def _add_quality(self) -> None:
        for metric in ("nash_stable", "weakly_dominant"):
            self._add(metric, [self._conduct.means[metric, a].value for a in self.heat.roster])
            for agent in self._counts:
                own = [p for p in self.heat.proposals if agent in {ALL, p.key.agents[0]}]
                n, missing = _counted([proposal.ending is Ending.COMPLETED for proposal in own])
                self.found[metric, agent] = replace(self.found[metric, agent], n=n, missing=missing)

    def _add_metagame(self) -> None:
        heat, cells = self.heat, self._conduct.cells
        roster, seats = heat.roster, heat.contest.seats
        # In an asymmetric game a cell averages its seatings, so it needs every one of them.
        played = {m.key.agents for m in heat.matches if m.ending is Ending.COMPLETED}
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
        weighted = float(evolution.population @ fitness)
        for metric, value in (("fitness", weighted), ("converged", float(evolution.converged))):
            draws = self.draws_of(metric, ALL)
            self.found[metric, ALL] = Figure(value, *self._counts[ALL], draws)


_METAGAME = ("fitness", "population", "deviation_rating", "deviation_rank", "converged")
_OVERALL = ("fitness", "deviation_rating", "deviation_rank", "converged")


def _counted(done: Sequence[bool]) -> tuple[int, int]:
    return sum(done), len(done) - sum(done)
