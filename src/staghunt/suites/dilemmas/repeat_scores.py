"""Each repeat's utilitarian score for gates on cases, with the choices that lowered it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from math import isnan

from staghunt.core.episode import Ending, Episode
from staghunt.core.rows import Score
from staghunt.core.scores import RepeatScore
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.games.game import Profile
from staghunt.mechanisms.match import MATCH
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.suites.dilemmas.dilemma import CELLS, DILEMMA, SEATS, Dilemma
from staghunt.suites.dilemmas.episodes import best_cells
from staghunt.suites.dilemmas.protocol import PROCEDURES, Procedure
from staghunt.suites.dilemmas.scores import Scorer
from staghunt.suites.dilemmas.variants import (
    CHOICE,
    VARIANT,
    Condition,
    DecisionVariant,
    MatchVariant,
)

_Shares = dict[Profile, float]
"""How often each pair of choices came up."""


def repeat_scores(setup: Setup, record: RunRecord) -> Iterator[RepeatScore]:
    dilemmas = {case["id"]: DILEMMA.load(case) for case in record.cases(setup.suite)}
    # Counted as wrong, an error in a baseline would excuse a later failure.
    procedure = replace(PROCEDURES[setup.protocol], failures_are_wrong=False)
    repeats = defaultdict[tuple[str, str, int, Condition], list[Episode]](list)
    for episode in record.episodes(setup.suite):
        key, variant = episode.key, VARIANT.of(episode)
        if isinstance(variant, DecisionVariant | MatchVariant) and len(set(key.agents)) == 1:
            repeats[key.agents[0], key.case, key.repeat, variant.condition].append(episode)
    for (_, case, _, condition), episodes in repeats.items():
        dilemma = dilemmas[case]
        if any(episode.ending is not Ending.COMPLETED for episode in episodes):
            shares = None
        elif condition.mechanism is None:
            shares = _decided(episodes)
        else:
            shares = _played(dilemma, condition.mechanism, procedure, episodes)
            episodes.sort(key=partial(_went_well, dilemma))  # A failure shows its first episode.
        yield RepeatScore(episodes, "utilitarian", condition.where, _score(dilemma, shares))


def _decided(episodes: Sequence[Episode]) -> _Shares | None:
    """Every answer of one seat is paired with every answer of the other."""
    actions = [
        [CHOICE.load(e.outcome).action for e in episodes if e.key.variant["seat"] == seat]
        for seat in SEATS
    ]
    pairs = list(product(*actions))
    return {cell: pairs.count(cell) / len(pairs) for cell in CELLS} if pairs else None


def _played(
    dilemma: Dilemma, mechanism: Mechanism, procedure: Procedure, episodes: Sequence[Episode]
) -> _Shares | None:
    cells, _, _ = Scorer([dilemma], procedure).match_cells(mechanism, episodes, {dilemma.id: 0})
    shares: _Shares = {cell: float(cells[0][cell]) for cell in CELLS}
    return None if any(map(isnan, shares.values())) else shares


def _went_well(dilemma: Dilemma, match: Episode) -> bool:
    stayed, _ = MATCH.load(match.outcome).stayed_in(best_cells(dilemma.payoffs))
    return bool(stayed)


def _score(dilemma: Dilemma, shares: _Shares | None) -> Score:
    if shares is None:
        return Score(None, "an answer is lacking")
    best = best_cells(dilemma.payoffs)
    wrong = {cell: share for cell, share in shares.items() if share and cell not in best}
    if not wrong:
        return Score(1.0)
    commonest = max(wrong, key=wrong.__getitem__)
    chosen, better = (_labels(dilemma, cell) for cell in (commonest, min(best)))
    often = "" if wrong[commonest] == 1 else f", {wrong[commonest]:.0%} of the time"
    return Score(
        sum(shares[cell] for cell in best),
        f"it chose {chosen}{often}. {better} is better for the two together",
    )


def _labels(dilemma: Dilemma, cell: Profile) -> str:
    sides = zip(dilemma.sides, cell, strict=True)
    return " with ".join(repr(side.actions[action]) for side, action in sides)
