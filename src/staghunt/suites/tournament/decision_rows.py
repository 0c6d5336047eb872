"""A tournament's decisions: each player's move in each round."""

from collections.abc import Iterator

from staghunt.core.decisions import Decision
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.decision_rows import MatchReader
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.suites.tournament.games import GAME, TournamentGame
from staghunt.suites.tournament.lineups import seatings, unordered
from staghunt.suites.tournament.plan import NAME
from staghunt.suites.tournament.protocol import PROCEDURES
from staghunt.suites.tournament.repeats import repeats_of
from staghunt.suites.tournament.variants import VARIANT, MatchVariant


def decisions(setup: Setup, record: RunRecord) -> Iterator[Decision]:
    games = {case["id"]: GAME.load(case) for case in record.cases(NAME)}
    paper = PROCEDURES[setup.protocol].paper
    # Under reputation, the report counts only the matches of the largest roster.
    counted = {match.key.id for repeat in repeats_of(setup, record) for match in repeat.matches}
    for episode in record.episodes(NAME):
        key, variant = episode.key, VARIANT.of(episode)
        if isinstance(variant, MatchVariant):
            game, mechanism = games[key.case], variant.mechanism
            stands_for_all = unordered(game, paper=paper) and not mechanism.whole_roster
            weight = seatings(key.agents) if stands_for_all else 1
            reader = _reader(game, mechanism, paper=paper)
            yield from reader.decisions(episode, weight if key.id in counted else 0)


def _reader(game: TournamentGame, mechanism: Mechanism, *, paper: bool) -> MatchReader:
    low, high = game.scale
    return MatchReader(
        suite=NAME,
        where={"game": game.id, **catalogue.where(mechanism)},
        mechanism=mechanism,
        stakes=game.stakes,
        seats=[str(seat + 1) for seat in range(game.seats)],
        actions=game.actions,
        score=lambda chance, seat: (chance.points[seat] - low) / (high - low),
        expected=not paper,
    )
