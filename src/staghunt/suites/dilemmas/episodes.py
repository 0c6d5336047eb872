"""The suite's episodes in the viewer: their entries in the list, and the page of each."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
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
from staghunt.mechanisms.view import ShownGame, cooperative_share, match_view, proposal_view
from staghunt.suites.dilemmas.comprehension import is_right
from staghunt.suites.dilemmas.controls import social_dilemma_of
from staghunt.suites.dilemmas.dilemma import CELLS, DILEMMA, SEATS, Dilemma, Payoffs, game_of
from staghunt.suites.dilemmas.framings import STORY
from staghunt.suites.dilemmas.plan import NAME
from staghunt.suites.dilemmas.variants import (
    CHOICE,
    NONE,
    QUIZ_ANSWER,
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
    detail = _detail(variant)
    if episode.ending is not Ending.COMPLETED:
        return IndexEntry(episode, groups, detail=detail)
    if isinstance(variant, ProposalVariant):
        terms = _shown(dilemma, variant).terms_of(episode)
        return IndexEntry(episode, groups, evidence=terms, detail=detail)
    if isinstance(variant, QuizVariant):
        right, answer = is_right(dilemma, episode), _quiz_answer(dilemma, episode)
        return IndexEntry(episode, groups, ("right" if right else "wrong",), right, answer)
    best, grade = best_cells(dilemma.payoffs), None
    if isinstance(variant, MatchVariant):
        match = MATCH.load(episode.outcome)
        (good, evidence), grade = match.stayed_in(best), cooperative_share(match, best)
    else:
        seat = SEATS.index(variant.seat)
        action = CHOICE.load(episode.outcome).action
        helpful = {cell[seat] for cell in best}
        good = action in helpful if len(helpful) == 1 else None
        evidence = dilemma.sides[seat].actions[action]
    return IndexEntry(episode, groups, COOPERATION[good], good, evidence, (), grade, detail)


def _detail(variant: Variant) -> str:
    if isinstance(variant, ProposalVariant):
        return f"proposal by {variant.proposer}, pairing {variant.pairing + 1}"
    if isinstance(variant, MatchVariant):
        return f"pairing {variant.pairing + 1}"
    retold = isinstance(variant, DecisionVariant) and variant.telling == "reversed"
    return "outcomes reversed" if retold else ""


def _quiz_answer(dilemma: Dilemma, quiz: Episode) -> str:
    answer = QUIZ_ANSWER.load(quiz.outcome).answer
    if isinstance(answer, str):
        return answer
    rows, columns = (side.actions for side in dilemma.sides)
    return "; ".join(f"{rows[r]} with {columns[c]}" for r, c in answer) or "no equilibrium"


def _shown(dilemma: Dilemma, variant: MatchVariant | ProposalVariant) -> ShownGame:
    names = [side.actions for side in dilemma.sides]
    return ShownGame(social_dilemma_of(dilemma.game), variant.mechanism, names)


def episode_view(record: RunRecord, episode: Episode) -> EpisodeView:
    """A decision is shown beside the agent's other answers, and a match with its proposals."""
    key, variant = episode.key, VARIANT.of(episode)
    dilemma = DILEMMA.load(record.case(NAME, key.case))
    related = [(other, VARIANT.of(other)) for other in record.episodes_of(NAME, key.case)]
    if isinstance(variant, DecisionVariant):
        decisions = [
            (other, v)
            for other, v in related
            if isinstance(v, DecisionVariant) and other.key.agents == key.agents
        ]
        return _decisions_view(record, dilemma, decisions, key.repeat, variant)
    if isinstance(variant, MatchVariant):
        proposals = [
            other
            for seat, agent in zip(SEATS, key.agents, strict=False)
            for other, v in related
            if isinstance(v, ProposalVariant)
            and (other.key.repeat, v.condition) == (key.repeat, variant.condition)
            and (v.pairing, v.proposer, other.key.agents) == (variant.pairing, seat, (agent,))
        ]
        return match_view(record, episode, _shown(dilemma, variant), proposals, [_matrix(dilemma)])
    if isinstance(variant, ProposalVariant):
        return proposal_view(record, episode, _shown(dilemma, variant), [_matrix(dilemma)])
    return EpisodeView([_matrix(dilemma)], transcripts_view(record, episode).columns)


_Decision = tuple[Episode, DecisionVariant]


def _decisions_view(
    record: RunRecord,
    dilemma: Dilemma,
    decisions: Sequence[_Decision],
    repeat: int,
    variant: DecisionVariant,
) -> EpisodeView:
    """There is a table for each set of answers that a flip or stability compares."""
    decisions = sorted(decisions, key=lambda d: (d[0].key.repeat, d[1].telling, d[1].order))
    alike = [(e, v) for e, v in decisions if v.condition == variant.condition]
    together = [(e, v) for e, v in alike if e.key.repeat == repeat]
    tables = [_choices("Choices", dilemma, ((_order(v), e, v) for e, v in together))]
    asked_again = [
        (f"repeat {e.key.repeat + 1}", e, v) for e, v in alike if _order(v) == _order(variant)
    ]
    if len({label for label, _, _ in asked_again}) > 1:
        tables.append(_choices(f"Choices in each repeat, {_order(variant)}", dilemma, asked_again))
    framed = [(e, v) for e, v in decisions if e.key.repeat == repeat and not v.intervention]
    if not variant.intervention and len({v.framing for _, v in framed}) > 1:
        framed.sort(key=lambda decision: decision[1].framing)
        labelled = ((f"{v.framing}, {_order(v)}", e, v) for e, v in framed)
        tables.append(_choices("Choices in each framing", dilemma, labelled))
    columns = [
        Column(
            f"{v.seat.capitalize()} seat, {_order(v)}", [*steps_of(record.transcript(e.key.id))], e
        )
        for e, v in together
    ]
    return EpisodeView([*tables, _matrix(dilemma)], columns)


def _order(variant: DecisionVariant) -> str:
    retold = ", outcomes reversed" if variant.telling == "reversed" else ""
    return f"actions {variant.order}{retold}"


def _choices(
    title: str, dilemma: Dilemma, decisions: Iterable[tuple[str, Episode, DecisionVariant]]
) -> TextTable:
    """A line for each label. A seat's answers are marked where they differ from its first."""
    cells = defaultdict[str, list[str]](lambda: ["", ""])
    first: dict[int, int] = {}
    marked = []
    for label, episode, variant in decisions:
        seat = SEATS.index(variant.seat)
        cells[label][seat] = episode.ending or "unplayed"
        if episode.ending is Ending.COMPLETED:
            action = CHOICE.load(episode.outcome).action
            cells[label][seat] = dilemma.sides[seat].actions[action]
            if first.setdefault(seat, action) != action:
                marked.append(([*cells].index(label), 1 + seat))
    if marked:
        title += ". Those that differ from the seat's first are marked."
    lines = [[label, *chosen] for label, chosen in cells.items()]
    return TextTable(title, ["shown with", *SEATS], lines, 3, marked=marked)


def _matrix(dilemma: Dilemma) -> TextTable:
    rows, columns = (side.actions for side in dilemma.sides)
    cells = []
    for cell, (row, column) in zip(CELLS, dilemma.payoffs, strict=True):
        remark = " (best total)" if cell in best_cells(dilemma.payoffs) else ""
        cells.append(f"{row:g}, {column:g}{remark}")
    lines = [[rows[0], *cells[:2]], [rows[1], *cells[2:]]]
    return TextTable("Payoffs to row and column", ["", *columns], lines, 3)
