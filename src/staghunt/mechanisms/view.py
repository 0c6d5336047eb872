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
"""The names of each seat's actions."""


def match_view(
    record: RunRecord,
    episode: Episode,
    mechanism: Mechanism,
    proposals: Sequence[Episode],
    names: Names,
    preamble: Sequence[TextTable],
) -> EpisodeView:
    events = record.transcript(episode.key.id)
    agents = episode.key.agents
    players = [f"player {number + 1}" for number in range(len(agents))]
    columns = [
        *(
            Column(
                f"Proposal by {player}", [*steps_of(record.transcript(proposal.key.id))], proposal
            )
            for player, proposal in zip(players, proposals, strict=False)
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
        fixed = all(played.players == tuple(range(len(names))) for played in match.rounds)
        lines = [_round(played, names, fixed=fixed) for played in match.rounds]
        seats = players if fixed else [f"seat {number + 1}" for number in range(len(names))]
        tables.append(TextTable("Rounds", ["round", *seats, "points"], lines, 1 + len(seats)))
    return EpisodeView(tables, [column for column in columns if column.steps], folded=True)


def _terms(terms: Terms, names: Names, mediated: bool) -> str:
    def describe(row: Sequence[float], actions: Sequence[str]) -> str:
        if mediated:
            return "; ".join(f"if {n} delegate: {actions[int(a)]}" for n, a in enumerate(row, 1))
        return "; ".join(f"{action}: {pay:+g}" for action, pay in zip(actions, row, strict=False))

    seats = list(map(describe, terms, names))
    if len(set(seats)) == 1:
        return seats[0]
    return " / ".join(f"seat {number}: {text}" for number, text in enumerate(seats, start=1))


def _election(match: Match, players: Sequence[str], terms: Sequence[str]) -> Iterator[TextTable]:
    lines = []
    for number, player in enumerate(players):
        ballots = zip(players, match.votes or (), strict=True)
        approvers = [voter for voter, ballot in ballots if ballot[number]]
        proposal = terms[number] if len(terms) == len(players) else "not recorded"
        result = "won" if number == match.winner else ""
        lines.append([player, proposal, ", ".join(approvers) or "nobody", result])
    yield TextTable("Proposals and votes", ["by", "terms", "approved by", "result"], lines, 4)
    if match.signed is not None:
        yield TextTable(
            "Signatures",
            players,
            [["signed" if s else "refused" for s in match.signed]],
            len(players),
        )


def _round(played: Round, names: Names, *, fixed: bool) -> list[str]:
    """`fixed` is whether the players keep their seats."""
    moves = []
    for seat, player in enumerate(played.players):
        move = names[seat][played.actions[seat]] if played.actions else "unknown"
        if not fixed:
            move = f"player {player + 1}: {move}"
        if played.delegated and played.delegated[seat]:
            move += " (delegated)"
        moves.append(move)
    points = ", ".join(f"{points:.4g}" for points in played.points or ())
    return [str(played.number + 1), *moves, points or f"lost: {played.lost}"]
