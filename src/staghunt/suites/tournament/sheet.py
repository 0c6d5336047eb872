"""Figures over repeats and games, and the rows that they make."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from staghunt.core.rows import Row
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.stats.repeats import mean_of_repeats, weighted_sum
from staghunt.suites.tournament.figures import Figure, Figures
from staghunt.suites.tournament.games import DILEMMAS
from staghunt.suites.tournament.metrics import IN_POINTS, range_of
from staghunt.suites.tournament.plan import NAME

Samples = Mapping[tuple[str, int], Figure]
"""By game and repeat."""


@dataclass(frozen=True)
class Line:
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


Sheet = Mapping[tuple[str, str, Mechanism], Samples]
"""By metric, agent and mechanism."""


def sheet_of(heats: Iterable[Figures]) -> Sheet:
    sheet = defaultdict[tuple[str, str, Mechanism], dict[tuple[str, int], Figure]](dict)
    for figures in heats:
        heat = figures.heat
        for (metric, agent), figure in figures.found.items():
            sheet[metric, agent, heat.mechanism][heat.contest.id, heat.repeat] = figure
    return dict(sheet)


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
