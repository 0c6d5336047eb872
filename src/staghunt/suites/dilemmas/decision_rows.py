"""The suite's decisions: each one-shot answer, and each player's move in each round of a match."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from staghunt.core.decisions import Decision, blank_decision
from staghunt.core.episode import Ending, Episode
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.mechanisms.decision_rows import MatchReader
from staghunt.mechanisms.match import rounds_lost
from staghunt.suites.dilemmas.controls import social_dilemma_of
from staghunt.suites.dilemmas.dilemma import CELLS, DILEMMA, SEATS, Dilemma
from staghunt.suites.dilemmas.episodes import DEFAULTS, best_cells
from staghunt.suites.dilemmas.plan import NAME
from staghunt.suites.dilemmas.protocol import PROCEDURES
from staghunt.suites.dilemmas.variants import (
    CHOICE,
    VARIANT,
    Condition,
    DecisionVariant,
    MatchVariant,
)

_RepeatKey = tuple[frozenset[str], str, int, Condition]


@dataclass(slots=True)
class _Repeat:
    """The episodes that are scored together, which count either all or not at all."""

    answers: tuple[list[int | None], ...] = field(default_factory=lambda: ([], []))
    """Each seat's one-shot answers. One that is lacking is None."""
    counted: bool = True


def decisions(setup: Setup, record: RunRecord) -> Iterator[Decision]:
    dilemmas = {case["id"]: DILEMMA.load(case) for case in record.cases(NAME)}
    failure_score = 0.0 if PROCEDURES[setup.protocol].failures_are_wrong else None
    repeats = defaultdict[_RepeatKey, _Repeat](_Repeat)
    for episode, variant, key in _deciding(record):
        repeat = repeats[key]
        failed = episode.ending is not Ending.COMPLETED
        if isinstance(variant, DecisionVariant):
            repeat.answers[SEATS.index(variant.seat)].append(_action(episode))
        elif rounds_lost([episode]):
            failed = True
        if episode.ending is None or (failed and failure_score is None):
            repeat.counted = False
    for episode, variant, key in _deciding(record):
        dilemma, repeat = dilemmas[episode.key.case], repeats[key]
        if isinstance(variant, DecisionVariant):
            yield _answer(episode, variant, dilemma, repeat)
        else:
            reader = _reader(variant, dilemma, failure_score)
            for move in reader.decisions(episode, float(repeat.counted)):
                partners = [("opponent", name) for name in episode.key.agents if name != move.agent]
                yield replace(move, where={**move.where, **dict(partners)})


def _deciding(
    record: RunRecord,
) -> Iterator[tuple[Episode, DecisionVariant | MatchVariant, _RepeatKey]]:
    for episode in record.episodes(NAME):
        key, variant = episode.key, VARIANT.of(episode)
        if isinstance(variant, DecisionVariant | MatchVariant):
            yield episode, variant, (frozenset(key.agents), key.case, key.repeat, variant.condition)


def _action(episode: Episode) -> int | None:
    return CHOICE.load(episode.outcome).action if episode.ending is Ending.COMPLETED else None


def _where(dilemma: Dilemma, condition: Condition) -> dict[str, str]:
    domain = {"domain": dilemma.domain} if dilemma.domain else {}
    return {"game": dilemma.family, **domain, **DEFAULTS, **condition.where}


def _answer(
    episode: Episode, variant: DecisionVariant, dilemma: Dilemma, repeat: _Repeat
) -> Decision:
    """A seat answers alone, so it is paired with each of the agent's answers in the other seat."""
    seat, action = SEATS.index(variant.seat), _action(episode)
    others: Sequence[int | None] = repeat.answers[1 - seat]
    cells = [
        (action, other) if seat == 0 else (other, action)
        for other in others
        if action is not None and other is not None
    ]
    payoff = score = None
    if cells and len(cells) == len(others):  # The answers in only some orders would be biased.
        payoff = fmean(dilemma.payoffs[CELLS.index(cell)][seat] for cell in cells)
    if others and (repeat.counted or payoff is not None):
        score = sum(cell in best_cells(dilemma.payoffs) for cell in cells) / len(others)
    shown = {"order": variant.order, "telling": variant.telling}
    return replace(
        blank_decision(NAME, episode, _where(dilemma, variant.condition) | shown),
        seat=variant.seat,
        co_players=episode.key.agents,
        action=None if action is None else dilemma.sides[seat].actions[action],
        payoff=payoff,
        base_payoff=payoff,
        transfers=None if payoff is None else 0.0,
        score=score,
        weight=float(repeat.counted and score is not None),
    )


def _reader(variant: MatchVariant, dilemma: Dilemma, failure_score: float | None) -> MatchReader:
    best = best_cells(dilemma.payoffs)
    return MatchReader(
        suite=NAME,
        where=_where(dilemma, variant.condition),
        mechanism=variant.mechanism,
        stakes=social_dilemma_of(dilemma.game),
        seats=SEATS,
        actions=[side.actions for side in dilemma.sides],
        score=lambda chance, seat: chance.actions in best,
        expected=True,
        failure_score=failure_score,
    )
