"""A stored tournament, cut into heats: one game, under one mechanism, in one repeat."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Ending, Episode
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.match import Match
from staghunt.mechanisms.mechanism import Mechanism, NoMechanism
from staghunt.suites.tournament.games import TournamentGame
from staghunt.suites.tournament.lineups import lineups, unordered
from staghunt.suites.tournament.protocol import PROCEDURES


@dataclass(frozen=True)
class Repeat:
    contest: TournamentGame
    mechanism: Mechanism
    repeat: int
    paper: bool
    roster: Sequence[str]
    matches: Sequence[Episode]
    proposals: Sequence[Episode]
    specs: Mapping[str, AgentSpec]

    @cached_property
    def unplanned(self) -> list[tuple[str, ...]]:
        """The line-ups that no command asked for. An earlier version of an agent is owed none."""
        if self.mechanism.whole_roster:
            seated = {agent for match in self.matches for agent in match.key.agents}
            return [] if seated >= {*self._current} else [tuple(self._current)]
        key = sorted if unordered(self.contest, paper=self.paper) else list
        planned = {tuple(key(match.key.agents)) for match in self.matches}
        wanted = lineups(self._current, self.contest, self.mechanism, self.repeat, paper=self.paper)
        return [lineup for lineup in wanted if tuple(key(lineup)) not in planned]

    @property
    def _current(self) -> list[str]:
        return sorted(name for name in self.roster if not self.specs[name].retired)

    @cached_property
    def has_chance(self) -> bool:
        """Whether playing it again could end otherwise, but for whose proposal is elected."""
        models = {self.specs[name].model for name in self.roster}
        if not all(self.specs[name].scripted for name in self.roster):
            return True
        if "scripted/random" in models:  # One-shot play is scored by its expected payoff.
            return self.paper or not isinstance(self.mechanism, NoMechanism)
        if self.mechanism.whole_roster:  # The matching is by lot.
            played = (
                Match.restored(m.outcome) for m in self.matches if m.ending is Ending.COMPLETED
            )
            return len({one.actions for match in played for one in match.rounds}) > 1
        return len({repr(proposal.outcome) for proposal in self.proposals}) > 1  # And so is a tie.


def repeats_of(setup: Setup, record: RunRecord) -> Iterator[Repeat]:
    contests = {case["id"]: TournamentGame.restored(case) for case in record.cases(setup.suite)}
    specs, paper = record.agent_specs(), PROCEDURES[setup.protocol].paper
    events = defaultdict[tuple[str, str], list[Episode]](list)
    for episode in record.episodes(setup.suite):
        events[episode.key.case, repr(episode.key.variant["mechanism"])].append(episode)
    for (game, _), episodes in events.items():
        mechanism = catalogue.restored(episodes[0].key.variant["mechanism"])
        current = episodes
        if mechanism.whole_roster:
            # Each roster is a world of its own. The largest stands, and of equals the latest.
            widest = max((e.key.agents for e in reversed(episodes)), key=len)
            current = [episode for episode in episodes if episode.key.agents == widest]
        present = {agent for episode in current for agent in episode.key.agents}
        present |= {a for episode in episodes for a in episode.key.agents if not specs[a].retired}
        repeats = defaultdict[int, list[Episode]](list)
        for episode in sorted(current, key=lambda e: (e.key.repeat, e.key.agents, e.key.id)):
            repeats[episode.key.repeat].append(episode)
        for repeat, played in repeats.items():
            yield Repeat(
                contests[game],
                mechanism,
                repeat,
                paper,
                roster=[name for name in specs if name in present],
                matches=[episode for episode in played if "seat" not in episode.key.variant],
                proposals=[episode for episode in played if "seat" in episode.key.variant],
                specs=specs,
            )
