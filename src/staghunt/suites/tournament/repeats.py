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
from staghunt.suites.tournament.dynamics import Dynamics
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
    dynamics: Dynamics
    seed: int

    @cached_property
    def unplanned(self) -> list[tuple[str, ...]]:
        """The line-ups that no command asked for, leaving out earlier versions of an agent."""
        if self.mechanism.whole_roster:
            seated = {agent for match in self.matches for agent in match.key.agents}
            return [] if seated >= {*self._current} else [tuple(self._current)]
        canonical = sorted if unordered(self.game, paper=self.paper) else list
        planned = {tuple(canonical(match.key.agents)) for match in self.matches}
        wanted = lineups(self._current, self.game, self.mechanism, self.number, paper=self.paper)
        return [lineup for lineup in wanted if tuple(canonical(lineup)) not in planned]

    @property
    def _current(self) -> list[str]:
        return sorted(name for name in self.roster if not self.specs[name].retired)

    @cached_property
    def has_chance(self) -> bool:
        """Whether the repeat could end differently if played again, apart from who is elected."""
        models = {self.specs[name].model for name in self.roster}
        if isinstance(self.mechanism, RecordedMechanism) or not models <= _BUILT_IN_SCRIPTS:
            return True  # A model or a plug-in may do anything.
        if "scripted/random" in models:  # One-shot play is scored by its expected payoff.
            return self.paper or not isinstance(self.mechanism, NoMechanism)
        if self.mechanism.whole_roster:  # Partners are matched at random.
            played = (MATCH.load(m.outcome) for m in self.matches if m.ending is Ending.COMPLETED)
            return len({round_.actions for match in played for round_ in match.rounds}) > 1
        # A tied vote is broken at random, which matters only if the proposals differ.
        return len({repr(proposal.outcome) for proposal in self.proposals}) > 1


def repeats_of(setup: Setup, record: RunRecord) -> Iterator[Repeat]:
    games = {case["id"]: GAME.load(case) for case in record.cases(setup.suite)}
    specs = record.agent_specs()
    paper = PROCEDURES[setup.protocol].paper
    dynamics = Dynamics.of(setup)
    groups = defaultdict[tuple[str, Mechanism], list[Episode]](list)
    for episode in record.episodes(setup.suite):
        groups[episode.key.case, VARIANT.of(episode).mechanism].append(episode)
    for (game_id, mechanism), episodes in groups.items():
        current = episodes
        if mechanism.whole_roster:
            # Results of different rosters cannot be mixed. The largest roster counts, and of
            # equally large ones, the latest.
            largest = max((e.key.agents for e in reversed(episodes)), key=len)
            current = [episode for episode in episodes if episode.key.agents == largest]
        present = {agent for episode in current for agent in episode.key.agents}
        present |= {a for episode in episodes for a in episode.key.agents if not specs[a].retired}
        by_number = defaultdict[int, list[Episode]](list)
        for episode in sorted(current, key=lambda e: (e.key.repeat, e.key.agents, e.key.id)):
            by_number[episode.key.repeat].append(episode)
        for number, played in by_number.items():
            yield Repeat(
                games[game_id],
                mechanism,
                number,
                paper,
                roster=[agent for agent in specs if agent in present],
                matches=[e for e in played if isinstance(VARIANT.of(e), MatchVariant)],
                proposals=[e for e in played if isinstance(VARIANT.of(e), ProposalVariant)],
                specs=specs,
                dynamics=dynamics,
                seed=setup.seed,
            )
