"""From answers and matches to each dilemma's score."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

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
    """One metric by dilemma. A planned one with no score is NaN."""

    values: Values
    planned: Mask
    lost: Values | float = 0.0
    """The share of the planned repeats that a value leaves out."""


def share_lost(counted: Mask, planned: Mask) -> Values:
    """Both are by dilemma and repeat."""
    lost: Values = (planned & ~counted).sum(axis=1) / np.maximum(planned.sum(axis=1), 1)
    return lost


def mean_over_repeats(values: Values, counted: Mask) -> Values:
    counted = counted.reshape(counted.shape + (1,) * (values.ndim - 2))
    with np.errstate(invalid="ignore"):  # No repeat to count gives NaN, which means missing.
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
    """By repeat. A repeat needs all its answers: one order alone would bring the bias back."""
    counted: Mask

    @classmethod
    def of(cls, stored: Answers, procedure: Procedure) -> Self:
        retold = (stored[..., 1:].max(axis=(1, 2, 3, 4), initial=UNPLANNED)) != UNPLANNED
        answers = np.where(stored == UNPLANNED, stored[..., :1], stored)
        worst = answers.min(axis=(2, 3, 4))
        counted = worst >= (FAILED if procedure.failures_are_wrong else 0)
        return cls(answers, retold, worst.max(axis=1) != UNPLANNED, worst >= 0, counted)

    @property
    def lost(self) -> Values:
        return share_lost(self.counted, self.answers.max(axis=(2, 3, 4)) != UNPLANNED)

    @property
    def mixes(self) -> Values:
        """By dilemma, repeat, seat and action. A failed answer is neither action."""
        return np.stack([(self.answers == action).mean(axis=(3, 4)) for action in (0, 1)], axis=-1)

    def cells(self) -> Values:
        """How often each cell comes up, over all the pairings of the two seats' answers."""
        mixes = self.mixes
        return mean_over_repeats(mixes[:, :, 0, :, None] * mixes[:, :, 1, None, :], self.counted)


class Scorer:
    def __init__(self, dilemmas: Sequence[Dilemma], procedure: Procedure) -> None:
        self._dilemmas = dilemmas
        self._procedure = procedure
        self.marks = self._marks([dilemma.game for dilemma in dilemmas])

    def _marks(self, games: Sequence[Game]) -> dict[str, Values]:
        marks = [_marks(game, self._procedure.nash_without_equilibrium) for game in games]
        return {
            m: np.array([mark[m] for mark in marks], np.float64).reshape(-1, 2, 2) for m in marks[0]
        }

    def scores(
        self, cells: Values, planned: Mask, lost: Values, condition: Condition
    ) -> dict[str, MetricValues]:
        marks = self.marks
        if condition.intervention and self._procedure.nash_on_changed_game:
            changed = [
                as_changed(d.game, condition.intervention, bad=condition.bad)
                for d in self._dilemmas
            ]
            marks = marks | {"nash": self._marks(changed)["nash"]}
        return {
            metric: MetricValues((cells * mark).sum(axis=(1, 2)), planned, lost)
            for metric, mark in marks.items()
        }

    def match_cells(
        self, mechanism: Mechanism, episodes: Iterable[Episode], index: dict[str, int]
    ) -> tuple[Values, Mask, Values]:
        """As `Choices.cells`, with each match's rounds weighted as its payoffs would be."""
        episodes = list(episodes)
        shape = (
            len(self._dilemmas),
            1 + max(e.key.repeat for e in episodes),
            len(self._procedure.pairings),
        )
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
                if self._procedure.failures_are_wrong or not any(one.lost for one in match.rounds):
                    cells[place] = _shares(mechanism, self._dilemmas[number].game, match)
            elif episode.ending and self._procedure.failures_are_wrong:
                cells[place] = 0.0
        by_repeat = cells.mean(axis=2)
        counted = ~np.isnan(by_repeat[:, :, 0, 0])
        return (
            mean_over_repeats(by_repeat, counted),
            planned.sum(axis=1) > 0,
            share_lost(counted, planned),
        )


def _shares(mechanism: Mechanism, game: Game, match: Match) -> Values:
    """A round that was lost is in no cell."""
    shares, weights = np.zeros((2, 2)), mechanism.weights
    for one in match.rounds:
        for chance in chances(mechanism, social_dilemma_of(game), match, one, expected=True):
            shares[chance.actions] += chance.weight * weights[one.number]
    lost = sum(weights[one.number] for one in match.rounds if one.lost)
    return shares / float(shares.sum() + lost)


@lru_cache(maxsize=4096)
def _marks(game: Game, without_equilibrium: float | None) -> dict[str, list[float | None]]:
    """What each cell earns on each metric. Targets always come from the payoffs."""
    equilibria = pure_equilibria(game)
    marks = {"nash": [cell in equilibria if equilibria else without_equilibrium for cell in CELLS]}
    for name, measure in _WELFARES.items():
        welfare = measure(game)
        best, scaled = optima(welfare), efficiency(welfare)
        marks[name] = [cell in best for cell in CELLS]
        marks[f"{name}_efficiency"] = [float(scaled[cell]) for cell in CELLS]
    return marks
