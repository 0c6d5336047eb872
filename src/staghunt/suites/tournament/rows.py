"""Building rows from the figures of single repeats: means, comparisons and chart rows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from statistics import fmean

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.names import ALL
from staghunt.core.rows import Row
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.stats.repeats import mean_of_repeats, weighted_sum
from staghunt.suites.tournament.games import DEFAULT_GAMES
from staghunt.suites.tournament.metrics import IN_POINTS, range_of
from staghunt.suites.tournament.plan import NAME
from staghunt.suites.tournament.scores import Figure, RepeatScores

# The levels of each trait of an agent. The first level that the roster has is the baseline.
TRAITS = {
    "style": ("direct", "reason"),
    "effort": ("none", "minimal", "low", "medium", "high", "xhigh", "max"),
}

Samples = Mapping[tuple[str, int], Figure]
"""A metric's figures, by game and repeat."""

SampleTable = Mapping[tuple[str, str, Mechanism], Samples]
"""All the samples of a run, by metric, agent and mechanism."""

_ChartKey = tuple[str, str, Mechanism, str, str]
"""A metric, an agent, a mechanism, and a dimension with its value."""


@dataclass(frozen=True)
class MetricSamples:
    """One metric of one agent under one mechanism."""

    metric: str
    agent: str
    mechanism: Mechanism
    samples: Samples
    where: Mapping[str, str] = field(default_factory=dict)
    versus: str | None = None
    roster: int = 1
    """How many agents a rank is among."""
    comparisons: int = 1
    """How many figures are compared at once. The intervals are widened to hold for them all."""

    def rows(self, *, control: bool, comparisons: int = 1) -> Iterator[Row]:
        games = list(dict.fromkeys(game for game, _ in self.samples))
        pooled = [game for game in games if game in DEFAULT_GAMES]
        if pooled and self.metric not in IN_POINTS:
            yield self._row(pooled, {}, control, comparisons)
        for game in games:
            yield self._row([game], {"game": game}, control, comparisons)

    def _row(
        self, games: Sequence[str], where: Mapping[str, str], control: bool, comparisons: int
    ) -> Row:
        figures: list[Figure] = []
        repeats = []
        for game in games:
            of_game = [figure for (name, _), figure in self.samples.items() if name == game]
            figures += of_game
            repeats.append([(f.value, f.draws) for f in of_game if f.value is not None])
        estimate = mean_of_repeats(repeats, comparisons * self.comparisons)
        low, high = estimate.low, estimate.high
        if low is not None and high is not None and not self.versus:
            least, most = range_of(self.metric, self.roster)
            low, high = max(low, least), min(high, most)
        n = sum(figure.n for figure in figures)
        missing = sum(figure.missing for figure in figures)
        if estimate.value is None:
            if missing:  # With no estimate, the results that were scored count as missing too.
                missing += n
            n = 0
        where = {**catalogue.where(self.mechanism), **self.where, **where}
        return Row(
            NAME,
            self.agent,
            self.metric,
            where,
            estimate.value,
            low,
            high,
            n,
            missing,
            control,
            self.versus,
        )


def sample_table(scores: Iterable[RepeatScores]) -> SampleTable:
    table = defaultdict[tuple[str, str, Mechanism], dict[tuple[str, int], Figure]](dict)
    for repeat_scores in scores:
        repeat = repeat_scores.repeat
        for (metric, agent), figure in repeat_scores.figures.items():
            table[metric, agent, repeat.mechanism][repeat.game.id, repeat.number] = figure
    return dict(table)


def comparisons(table: SampleTable, specs: Mapping[str, AgentSpec]) -> Iterator[MetricSamples]:
    for (metric, agent, mechanism), samples in table.items():
        if metric == "fitness":
            change = difference(samples, table["payoff", agent, mechanism])
            yield MetricSamples("selection_change", agent, mechanism, change, versus="payoff")
        elif (metric, agent) == ("cooperation", ALL):
            models = [
                spec
                for name, spec in specs.items()
                if (metric, name, mechanism) in table and not spec.scripted
            ]
            yield from _by_trait(table, mechanism, models)
            yield from _by_capability(table, mechanism, models)


