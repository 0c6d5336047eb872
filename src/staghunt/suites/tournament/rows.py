"""From the figures of single repeats to rows: means, comparisons, and the rows of charts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from statistics import fmean

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.names import ALL
from staghunt.core.rows import Row
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.mechanism import Mechanism, NoMechanism
from staghunt.mechanisms.repetition import Repetition
from staghunt.mechanisms.reputation import Reputation
from staghunt.stats.repeats import mean_of_repeats, weighted_sum
from staghunt.suites.tournament.games import DILEMMAS
from staghunt.suites.tournament.metrics import IN_POINTS, range_of
from staghunt.suites.tournament.plan import NAME
from staghunt.suites.tournament.scores import SHOWN_STEPS, Figure, RepeatScores

Samples = Mapping[tuple[str, int], Figure]
"""By game and repeat."""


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

    def rows(self, *, control: bool, comparisons: int = 1) -> Iterator[Row]:
        games = list(dict.fromkeys(game for game, _ in self.samples))
        if self.metric not in IN_POINTS and (pooled := [g for g in games if g in DILEMMAS]):
            yield self._row(pooled, {}, control, comparisons)
        for game in games:
            yield self._row([game], {"game": game}, control, comparisons)

    def _row(
        self, games: Sequence[str], where: Mapping[str, str], control: bool, comparisons: int
    ) -> Row:
        figures = [[f for (game, _), f in self.samples.items() if game == one] for one in games]
        repeats = [[(f.value, f.draws) for f in one if f.value is not None] for one in figures]
        estimate = mean_of_repeats(repeats, comparisons)
        low, high = estimate.low, estimate.high
        if low is not None and high is not None and not self.versus:
            least, most = range_of(self.metric, self.roster)
            low, high = max(low, least), min(high, most)
        n, missing = (
            sum(getattr(f, count) for one in figures for f in one) for count in ("n", "missing")
        )
        if estimate.value is None:
            n, missing = 0, missing and n + missing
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


SampleTable = Mapping[tuple[str, str, Mechanism], Samples]
"""By metric, agent and mechanism."""


def sample_table(scores: Iterable[RepeatScores]) -> SampleTable:
    table = defaultdict[tuple[str, str, Mechanism], dict[tuple[str, int], Figure]](dict)
    for figures in scores:
        repeat = figures.repeat
        for (metric, agent), figure in figures.found.items():
            table[metric, agent, repeat.mechanism][repeat.game.id, repeat.number] = figure
    return dict(table)


def combined(parts: Sequence[Samples], weights: Sequence[float]) -> Samples:
    """A weighted sum of figures, in each game and repeat that they all have."""
    found = {}
    for key in (key for key in parts[0] if all(key in part for part in parts)):
        figures = [part[key] for part in parts]
        known = [(figure.value, figure.draws) for figure in figures if figure.value is not None]
        value, draws = weighted_sum(known, weights) if len(known) == len(parts) else (None, None)
        n, missing = min(f.n for f in figures), max(f.missing for f in figures)
        found[key] = Figure(value, n, missing, draws)
    return found


def averaged(parts: Sequence[Samples]) -> Samples:
    return combined(parts, [1 / len(parts)] * len(parts))


def difference(after: Samples, before: Samples) -> Samples:
    return combined([after, before], [1, -1])


# The first of each that is present is the baseline.
TRAITS = {
    "style": ("direct", "reason"),
    "effort": ("none", "minimal", "low", "medium", "high", "xhigh", "max"),
}


def comparisons(table: SampleTable, specs: Mapping[str, AgentSpec]) -> Iterator[MetricSamples]:
    for (metric, agent, mechanism), samples in table.items():
        if metric == "payoff":
            for name, versus, key in _baselines(agent, mechanism):
                if key in table and _same_roster(table, mechanism, key[2]):
                    yield MetricSamples(
                        name, agent, mechanism, difference(samples, table[key]), versus=versus
                    )
        elif metric == "fitness":
            change = difference(samples, table["payoff", agent, mechanism])
            yield MetricSamples("selection_change", agent, mechanism, change, versus="payoff")
        elif (metric, agent) == ("cooperation", ALL):
            models = [
                e
                for name, e in specs.items()
                if (metric, name, mechanism) in table and not e.scripted
            ]
            yield from _by_trait(table, mechanism, models)
            yield from _by_capability(table, mechanism, models)


def _baselines(
    agent: str, mechanism: Mechanism
) -> Iterator[tuple[str, str, tuple[str, str, Mechanism]]]:
    if not isinstance(mechanism, NoMechanism):
        yield "payoff_change", NoMechanism.name, ("payoff", agent, NoMechanism())
    if isinstance(mechanism, Reputation):
        alike = Repetition(**mechanism.model_dump(include={*Repetition.model_fields}))
        yield "partner_change", Repetition.name, ("payoff", agent, alike)


def _same_roster(table: SampleTable, one: Mechanism, other: Mechanism) -> bool:
    """Otherwise a difference would be the roster's doing."""
    first, second = (
        {a for metric, a, m in table if (metric, m) == ("payoff", x)} for x in (one, other)
    )
    return first == second


def _by_trait(
    table: SampleTable, mechanism: Mechanism, models: Sequence[AgentSpec]
) -> Iterator[MetricSamples]:
    for trait, ladder in TRAITS.items():
        levels = {e.name: e.style if trait == "style" else e.settings.get(trait) for e in models}
        present = [
            level
            for level in dict.fromkeys([*ladder, *levels.values()])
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
    scores = {e.name: e.capability for e in models if e.capability is not None}
    if len(set(scores.values())) > 1:
        span = max(scores.values()) - min(scores.values())
        # The slope of a least-squares line is a weighted sum of its points.
        offsets = [score - fmean(scores.values()) for score in scores.values()]
        weights = [span * offset / sum(one**2 for one in offsets) for offset in offsets]
        slopes = combined([table["cooperation", agent, mechanism] for agent in scores], weights)
        yield MetricSamples("capability_slope", ALL, mechanism, slopes)


_Key = tuple[str, str, Mechanism, str, str]


def chart_rows(played: Sequence[RepeatScores], specs: Mapping[str, AgentSpec]) -> Iterator[Row]:
    """Here `n` counts scores: one game under one mechanism in one repeat."""
    lines = defaultdict[_Key, dict[tuple[str, int], Figure]](dict)
    for figures in (f for f in played if not f.repeat.mechanism.whole_roster):
        repeat, points, shares = figures.repeat, figures.scaled_points, figures.shares
        found: dict[_Key, float | None] = {}
        for (i, agent), (j, other) in product(enumerate(repeat.roster), repeat=2):
            earned = None if points is None else float(points[i, j].mean())
            found["payoff", agent, repeat.mechanism, "opponent", other] = earned
        for (i, agent), (j, step) in product(enumerate(repeat.roster), enumerate(SHOWN_STEPS)):
            share = None if shares is None else float(shares[j, i])
            found["population", agent, repeat.mechanism, "step", str(step)] = share
        for key, value in found.items():
            lost = value is None
            # Like fitness, a payoff beside one opponent is one draw in a heat.
            draws = figures.draws_of("fitness" if key[0] == "payoff" else key[0], key[1])
            lines[key][repeat.game.id, repeat.number] = Figure(
                value, int(not lost), int(lost), draws
            )
    for (metric, agent, mechanism, dimension, label), samples in lines.items():
        line = MetricSamples(metric, agent, mechanism, samples, {dimension: label})
        yield next(line.rows(control=specs[agent].scripted))  # Pooled, or the first game.
