"""Each episode's groups, and whether all its players cooperated."""

from collections.abc import Iterator

from staghunt.core.entry import Entry
from staghunt.core.episode import Ending
from staghunt.core.setup import Setup
from staghunt.core.suite import Record
from staghunt.games.families import MATCHING_PENNIES
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.match import COOPERATION, Match
from staghunt.suites.tournament.games import Contest


def index(setup: Setup, record: Record) -> Iterator[Entry]:
    contests = {case["id"]: Contest.restored(case) for case in record.cases(setup.suite)}
    for episode in record.episodes(setup.suite):
        slot, proposal = episode.slot, "seat" in episode.slot.variant
        where = {
            "game": slot.case,
            **catalogue.where(catalogue.restored(slot.variant["mechanism"])),
        }
        where["part"] = "proposal" if proposal else "match"
        groups = {name: (value,) for name, value in where.items()}
        # Matching pennies has nothing to cooperate on.
        if proposal or slot.case == MATCHING_PENNIES or episode.ending is not Ending.COMPLETED:
            yield Entry(episode, groups)
        else:
            good, evidence = Match.restored(episode.outcome).kept_to(
                [contests[slot.case].cooperate]
            )
            yield Entry(episode, groups, COOPERATION[good], good, evidence)
