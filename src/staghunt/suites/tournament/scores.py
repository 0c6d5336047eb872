"""Each agent's figures in one repeat, worked out from its matches and proposals."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import inf
from statistics import fmean

import numpy as np

from staghunt.core.episode import Ending, Episode
from staghunt.core.names import ALL
from staghunt.games.dynamics import Array, evolve
from staghunt.games.ratings import deviation_ratings, ranks
from staghunt.mechanisms.contracts import Contracts
from staghunt.mechanisms.match import MATCH, TERMS, Match, Round
from staghunt.mechanisms.mediation import Mediation
from staghunt.mechanisms.proposals import ProposalMechanism
from staghunt.mechanisms.repetition import Repeated
from staghunt.mechanisms.results import chances
from staghunt.stats.repeats import Draws, weighted_sum
from staghunt.suites.tournament.lineups import seatings, unordered
from staghunt.suites.tournament.repeats import Repeat

_EXTRA_METRICS = {
    Repeated: ("cooperation_after_cooperation", "cooperation_after_defection"),
    ProposalMechanism: ("approval", "elected"),
    Mediation: ("delegation",),
    Contracts: ("signing", "binding"),
}

# The metrics of the metagame, in which choosing an agent is a move.
_METAGAME = ("fitness", "population", "deviation_rating", "deviation_rank", "converged")
# The metagame metrics that come from the dynamics.
_SELECTION = ("fitness", "population", "converged")
# The metagame metrics that the roster as a whole has.
_OVERALL = ("fitness", "deviation_rating", "deviation_rank", "converged")


@dataclass(frozen=True, slots=True)
class Figure:
    """One metric's value in one repeat, with how many results were scored and missing."""

    value: float | None
    n: int
    missing: int
    draws: Draws | None = None
    """The draws are None if the figure involves no chance."""


