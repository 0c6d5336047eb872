"""The suite's episodes in the viewer: their entries in the list, and the page of each."""

from collections.abc import Iterator

from staghunt.core.episode import Ending, Episode
from staghunt.core.index import IndexEntry
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.display.episodes import EpisodeView
from staghunt.display.tables import TextTable
from staghunt.games.families import MATCHING_PENNIES
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.match import COOPERATION, MATCH
from staghunt.mechanisms.view import ShownGame, cooperative_share, match_view, proposal_view
from staghunt.suites.tournament.games import GAME, TournamentGame
from staghunt.suites.tournament.plan import NAME
from staghunt.suites.tournament.variants import VARIANT, ProposalVariant


def index(setup: Setup, record: RunRecord) -> Iterator[IndexEntry]:
    games = {case["id"]: GAME.load(case) for case in record.cases(setup.suite)}
    for episode in record.episodes(setup.suite):
        game = games[episode.key.case]
        variant = VARIANT.of(episode)
        where = {"game": game.id, **catalogue.where(variant.mechanism)}
        where["part"] = "proposal" if isinstance(variant, ProposalVariant) else "match"
        groups = {name: (value,) for name, value in where.items()}
        if isinstance(variant, ProposalVariant):
            terms = ShownGame(game.stakes, variant.mechanism, game.actions).terms_of(episode)
            yield IndexEntry(episode, groups, evidence=terms, detail=f"seat: {variant.seat + 1}")
        # Matching pennies has nothing to cooperate on.
        elif game.id == MATCHING_PENNIES or episode.ending is not Ending.COMPLETED:
            yield IndexEntry(episode, groups)
        else:
            match = MATCH.load(episode.outcome)
            good, evidence = match.stayed_in([game.cooperate])
            share = cooperative_share(match, [game.cooperate])
            yield IndexEntry(episode, groups, COOPERATION[good], good, evidence, grade=share)


def episode_view(record: RunRecord, episode: Episode) -> EpisodeView:
    key, variant = episode.key, VARIANT.of(episode)
    game = GAME.load(record.case(NAME, key.case))
    shown = ShownGame(game.stakes, variant.mechanism, game.actions)
    if isinstance(variant, ProposalVariant):
        return proposal_view(record, episode, shown, _matrix(game))
    proposals = [
        other
        for seat, agent in enumerate(key.agents)
        for other in record.episodes_of(NAME, key.case)
        if (other.key.agents, other.key.repeat) == ((agent,), key.repeat)
        and VARIANT.of(other) == ProposalVariant(variant.mechanism, seat)
    ]
    return match_view(record, episode, shown, proposals, _matrix(game))


def _matrix(game: TournamentGame) -> list[TextTable]:
    """The game's own payoffs, if it has two seats and so fits in a table."""
    if game.seats != 2:
        return []
    rows, columns = game.actions
    payoffs = game.stakes.game.payoffs
    lines = [
        [name, *(", ".join(f"{float(p):g}" for p in payoffs((r, c))) for c in range(len(columns)))]
        for r, name in enumerate(rows)
    ]
    return [TextTable("Base payoffs to row and column", ["", *columns], lines, 1)]
