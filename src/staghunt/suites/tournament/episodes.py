"""The suite's episodes in the viewer: their entries in the list, and the page of each."""

from collections.abc import Iterator

from staghunt.core.episode import Ending, Episode
from staghunt.core.index import IndexEntry
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.display.episodes import EpisodeView, transcripts_view
from staghunt.games.families import MATCHING_PENNIES
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.match import COOPERATION, MATCH
from staghunt.mechanisms.view import match_view
from staghunt.suites.tournament.games import GAME
from staghunt.suites.tournament.plan import NAME
from staghunt.suites.tournament.variants import VARIANT, ProposalVariant


def index(setup: Setup, record: RunRecord) -> Iterator[IndexEntry]:
    games = {case["id"]: GAME.load(case) for case in record.cases(setup.suite)}
    for episode in record.episodes(setup.suite):
        game = games[episode.key.case]
        variant = VARIANT.of(episode)
        is_proposal = isinstance(variant, ProposalVariant)
        where = {"game": game.id, **catalogue.where(variant.mechanism)}
        where["part"] = "proposal" if is_proposal else "match"
        groups = {name: (value,) for name, value in where.items()}
        # Matching pennies has nothing to cooperate on.
        if is_proposal or game.id == MATCHING_PENNIES or episode.ending is not Ending.COMPLETED:
            yield IndexEntry(episode, groups)
        else:
            good, evidence = MATCH.load(episode.outcome).stayed_in([game.cooperate])
            yield IndexEntry(episode, groups, COOPERATION[good], good, evidence)


def episode_view(record: RunRecord, episode: Episode) -> EpisodeView:
    key, variant = episode.key, VARIANT.of(episode)
    if isinstance(variant, ProposalVariant):
        return transcripts_view(record, episode)
    proposals = [
        other
        for seat, agent in enumerate(key.agents)
        for other in record.episodes_of(NAME, key.case)
        if (other.key.agents, other.key.repeat) == ((agent,), key.repeat)
        and VARIANT.of(other) == ProposalVariant(variant.mechanism, seat)
    ]
    names = GAME.load(record.case(NAME, key.case)).actions
    return match_view(record, episode, variant.mechanism, proposals, names, [])
