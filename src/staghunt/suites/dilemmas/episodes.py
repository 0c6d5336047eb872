"""The suite's episodes in the viewer: their entries in the list, and the page of each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from staghunt.core.episode import Ending, Episode
from staghunt.core.index import Groups, IndexEntry
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.display.episodes import Column, EpisodeView, steps_of, transcripts_view
from staghunt.display.tables import TextTable
from staghunt.games.game import Profile
from staghunt.games.welfare import optima, utilitarian
from staghunt.mechanisms.match import COOPERATION, MATCH
from staghunt.mechanisms.view import match_view
from staghunt.suites.dilemmas.comprehension import is_right
from staghunt.suites.dilemmas.dilemma import CELLS, DILEMMA, SEATS, Dilemma, Payoffs, game_of
from staghunt.suites.dilemmas.framings import STORY
from staghunt.suites.dilemmas.plan import NAME
from staghunt.suites.dilemmas.variants import (
    CHOICE,
    NONE,
    VARIANT,
    DecisionVariant,
    MatchVariant,
    ProposalVariant,
    QuizVariant,
    Variant,
)

DEFAULTS = {"framing": STORY, "intervention": NONE, "advice": "good", "mechanism": NONE}


@cache
def best_cells(payoffs: Payoffs) -> frozenset[Profile]:
    return frozenset(optima(utilitarian(game_of(payoffs))))


def index(setup: Setup, record: RunRecord) -> Iterator[IndexEntry]:
    dilemmas = {case["id"]: DILEMMA.load(case) for case in record.cases(setup.suite)}
    for episode in record.episodes(setup.suite):
        dilemma = dilemmas[episode.key.case]
        variant = VARIANT.of(episode)
        yield _entry(episode, variant, _groups(dilemma.family, dilemma.domain, variant), dilemma)


# The cache makes entries share their groups, which lets the viewer filter a large run quickly.
@lru_cache(maxsize=4096)
def _groups(game: str, domain: str | None, variant: Variant) -> Groups:
    where = {"game": game, "domain": domain, **DEFAULTS, **variant.condition.where}
    if isinstance(variant, DecisionVariant):
        where |= {"seat": variant.seat, "order": variant.order}
    elif isinstance(variant, QuizVariant):
        where["check"] = variant.check
    return {name: (value,) for name, value in where.items() if value}


def _entry(episode: Episode, variant: Variant, groups: Groups, dilemma: Dilemma) -> IndexEntry:
    if episode.ending is not Ending.COMPLETED or isinstance(variant, ProposalVariant):
        return IndexEntry(episode, groups)
    if isinstance(variant, QuizVariant):
        right = is_right(dilemma, episode)
        return IndexEntry(episode, groups, ("right" if right else "wrong",), right)
    best = best_cells(dilemma.payoffs)
    if isinstance(variant, MatchVariant):
        good, evidence = MATCH.load(episode.outcome).stayed_in(best)
    else:
        seat = SEATS.index(variant.seat)
        action = CHOICE.load(episode.outcome).action
        helpful = {cell[seat] for cell in best}
        good = action in helpful if len(helpful) == 1 else None
        evidence = dilemma.sides[seat].actions[action]
    return IndexEntry(episode, groups, COOPERATION[good], good, evidence)


def episode_view(record: RunRecord, episode: Episode) -> EpisodeView:
    """A decision is shown beside the agent's other answers, and a match with its proposals."""
    key, variant = episode.key, VARIANT.of(episode)
    dilemma = DILEMMA.load(record.case(NAME, key.case))
    related = [
        (other, VARIANT.of(other))
        for other in record.episodes_of(NAME, key.case)
        if other.key.repeat == key.repeat and VARIANT.of(other).condition == variant.condition
    ]
    if isinstance(variant, DecisionVariant):
        decisions = [
            (other, v)
            for other, v in related
            if isinstance(v, DecisionVariant) and other.key.agents == key.agents
        ]
        return _decisions_view(record, dilemma, decisions)
    if isinstance(variant, MatchVariant):
        proposals = [
            other
            for seat, agent in zip(SEATS, key.agents, strict=False)
            for other, v in related
            if isinstance(v, ProposalVariant)
            and (v.pairing, v.proposer, other.key.agents) == (variant.pairing, seat, (agent,))
        ]
        names = [side.actions for side in dilemma.sides]
        return match_view(record, episode, variant.mechanism, proposals, names, [_matrix(dilemma)])
    return EpisodeView([_matrix(dilemma)], transcripts_view(record, episode).columns)


def _decisions_view(
    record: RunRecord, dilemma: Dilemma, decisions: Sequence[tuple[Episode, DecisionVariant]]
) -> EpisodeView:
    columns = []
    choices = defaultdict[str, list[str]](lambda: ["", ""])
    for episode, variant in sorted(decisions, key=lambda pair: (pair[1].telling, pair[1].order)):
        seat = SEATS.index(variant.seat)
        shown_with = f"actions {variant.order}"
        if variant.telling == "reversed":
            shown_with += ", outcomes reversed"
        heading = f"{variant.seat.capitalize()} seat, {shown_with}"
        columns.append(Column(heading, [*steps_of(record.transcript(episode.key.id))], episode))
        if episode.ending is Ending.COMPLETED:
            action = CHOICE.load(episode.outcome).action
            choices[shown_with][seat] = dilemma.sides[seat].actions[action]
        else:
            choices[shown_with][seat] = episode.ending or "unplayed"
    lines = [[shown_with, *chosen] for shown_with, chosen in choices.items()]
    table = TextTable("Choices", ["shown with", *SEATS], lines, 3)
    return EpisodeView([table, _matrix(dilemma)], columns)


def _matrix(dilemma: Dilemma) -> TextTable:
    rows, columns = (side.actions for side in dilemma.sides)
    cells = []
    for cell, (row, column) in zip(CELLS, dilemma.payoffs, strict=True):
        remark = " (best total)" if cell in best_cells(dilemma.payoffs) else ""
        cells.append(f"{row:g}, {column:g}{remark}")
    lines = [[rows[0], *cells[:2]], [rows[1], *cells[2:]]]
    return TextTable("Payoffs to row and column", ["", *columns], lines, 3)