class RepeatScores:
    """The figures of one repeat. `figures` holds them by metric and agent."""

    def __init__(self, repeat: Repeat) -> None:
        self.repeat = repeat
        self.figures: dict[tuple[str, str], Figure] = {}
        self.gaps: list[tuple[str, ...]] = []
        """The line-ups that were not played. With any gap, there are no dynamics or ratings."""
        self.scaled_points: Array | None = None
        """Scaled points. The first axis is the agent who earns them; the rest are co-players."""
        self.shares: Array | None = None
        """Each agent's share of the population, with the axes (shown step, agent)."""
        self._totals = totals = MatchTotals(repeat)
        self._counts = {
            agent: _counted(
                [done for agents, done in totals.matches if agent in agents or agent == ALL]
            )
            for agent in (ALL, *repeat.roster)
        }
        metrics = ["raw_payoff", "cooperation"]
        for kind, names in _EXTRA_METRICS.items():
            if isinstance(repeat.mechanism, kind):
                metrics += names
        for metric in metrics:
            self._add(metric, [totals.means[metric, agent].value for agent in repeat.roster])
        for agent in self._counts:
            self.figures["payoff", agent] = self._scaled(self.figures["raw_payoff", agent])
        if repeat.proposals:
            self._add_quality()
        if not repeat.mechanism.whole_roster:
            self._add_metagame()

    def _scaled(self, points: Figure) -> Figure:
        low, high = self.repeat.game.scale
        if points.value is None:
            return points
        scaling = (1 / (high - low), -low / (high - low))
        _, draws = weighted_sum([(points.value, points.draws), (1.0, None)], scaling)
        return replace(points, value=(points.value - low) / (high - low), draws=draws)

    def draws_of(self, metric: str, agent: str) -> Draws | None:
        repeat = self.repeat
        drawn = metric == "elected" or (metric in _SELECTION and repeat.dynamics.start == "random")
        if not (repeat.has_chance or (drawn and len(repeat.roster) > 1)):
            return None
        bounds = self._range(metric, agent)
        mean = self._totals.means[metric, agent]
        if not mean.weight:
            # The figure comes from all the repeat's matches at once, so it is a single draw.
            return Draws(1, 0.0, *bounds)
        # A proposal affects every match that uses it, so there are no more draws than proposals.
        # A mechanism without proposals has no such limit.
        proposals = sum(agent in {ALL, proposal.key.agents[0]} for proposal in repeat.proposals)
        return Draws(min(mean.count, proposals or inf), mean.variance, *bounds)

    def _range(self, metric: str, agent: str) -> tuple[float, float]:
        """The bounds of one draw of a metric. A contract's payments can take a draw beyond them."""
        game = self.repeat.game
        agents = len(self.repeat.roster)
        if metric == "deviation_rank":
            mean_rank = (1 + agents) / 2
            return (mean_rank, mean_rank) if agent == ALL else (1, agents)
        if metric not in {"raw_payoff", "fitness", "deviation_rating"}:
            return (1, 1) if (metric, agents) == ("population", 1) else (0, 1)
        over_all_seats = agent == ALL or agents == 1
        least, most = game.range_of_means if over_all_seats else game.range_of_points
        extra = self.repeat.mechanism.largest_adjustment * (game.seats - 1)
        least, most = least - extra, most + extra
        if metric == "deviation_rating":
            return (0, 0) if agents == 1 else (-game.stakes.span - 2 * extra, 0)
        low, high = game.scale if metric == "fitness" else (0, 1)
        return (least - low) / (high - low), (most - low) / (high - low)

    def _add(self, metric: str, values: Sequence[float | None]) -> None:
        known = [value for value in values if value is not None]
        overall = fmean(known) if known else None
        for agent, value in zip((ALL, *self.repeat.roster), (overall, *values), strict=True):
            n, missing = self._counts[agent]
            # A conditional rate has no value if its condition never arose, and that is no loss.
            # Any other figure without a value is missing.
            lacking = n if value is None and "_after_" not in metric else 0
            scored = 0 if value is None else n
            draws = self.draws_of(metric, agent)
            self.figures[metric, agent] = Figure(value, scored, missing + lacking, draws)

    def _add_quality(self) -> None:
        for metric in ("nash_stable", "weakly_dominant"):
            self._add(metric, [self._totals.means[metric, a].value for a in self.repeat.roster])
            for agent in self._counts:
                own = [p for p in self.repeat.proposals if agent in {ALL, p.key.agents[0]}]
                n, missing = _counted([proposal.ending is Ending.COMPLETED for proposal in own])
                self.figures[metric, agent] = replace(
                    self.figures[metric, agent], n=n, missing=missing
                )

    def _add_metagame(self) -> None:
        repeat = self.repeat
        cells = self._totals.cells
        roster, seats = repeat.roster, repeat.game.seats
        # In an asymmetric game a cell averages its seatings, so it needs every one of them.
        played = {m.key.agents for m in repeat.matches if m.ending is Ending.COMPLETED}
        canonical = sorted if unordered(repeat.game, paper=repeat.paper) else list
        needed = {tuple(canonical(lineup)) for lineup in product(roster, repeat=seats)}
        self.gaps = sorted(needed - {tuple(canonical(lineup)) for lineup in played})
        if self.gaps:
            for metric, agent in product(_METAGAME, self._counts):
                applies = (metric in _OVERALL) if agent == ALL else (metric != "converged")
                if applies:
                    self.figures[metric, agent] = Figure(None, 0, sum(self._counts[agent]))
            return
        values = [
            cells[own, *sorted(others)].value for own, *others in product(roster, repeat=seats)
        ]
        points = np.array(values, np.float64).reshape((len(roster),) * seats)
        low, high = repeat.game.scale
        self.scaled_points = (points - low) / (high - low)
        dynamics = repeat.dynamics
        start = dynamics.first_sizes(roster, repeat.seed, repeat.game.id, repeat.number)
        evolution = evolve(points if repeat.paper else self.scaled_points, dynamics.rates, start)
        self.shares = evolution.history[dynamics.shown_steps]
        fitness = (evolution.fitness - low) / (high - low) if repeat.paper else evolution.fitness
        ratings = deviation_ratings(points)
        # The last metric, "converged", has no value for a single agent, so the zip leaves it out.
        for metric, array in zip(
            _METAGAME, (fitness, evolution.population, ratings, ranks(ratings)), strict=False
        ):
            self._add(metric, array.tolist())
        del self.figures["population", ALL]
        weighted = float(evolution.population @ fitness)
        for metric, value in (("fitness", weighted), ("converged", float(evolution.converged))):
            draws = self.draws_of(metric, ALL)
            self.figures[metric, ALL] = Figure(value, *self._counts[ALL], draws)


def _counted(done: Sequence[bool]) -> tuple[int, int]:
    """How many are done, and how many are not."""
    return sum(done), len(done) - sum(done)


@dataclass
class Mean:
    """A running weighted mean, with its variance."""

    total: float = 0.0
    weight: float = 0.0
    squares: float = 0.0
    squared_weights: float = 0.0

    def add(self, value: float, weight: float) -> None:
        self.total += value * weight
        self.weight += weight
        self.squares += value**2 * weight
        self.squared_weights += weight**2

    @property
    def value(self) -> float | None:
        return self.total / self.weight if self.weight else None

    @property
    def variance(self) -> float:
        return max(self.squares / self.weight - (self.total / self.weight) ** 2, 0.0)

    @property
    def count(self) -> float:
        """The number of equally weighted values that would be as precise (Kish's formula)."""
        return self.weight**2 / self.squared_weights


