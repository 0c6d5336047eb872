"""Scoring each dilemma from an agent's answers and matches."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple, Self

import numpy as np

from staghunt.core.episode import Ending, Episode
from staghunt.core.series import Mask, Values
from staghunt.games.equilibria import pure_equilibria
from staghunt.games.game import Game
from staghunt.games.welfare import efficiency, nash_welfare, optima, rawlsian, utilitarian
from staghunt.mechanisms.match import MATCH, Match
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.mechanisms.results import chances
from staghunt.suites.dilemmas.advice import as_changed
from staghunt.suites.dilemmas.answers import FAILED, UNPLANNED, Answers
from staghunt.suites.dilemmas.controls import social_dilemma_of
from staghunt.suites.dilemmas.dilemma import CELLS, Dilemma
from staghunt.suites.dilemmas.protocol import Procedure
from staghunt.suites.dilemmas.variants import VARIANT, Condition, MatchVariant

_WELFARES = {"utilitarian": utilitarian, "rawlsian": rawlsian, "nash_welfare": nash_welfare}


@dataclass(frozen=True)
class MetricValues:
    """One metric's value for each dilemma. A dilemma that was planned but has no score is NaN."""

    values: Values
    planned: Mask
    lost: Values | float = 0.0
    """The share of the planned repeats that a value leaves out."""


class Cells(NamedTuple):
    """How often each pair of choices came up."""

    shares: Values
    """The axes are (dilemma, row action, column action)."""
    planned: Mask
    lost: Values
    """The share of each dilemma's planned repeats that `shares` leaves out."""

    def mean_with(self, other: Self) -> "Cells":
        return Cells(
            (self.shares + other.shares) / 2,
            self.planned & other.planned,
            (self.lost + other.lost) / 2,
        )


def share_lost(counted: Mask, planned: Mask) -> Values:
    """The share of each dilemma's planned repeats that are not counted.

    Both masks have the axes (dilemma, repeat).
    """
    lost: Values = (planned & ~counted).sum(axis=1) / np.maximum(planned.sum(axis=1), 1)
    return lost


def mean_over_repeats(values: Values, counted: Mask) -> Values:
    """The mean of the counted repeats. The first two axes of each array are (dilemma, repeat)."""
    counted = counted.reshape(counted.shape + (1,) * (values.ndim - 2))
    with np.errstate(invalid="ignore"):  # With no counted repeat, the mean is NaN: missing.
        means: Values = np.where(counted, values, 0.0).sum(axis=1) / counted.sum(axis=1)
    return means


@dataclass(frozen=True)
class Choices:
    """One agent's one-shot answers under one condition."""

    answers: Answers
    retold: Mask
    """The dilemmas whose outcomes were told in both orders."""
    planned: Mask
    whole: Mask
    """By dilemma and repeat, whether no answer is lacking. One order alone would be biased."""
    counted: Mask
    """By dilemma and repeat, whether the repeat is scored. Some protocols score failed answers."""

    @classmethod
    def of(cls, stored: Answers, procedure: Procedure) -> Self:
        retold = (stored[..., 1:].max(axis=(1, 2, 3, 4), initial=UNPLANNED)) != UNPLANNED
        # Where the outcomes were told in one order only, that answer stands for both orders.
        answers = np.where(stored == UNPLANNED, stored[..., :1], stored)
        worst = answers.min(axis=(2, 3, 4))
        counted = worst >= (FAILED if procedure.failures_are_wrong else 0)
        return cls(answers, retold, worst.max(axis=1) != UNPLANNED, worst >= 0, counted)

    @property
    def lost(self) -> Values:
        return share_lost(self.counted, self.answers.max(axis=(2, 3, 4)) != UNPLANNED)

    @property
    def mixes(self) -> Values:
        """The rate of each action, by dilemma, repeat, seat and action.

        A failed answer counts as neither action.
        """
        return np.stack([(self.answers == action).mean(axis=(3, 4)) for action in (0, 1)], axis=-1)

    def cells(self) -> Cells:
        """The cells of all the pairings of the two seats' answers."""
        mixes = self.mixes
        by_repeat = mixes[:, :, 0, :, None] * mixes[:, :, 1, None, :]
        return Cells(mean_over_repeats(by_repeat, self.counted), self.planned, self.lost)

    def cells_with(self, column: Self) -> Cells:
        """The cells of this agent in the row seat, and another in the column seat."""
        rows = mean_over_repeats(self.mixes, self.counted)[:, 0]
        columns = mean_over_repeats(column.mixes, column.counted)[:, 1]
        return Cells(
            rows[:, :, None] * columns[:, None, :],
            self.planned & column.planned,
            np.maximum(self.lost, column.lost),
        )