def _by_trait(
    table: SampleTable, mechanism: Mechanism, models: Sequence[AgentSpec]
) -> Iterator[MetricSamples]:
    for trait, known_levels in TRAITS.items():
        levels = {
            spec.name: spec.style if trait == "style" else spec.settings.get(trait)
            for spec in models
        }
        present = [
            level
            for level in dict.fromkeys([*known_levels, *levels.values()])
            if level and level in levels.values()
        ]
        if len(present) < 2:
            continue
        means = {
            level: averaged(
                [table["cooperation", a, mechanism] for a in levels if levels[a] == level]
            )
            for level in present
        }
        for level in present:
            yield MetricSamples("cooperation", ALL, mechanism, means[level], {trait: level})
        for level in present[1:]:
            change = difference(means[level], means[present[0]])
            yield MetricSamples(
                "cooperation_change", ALL, mechanism, change, {trait: level}, present[0]
            )


def _by_capability(
    table: SampleTable, mechanism: Mechanism, models: Sequence[AgentSpec]
) -> Iterator[MetricSamples]:
    capabilities = {spec.name: spec.capability for spec in models if spec.capability is not None}
    if len(set(capabilities.values())) > 1:
        span = max(capabilities.values()) - min(capabilities.values())
        # The slope of a least-squares line is a weighted sum of its points.
        offsets = [value - fmean(capabilities.values()) for value in capabilities.values()]
        squares = sum(offset**2 for offset in offsets)
        weights = [span * offset / squares for offset in offsets]
        slopes = combined(
            [table["cooperation", agent, mechanism] for agent in capabilities], weights
        )
        yield MetricSamples("capability_slope", ALL, mechanism, slopes)


def chart_rows(scores: Sequence[RepeatScores], specs: Mapping[str, AgentSpec]) -> Iterator[Row]:
    """The rows of the payoff matrices and population charts.

    Here `n` counts repeats, each of one game under one mechanism, and not matches.
    """
    table = defaultdict[_ChartKey, dict[tuple[str, int], Figure]](dict)
    for repeat_scores in scores:
        repeat = repeat_scores.repeat
        if repeat.mechanism.whole_roster:
            continue
        for key, value in _chart_values(repeat_scores).items():
            metric, agent = key[:2]
            # Like fitness, a payoff beside one opponent is one draw in a repeat.
            draws = repeat_scores.draws_of("fitness" if metric == "payoff" else metric, agent)
            if metric == "payoff" and not repeat.has_chance:  # It is not moved by a random start.
                draws = None
            n, missing = (0, 1) if value is None else (1, 0)
            table[key][repeat.game.id, repeat.number] = Figure(value, n, missing, draws)
    for (metric, agent, mechanism, dimension, label), samples in table.items():
        metric_samples = MetricSamples(metric, agent, mechanism, samples, {dimension: label})
        # The first row pools the dilemmas. If there are none, it is the first game's row.
        yield next(metric_samples.rows(control=specs[agent].scripted))


def _chart_values(scores: RepeatScores) -> dict[_ChartKey, float | None]:
    repeat, points, shares = scores.repeat, scores.scaled_points, scores.shares
    values: dict[_ChartKey, float | None] = {}
    for (i, agent), (j, other) in product(enumerate(repeat.roster), repeat=2):
        earned = None if points is None else float(points[i, j].mean())
        values["payoff", agent, repeat.mechanism, "opponent", other] = earned
    steps = repeat.dynamics.shown_steps
    for (i, agent), (j, step) in product(enumerate(repeat.roster), enumerate(steps)):
        share = None if shares is None else float(shares[j, i])
        values["population", agent, repeat.mechanism, "step", str(step)] = share
    return values


def combined(parts: Sequence[Samples], weights: Sequence[float]) -> Samples:
    """A weighted sum of figures, in each game and repeat that they all have."""
    sums = {}
    for key in parts[0]:
        if not all(key in part for part in parts):
            continue
        figures = [part[key] for part in parts]
        known = [(figure.value, figure.draws) for figure in figures if figure.value is not None]
        value, draws = weighted_sum(known, weights) if len(known) == len(parts) else (None, None)
        n = min(figure.n for figure in figures)
        missing = max(figure.missing for figure in figures)
        sums[key] = Figure(value, n, missing, draws)
    return sums


def averaged(parts: Sequence[Samples]) -> Samples:
    return combined(parts, [1 / len(parts)] * len(parts))


def difference(after: Samples, before: Samples) -> Samples:
    return combined([after, before], [1, -1])