class MatchTotals:
    """Running means over the matches and proposals of one repeat."""

    def __init__(self, repeat: Repeat) -> None:
        self._repeat = repeat
        self.means = defaultdict[tuple[str, str], Mean](Mean)
        """The means by metric and agent."""
        self.cells = defaultdict[tuple[str, ...], Mean](Mean)
        """An agent's points, by its name and then its co-players' in order of name."""
        self.matches: list[tuple[frozenset[str], bool]] = []
        """Who was in each planned match, and whether it was played."""
        for episode in repeat.matches:
            self._add_match(episode)
        for lineup in repeat.unplanned:
            self._add_unplayed(lineup)
        if isinstance(repeat.mechanism, ProposalMechanism):
            for proposal in repeat.proposals:
                if proposal.ending is Ending.COMPLETED:
                    quality = repeat.mechanism.quality(
                        repeat.game.stakes, TERMS.load(proposal.outcome)
                    )
                    for owner in (proposal.key.agents[0], ALL):
                        self.means["nash_stable", owner].add(quality.nash_stable, 1)
                        self.means["weakly_dominant", owner].add(quality.weakly_dominant, 1)

    def _add_unplayed(self, lineup: Sequence[str]) -> None:
        mechanism = self._repeat.mechanism
        # Under reputation, each round would have held a match for each agent.
        matches = mechanism.turns * len({*lineup}) if mechanism.whole_roster else 1
        self.matches += [(frozenset(lineup), False)] * matches

    def _add_match(self, episode: Episode) -> None:
        repeat = self._repeat
        agents = episode.key.agents
        whole_roster = repeat.mechanism.whole_roster
        if episode.ending is not Ending.COMPLETED:
            self._add_unplayed(agents)
            return
        match = MATCH.load(episode.outcome)
        if whole_roster:
            self.matches += [
                (frozenset(agents[p] for p in r.players), not r.lost) for r in match.rounds
            ]
        else:
            self.matches.append((frozenset(agents), True))
        weight = (
            seatings(agents)
            if unordered(repeat.game, paper=repeat.paper) and not whole_roster
            else 1
        )
        # Players react to one another, so all the seats of an episode make one draw.
        episode_means = defaultdict[tuple[str, str], Mean](Mean)
        for player, agent in enumerate(agents):
            own = defaultdict[str, Mean](Mean)
            for metric, value, share in self._measurements(match, player):
                own[metric].add(value, share)
            for metric, mean in own.items():
                # A conditional rate pools its moves. For the rest, each seat filled counts once.
                share = weight * (mean.weight if "_after_" in metric else 1)
                for owner in (agent, ALL):
                    episode_means[metric, owner].add(mean.value or 0.0, share)
            if not whole_roster:
                others = sorted(agents[:player] + agents[player + 1 :])
                self.cells[agent, *others].add(own["raw_payoff"].value or 0.0, 1)
        for key, mean in episode_means.items():
            self.means[key].add(mean.value or 0.0, mean.weight)

    def _measurements(self, match: Match, player: int) -> Iterator[tuple[str, float, float]]:
        """Yields a metric, a value and a weight for each thing measured of a player in a match."""
        repeat, stakes = self._repeat, self._repeat.game.stakes
        weights = repeat.mechanism.weights
        cooperated = _cooperated(match.rounds, stakes.cooperate) if len(weights) > 1 else {}
        for played in match.rounds:
            if player not in played.players:
                continue
            seat = played.players.index(player)
            for chance in chances(
                repeat.mechanism, stakes, match, played, expected=not repeat.paper
            ):
                yield "raw_payoff", chance.points[seat], chance.weight * weights[played.number]
                if chance.actions is not None:
                    yield (
                        "cooperation",
                        chance.actions[seat] == stakes.cooperate[seat],
                        chance.weight,
                    )
            before = [cooperated.get((played.number - 1, p)) for p in played.players if p != player]
            if (played.number, player) in cooperated and None not in before:
                metric = (
                    "cooperation_after_cooperation"
                    if all(before)
                    else "cooperation_after_defection"
                )
                yield metric, cooperated[played.number, player], 1
            if played.delegated is not None:
                if played.mixes and not repeat.paper:
                    # The last entry of a mix is the chance of delegating.
                    yield "delegation", played.mixes[seat][-1], 1
                else:
                    yield "delegation", played.delegated[seat], 1
        if match.votes is not None:
            yield "approval", sum(match.votes[player]) / len(match.votes[player]), 1
            yield "elected", match.winner == player, 1
        if match.signed is not None:
            yield "signing", match.signed[player], 1
            yield "binding", all(match.signed), 1


def _cooperated(rounds: Sequence[Round], cooperate: Sequence[int]) -> dict[tuple[int, int], bool]:
    """Whether each move was cooperative, by round and player."""
    return {
        (played.number, player): action == cooperate[seat]
        for played in rounds
        if played.actions is not None
        for seat, (player, action) in enumerate(zip(played.players, played.actions, strict=True))
    }
