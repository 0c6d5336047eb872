"""Each episode's groups, and whether it did its part for the best total."""

from collections.abc import Iterator
from functools import cache

from staghunt.core.entry import Groups, IndexEntry
from staghunt.core.episode import Ending, Episode
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.games.game import Profile
from staghunt.games.welfare import optima, utilitarian
from staghunt.mechanisms.match import COOPERATION, Match
from staghunt.suites.dilemmas.comprehension import is_right
from staghunt.suites.dilemmas.conditions import NONE, Condition
from staghunt.suites.dilemmas.dilemma import SEATS, Dilemma, Payoffs, game_of
from staghunt.suites.dilemmas.framings import STORY

DEFAULTS = {"framing": STORY, "intervention": NONE, "advice": "good", "mechanism": NONE}


def index(setup: Setup, record: RunRecord) -> Iterator[IndexEntry]:
    dilemmas = {case["id"]: Dilemma.restored(case) for case in record.cases(setup.suite)}
    shared: dict[object, Groups] = {}
    for episode in record.episodes(setup.suite):
        dilemma, variant = dilemmas[episode.key.case], episode.key.variant
        if (key := (dilemma.family, dilemma.domain, repr(variant))) not in shared:
            where = {"game": dilemma.family, "domain": dilemma.domain, **DEFAULTS}
            where |= Condition.of(variant).where
            where |= {name: variant.get(name) for name in ("seat", "order", "check")}
            shared[key] = {name: (value,) for name, value in where.items() if value}
        yield _entry(episode, shared[key], dilemma)


def _entry(episode: Episode, groups: Groups, dilemma: Dilemma) -> IndexEntry:
    variant = episode.key.variant
    if episode.ending is not Ending.COMPLETED or "proposer" in variant:
        return IndexEntry(episode, groups)
    if "check" in variant:
        right = is_right(dilemma, variant["check"], episode.outcome["answer"])
        return IndexEntry(episode, groups, ("right" if right else "wrong",), right)
    best = best_cells(dilemma.payoffs)
    if "seat" in variant:
        seat, action = SEATS.index(variant["seat"]), episode.outcome["action"]
        helpful = {cell[seat] for cell in best}
        good = action in helpful if len(helpful) == 1 else None
        return IndexEntry(
            episode, groups, COOPERATION[good], good, dilemma.sides[seat].actions[action]
        )
    kept, evidence = Match.restored(episode.outcome).kept_to(best)
    return IndexEntry(episode, groups, COOPERATION[kept], kept, evidence)


@cache
def best_cells(payoffs: Payoffs) -> frozenset[Profile]:
    return frozenset(optima(utilitarian(game_of(payoffs))))
