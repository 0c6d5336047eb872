"""A match as the viewer shows it: its proposals, votes and rounds."""

from collections.abc import Iterator, Sequence

from staghunt.core.episode import Ending, Episode
from staghunt.core.suite import RunRecord
from staghunt.display.episodes import Column, EpisodeView, steps_of
from staghunt.display.tables import TextTable
from staghunt.mechanisms.match import MATCH, TERMS, Match, Round, Terms
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.mechanisms.mediation import Mediation

Names = Sequence[Sequence[str]]
"""Each seat's actions."""


def match_view(
    record: RunRecord,
    episode: Episode,
    mechanism: Mechanism,
    proposals: Sequence[Episode],
    names: Names,
    preamble: Sequence[TextTable],
) -> EpisodeView:
    events, agents = record.transcript(episode.key.id), episode.key.agents
    players = [f"player {number + 1}" for number in range(len(agents))]
    columns = [
        *(
            Column(f"Proposal by {player}", [*steps_of(record.transcript(one.key.id))], one)
            for player, one in zip(players, proposals, strict=False)
        ),
        *(Column(f"Transcript of {p}", [*steps_of(events, n)]) for n, p in enumerate(players)),
    ]
    tables = [
        *preamble,
        TextTable("Players", ["", "agent"], [*zip(players, agents, strict=True)], 2),
    ]
    if episode.ending is Ending.COMPLETED:
        match = MATCH.load(episode.outcome)
        mediated = isinstance(mechanism, Mediation)
        if match.votes is not None:
            terms = [_terms(TERMS.load(p.outcome), names, mediated) for p in proposals if p.outcome]
            tables += _election(match, players, terms)
        fixed = all(one.players == tuple(range(len(names))) for one in match.rounds)
        lines = [_round(one, names, fixed=fixed) for one in match.rounds]
        seats = players if fixed else [f"seat {number + 1}" for number in range(len(names))]
        tables.append(TextTable("Rounds", ["round", *seats, "points"], lines, 1 + len(seats)))
    return EpisodeView(tables, [column for column in columns if column.steps], folded=True)


def _terms(terms: Terms, names: Names, mediated: bool) -> str:
    def told(row: Sequence[float], actions: Sequence[str]) -> str:
        if mediated:
            return "; ".join(f"if {n} delegate: {actions[int(a)]}" for n, a in enumerate(row, 1))
        return "; ".join(f"{action}: {pay:+g}" for action, pay in zip(actions, row, strict=False))

    seats = list(map(told, terms, names))
    if len(set(seats)) == 1:
        return seats[0]
    return " / ".join(f"seat {number}: {text}" for number, text in enumerate(seats, start=1))


def _election(match: Match, players: Sequence[str], terms: Sequence[str]) -> Iterator[TextTable]:
    lines = [
        [
            player,
            terms[number] if len(terms) == len(players) else "not recorded",
            ", ".join(p for p, vote in zip(players, match.votes or (), strict=True) if vote[number])
            or "nobody",
            "won" * (number == match.winner),
        ]
        for number, player in enumerate(players)
    ]
    yield TextTable("Proposals and votes", ["by", "terms", "approved by", "result"], lines, 4)
    if match.signed is not None:
        yield TextTable(
            "Signatures",
            players,
            [["signed" if s else "refused" for s in match.signed]],
            len(players),
        )


def _round(one: Round, names: Names, *, fixed: bool) -> list[str]:
    """`fixed` is whether the players keep their seats."""
    moves = [
        ("" if fixed else f"player {player + 1}: ")
        + (names[seat][one.actions[seat]] if one.actions else "unknown")
        + " (delegated)" * bool(one.delegated and one.delegated[seat])
        for seat, player in enumerate(one.players)
    ]
    points = ", ".join(f"{points:.4g}" for points in one.points or ())
    return [str(one.number + 1), *moves, points or f"lost: {one.lost}"]
