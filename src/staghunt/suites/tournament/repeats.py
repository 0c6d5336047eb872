"""A stored tournament, divided into repeats: one game under one mechanism, played once through."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Ending, Episode
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.mechanisms.match import MATCH
from staghunt.mechanisms.mechanism import Mechanism, NoMechanism
from staghunt.mechanisms.plugin import RecordedMechanism
from staghunt.mechanisms.strategies import STRATEGIES
from staghunt.suites.tournament.games import GAME, TournamentGame
from staghunt.suites.tournament.lineups import lineups, unordered
from staghunt.suites.tournament.protocol import PROCEDURES
from staghunt.suites.tournament.variants import VARIANT, MatchVariant, ProposalVariant

_BUILT_IN_SCRIPTS = {f"scripted/{name}" for name in STRATEGIES}


@dataclass(frozen=True)
class Repeat:
    game: TournamentGame
    mechanism: Mechanism
    number: int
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
        key = sorted if unordered(self.game, paper=self.paper) else list
        planned = {tuple(key(match.key.agents)) for match in self.matches}
        wanted = lineups(self._current, self.game, self.mechanism, self.number, paper=self.paper)
        return [lineup for lineup in wanted if tuple(key(lineup)) not in planned]

    @property
    def _current(self) -> list[str]:
        return sorted(name for name in self.roster if not self.specs[name].retired)

    @cached_property
    def has_chance(self) -> bool:
        """Whether playing it again could end otherwise, but for whose proposal is elected."""
        models = {self.specs[name].model for name in self.roster}
        if isinstance(self.mechanism, RecordedMechanism) or not models <= _BUILT_IN_SCRIPTS:
            return True  # A model or a plug-in may do anything.
        if "scripted/random" in models:  # One-shot play is scored by its expected payoff.
            return self.paper or not isinstance(self.mechanism, NoMechanism)
        if self.mechanism.whole_roster:  # The matching is by lot.
            played = (MATCH.load(m.outcome) for m in self.matches if m.ending is Ending.COMPLETED)
            return len({one.actions for match in played for one in match.rounds}) > 1
        return len({repr(proposal.outcome) for proposal in self.proposals}) > 1  # And so is a tie.


def repeats_of(setup: Setup, record: RunRecord) -> Iterator[Repeat]:
    games = {case["id"]: GAME.load(case) for case in record.cases(setup.suite)}
    specs, paper = record.agent_specs(), PROCEDURES[setup.protocol].paper
    groups = defaultdict[tuple[str, Mechanism], list[Episode]](list)
    for episode in record.episodes(setup.suite):
        groups[episode.key.case, VARIANT.of(episode).mechanism].append(episode)
    for (name, mechanism), episodes in groups.items():
        current = episodes
        if mechanism.whole_roster:
            # Results of different rosters cannot be mixed. The largest counts, or else the latest.
            widest = max((e.key.agents for e in reversed(episodes)), key=len)
            current = [episode for episode in episodes if episode.key.agents == widest]
        present = {agent for episode in current for agent in episode.key.agents}
        present |= {a for episode in episodes for a in episode.key.agents if not specs[a].retired}
        by_number = defaultdict[int, list[Episode]](list)
        for episode in sorted(current, key=lambda e: (e.key.repeat, e.key.agents, e.key.id)):
            by_number[episode.key.repeat].append(episode)
        for number, played in by_number.items():
            yield Repeat(
                games[name],
                mechanism,
                number,
                paper,
                roster=[agent for agent in specs if agent in present],
                matches=[e for e in played if isinstance(VARIANT.of(e), MatchVariant)],
                proposals=[e for e in played if isinstance(VARIANT.of(e), ProposalVariant)],
                specs=specs,
            )