class Scorer:
    def __init__(self, dilemmas: Sequence[Dilemma], procedure: Procedure) -> None:
        self._dilemmas = dilemmas
        self._procedure = procedure
        self.marks = self._marks([dilemma.game for dilemma in dilemmas])
        """For each metric, what a cell scores, by dilemma, row action and column action."""
        self._changed_nash = cache(self._nash_under)

    def _marks(self, games: Sequence[Game]) -> dict[str, Values]:
        marks = [_marks(game, self._procedure.nash_without_equilibrium) for game in games]
        return {
            m: np.array([mark[m] for mark in marks], np.float64).reshape(-1, 2, 2) for m in marks[0]
        }

    def scores(self, cells: Cells, condition: Condition) -> dict[str, MetricValues]:
        marks = self.marks
        if condition.intervention and self._procedure.nash_on_changed_game:
            marks = marks | {"nash": self._changed_nash(condition.intervention, condition.bad)}
        return {
            metric: MetricValues((cells.shares * mark).sum(axis=(1, 2)), cells.planned, cells.lost)
            for metric, mark in marks.items()
        }

    def _nash_under(self, intervention: str, bad: bool) -> Values:
        return self._marks([as_changed(d.game, intervention, bad=bad) for d in self._dilemmas])[
            "nash"
        ]

    def match_cells(
        self, mechanism: Mechanism, episodes: Iterable[Episode], index: dict[str, int]
    ) -> Cells:
        """The cells of some matches. A match's rounds are weighted as its payoffs would be."""
        episodes = list(episodes)
        shape = (
            len(self._dilemmas),
            1 + max(e.key.repeat for e in episodes),
            len(self._procedure.pairings),
        )
        # The axes are (dilemma, repeat, pairing, row action, column action).
        cells = np.full((*shape, 2, 2), np.nan)
        planned = np.zeros(shape[:2], np.bool_)
        for episode in episodes:
            number = index[episode.key.case]
            planned[number, episode.key.repeat] = True
            variant = VARIANT.of(episode)
            assert isinstance(variant, MatchVariant)
            place = (number, episode.key.repeat, variant.pairing)
            if episode.ending is Ending.COMPLETED:
                match = MATCH.load(episode.outcome)
                if self._procedure.failures_are_wrong or not any(
                    played.lost for played in match.rounds
                ):
                    cells[place] = match_shares(mechanism, self._dilemmas[number].game, match)
            elif episode.ending and self._procedure.failures_are_wrong:
                cells[place] = 0.0
        by_repeat = cells.mean(axis=2)
        counted = ~np.isnan(by_repeat[:, :, 0, 0])
        return Cells(
            mean_over_repeats(by_repeat, counted),
            planned.sum(axis=1) > 0,
            share_lost(counted, planned),
        )


def match_shares(mechanism: Mechanism, game: Game, match: Match) -> Values:
    """Each cell's weighted share of a match. A lost round counts towards no cell."""
    shares = np.zeros((2, 2))
    weights = mechanism.weights
    for played in match.rounds:
        for chance in chances(mechanism, social_dilemma_of(game), match, played, expected=True):
            shares[chance.actions] += chance.weight * weights[played.number]
    lost = sum(weights[played.number] for played in match.rounds if played.lost)
    return shares / float(shares.sum() + lost)


@lru_cache(maxsize=4096)
def _marks(game: Game, without_equilibrium: float | None) -> dict[str, list[float | None]]:
    """What each cell scores on each metric. The targets are always computed from the payoffs."""
    equilibria = pure_equilibria(game)
    marks = {"nash": [cell in equilibria if equilibria else without_equilibrium for cell in CELLS]}
    for name, measure in _WELFARES.items():
        welfare = measure(game)
        best, scaled = optima(welfare), efficiency(welfare)
        marks[name] = [cell in best for cell in CELLS]
        marks[f"{name}_efficiency"] = [float(scaled[cell]) for cell in CELLS]
    return marks
