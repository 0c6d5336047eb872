"""Who earns what beside whom, and the course of selection, for charts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.rows import Row
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.suites.tournament.figures import SHOWN_STEPS, Figure, Figures
from staghunt.suites.tournament.sheet import Line

_Key = tuple[str, str, Mechanism, str, str]


def chart_rows(played: Sequence[Figures], specs: Mapping[str, AgentSpec]) -> Iterator[Row]:
    """Here `n` counts heats: one game under one mechanism in one repeat."""
    lines = defaultdict[_Key, dict[tuple[str, int], Figure]](dict)
    for figures in (f for f in played if not f.heat.mechanism.whole_roster):
        heat, points, shares = figures.heat, figures.scaled_points, figures.shares
        found: dict[_Key, float | None] = {}
        for (i, agent), (j, other) in product(enumerate(heat.roster), repeat=2):
            earned = None if points is None else float(points[i, j].mean())
            found["payoff", agent, heat.mechanism, "opponent", other] = earned
        for (i, agent), (j, step) in product(enumerate(heat.roster), enumerate(SHOWN_STEPS)):
            share = None if shares is None else float(shares[j, i])
            found["population", agent, heat.mechanism, "step", str(step)] = share
        for key, value in found.items():
            lost = value is None
            # Like fitness, a payoff beside one opponent is one draw in a heat.
            draws = figures.draws_of("fitness" if key[0] == "payoff" else key[0], key[1])
            lines[key][heat.contest.id, heat.repeat] = Figure(
                value, int(not lost), int(lost), draws
            )
    for (metric, agent, mechanism, dimension, label), samples in lines.items():
        line = Line(metric, agent, mechanism, samples, {dimension: label})
        yield next(line.rows(control=specs[agent].scripted))  # Pooled, or the first game.
