"""A stored tournament, cut into heats: one game, under one mechanism, in one repeat."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from staghunt.core.episode import Episode
from staghunt.core.setup import Setup
from staghunt.core.suite import Record
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.suites.tournament.games import Contest
from staghunt.suites.tournament.protocol import PROCEDURES


@dataclass(frozen=True)
class Heat:
    contest: Contest
    mechanism: Mechanism
    repeat: int
    paper: bool
    roster: Sequence[str]
    matches: Sequence[Episode]
    proposals: Sequence[Episode]


def heats(setup: Setup, record: Record) -> Iterator[Heat]:
    contests = {case["id"]: Contest.restored(case) for case in record.cases(setup.suite)}
    names, paper = list(record.entrants()), PROCEDURES[setup.protocol].paper
    events = defaultdict[tuple[str, str], list[Episode]](list)
    for episode in record.episodes(setup.suite):
        events[episode.slot.case, repr(episode.slot.variant["mechanism"])].append(episode)
    for (game, _), episodes in events.items():
        mechanism = catalogue.restored(episodes[0].slot.variant["mechanism"])
        current = episodes
        if mechanism.whole_roster:
            # Each roster is a world of its own. The largest stands, and of equals the latest.
            widest = max((e.slot.agents for e in reversed(episodes)), key=len)
            current = [episode for episode in episodes if episode.slot.agents == widest]
        present = {agent for episode in current for agent in episode.slot.agents}
        repeats = defaultdict[int, list[Episode]](list)
        for episode in sorted(current, key=lambda e: (e.slot.repeat, e.slot.agents, e.slot.id)):
            repeats[episode.slot.repeat].append(episode)
        for repeat, played in repeats.items():
            yield Heat(
                contests[game],
                mechanism,
                repeat,
                paper,
                roster=[name for name in names if name in present],
                matches=[episode for episode in played if "seat" not in episode.slot.variant],
                proposals=[episode for episode in played if "seat" in episode.slot.variant],
            )
