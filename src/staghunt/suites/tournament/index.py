"""Each episode's groups, and whether all its players cooperated."""

from collections.abc import Iterator

from staghunt.core.entry import IndexEntry
from staghunt.core.episode import Ending
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.games.families import MATCHING_PENNIES
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.match import COOPERATION, Match
from staghunt.suites.tournament.games import TournamentGame


def index(setup: Setup, record: RunRecord) -> Iterator[IndexEntry]:
    contests = {case["id"]: TournamentGame.restored(case) for case in record.cases(setup.suite)}
    for episode in record.episodes(setup.suite):
        key, proposal = episode.key, "seat" in episode.key.variant
        where = {
            "game": key.case,
            **catalogue.where(catalogue.restored(key.variant["mechanism"])),
        }
        where["part"] = "proposal" if proposal else "match"
        groups = {name: (value,) for name, value in where.items()}
        # Matching pennies has nothing to cooperate on.
        if proposal or key.case == MATCHING_PENNIES or episode.ending is not Ending.COMPLETED:
            yield IndexEntry(episode, groups)
        else:
            good, evidence = Match.restored(episode.outcome).kept_to([contests[key.case].cooperate])
            yield IndexEntry(episode, groups, COOPERATION[good], good, evidence)
