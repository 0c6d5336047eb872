"""A match as the viewer shows it: its proposals, votes and rounds."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from staghunt.core.episode import Ending, Episode
from staghunt.core.suite import RunRecord
from staghunt.display.episodes import Column, EpisodeView, steps_of, transcripts_view
from staghunt.display.tables import TextTable
from staghunt.games.game import Profile
from staghunt.mechanisms.contracts import Contracts
from staghunt.mechanisms.description import SocialDilemma
from staghunt.mechanisms.match import MATCH, TERMS, Match, Round, Terms
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.mechanisms.mediation import Mediation
from staghunt.mechanisms.proposals import ProposalMechanism

Names = Sequence[Sequence[str]]
"""The names of each seat's actions."""


@dataclass(frozen=True)
class ShownGame:
    """A game under a mechanism, with the names that a reader knows its actions by."""

    stakes: SocialDilemma
    mechanism: Mechanism
    names: Names

    def terms_of(self, proposal: Episode) -> str:
        if proposal.ending is not Ending.COMPLETED:
            return ""
        mediated = isinstance(self.mechanism, Mediation)
        return _terms(TERMS.load(proposal.outcome), self.names, mediated)


def cooperative_share(match: Match, cells: Collection[Profile]) -> float | None:
    """The share of the known rounds that ended in one of `cells`."""
    kept = [played.actions in cells for played in match.rounds if played.actions is not None]
    return sum(kept) / len(kept) if kept else None


def proposal_view(
    record: RunRecord, proposal: Episode, game: ShownGame, payoffs: Sequence[TextTable]
) -> EpisodeView:
    tables = [*payoffs]
    if terms := game.terms_of(proposal):
        lines = [("terms", terms)]
        if isinstance(game.mechanism, ProposalMechanism):
            quality = game.mechanism.quality(game.stakes, TERMS.load(proposal.outcome))
            lines += [
                ("makes cooperation an equilibrium", "yes" if quality.nash_stable else "no"),
                ("makes it weakly dominant", "yes" if quality.weakly_dominant else "no"),
            ]
        failed = [(number, 1) for number, (_, answer) in enumerate(lines) if answer == "no"]
        tables.insert(0, TextTable("Proposal", [], lines, 2, marked=failed))
    return EpisodeView(tables, transcripts_view(record, proposal).columns)


def match_view(
    record: RunRecord,
    episode: Episode,
    game: ShownGame,
    proposals: Sequence[Episode],
    payoffs: Sequence[TextTable],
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
    tables = [TextTable("Players", ["", "agent"], [*zip(players, agents, strict=True)], 2)]
    if episode.ending is Ending.COMPLETED:
        match = MATCH.load(episode.outcome)
        if match.votes is not None:
            tables.append(_election(match, players, game, proposals))
        if match.signed is not None:
            tables.append(_signatures(match.signed, players))
        tables += [_rounds(match, players, game.names), *_transfers(match, players, game)]
    tables += payoffs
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


def _election(
    match: Match, players: Sequence[str], game: ShownGame, proposals: Sequence[Episode]
) -> TextTable:
    ballots = list(zip(players, match.votes or (), strict=True))
    approvers = [[voter for voter, ballot in ballots if ballot[n]] for n in range(len(players))]
    most = max(map(len, approvers))
    tied = [number for number, voters in enumerate(approvers) if len(voters) == most]
    lines = []
    for number, player in enumerate(players):
        result = "won" if number == match.winner else "lost"
        if number in tied and len(tied) > 1:
            result = f"tied, and {result} by lot"
        terms = game.terms_of(proposals[number]) if len(proposals) == len(players) else ""
        voters = ", ".join(approvers[number]) or "nobody"
        lines.append([player, terms or "not recorded", voters, result])
    return TextTable("Proposals and votes", ["by", "terms", "approved by", "result"], lines, 4)


def _signatures(signed: Sequence[bool], players: Sequence[str]) -> TextTable:
    line = ["signed" if agreed else "refused" for agreed in signed]
    refusals = [(0, seat) for seat, agreed in enumerate(signed) if not agreed]
    return TextTable("Signatures", players, [line], len(players), marked=refusals)


def _rounds(match: Match, players: Sequence[str], names: Names) -> TextTable:
    fixed = all(played.players == tuple(range(len(names))) for played in match.rounds)
    seats = players if fixed else [f"seat {number + 1}" for number in range(len(names))]
    lines = [_round(played, names, fixed=fixed) for played in match.rounds]
    return TextTable("Rounds", ["round", *seats, "points"], lines, 1 + len(seats))


def _transfers(match: Match, players: Sequence[str], game: ShownGame) -> list[TextTable]:
    """What the game itself paid each player, and what the mechanism added, if it can add any."""
    base, points = [0.0] * len(players), [0.0] * len(players)
    for played in match.rounds:
        if played.actions is not None and played.points is not None:
            for seat, paid in enumerate(game.stakes.game.payoffs(played.actions)):
                base[played.players[seat]] += float(paid)
                points[played.players[seat]] += played.points[seat]
    moved = [round(total - own, 9) for total, own in zip(points, base, strict=True)]
    if not any(moved) and not (isinstance(game.mechanism, Contracts) and match.rounds[0].actions):
        return []
    lines = [
        [player, f"{own:.4g}", f"{added:+.4g}" if added else "0", f"{total:.4g}"]
        for player, own, added, total in zip(players, base, moved, points, strict=True)
    ]
    return [TextTable("Points", ["", "base payoff", "transfers", "total"], lines, 1)]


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
