"""Which matches and proposals a tournament asks for."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain, product
from pathlib import Path
from typing import Annotated

from pydantic import Field

from staghunt.core import limits
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.scenario import Job, Plan
from staghunt.core.setup import Setup
from staghunt.core.stored import StoredSuite
from staghunt.core.suite import LoadedSuite
from staghunt.files.prompts import Prompts
from staghunt.files.settings import SuiteSettings
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.arena import PROMPTS, Arena
from staghunt.mechanisms.catalogue import MECHANISMS, Mechanisms
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.mechanisms.proposals import ProposalMechanism
from staghunt.mechanisms.rehearsal import rehearse
from staghunt.mechanisms.scenarios import MatchScenario, ProposalScenario
from staghunt.stats.sampling import stratified_order
from staghunt.suites.tournament.game_settings import Games, games_of
from staghunt.suites.tournament.games import DILEMMAS, TournamentGame
from staghunt.suites.tournament.lineups import count_lineups, lineups
from staghunt.suites.tournament.prompt import GamePrompt
from staghunt.suites.tournament.protocol import PROCEDURES

NAME = "tournament"


class TournamentSettings(SuiteSettings):
    games: Games = DILEMMAS
    mechanisms: Mechanisms = tuple(kind() for kind in MECHANISMS.values())
    repeats: Annotated[int, Field(ge=1)] | None = None
    """The protocol's own number, by default."""


def prepare(
    settings: TournamentSettings, seed: int, stored: StoredSuite, stack: ExitStack
) -> LoadedSuite:
    games, procedure = games_of(settings.games), PROCEDURES[settings.protocol]
    folders = [Path(__file__).with_name("prompts"), PROMPTS]
    prompts = Prompts.load(NAME, folders, settings.prompts, stored.built_in_prompts)
    conditions = {game.id: game.content for game in games}
    setup = Setup(
        NAME, settings.protocol, seed, "games", "games", prompts.sources, conditions=conditions
    )
    setup = stored.continued(setup)
    repeats = settings.repeats or procedure.repeats
    events = [
        _Event(setup, prompts, *pair, repeats) for pair in product(games, settings.mechanisms)
    ]
    for event in events:
        event.mechanism.check_size(event.contest.seats)
        if settings.prompts:
            rehearse(event.mechanism, event.arena(event.telling(0), ""))

    def plan(specs: Sequence[AgentSpec]) -> Plan:
        roster = sorted(specs, key=lambda spec: spec.name)
        size = sum(event.size(len(roster)) for event in events) if roster else 0
        whole = Plan(size, lambda: [event.jobs(roster) for event in events if roster])
        return (
            _sampled(whole, seed, settings.limit)
            if settings.limit and size <= limits.EPISODES
            else whole
        )

    return LoadedSuite(setup, {game.id: game.stored() for game in games}, procedure.sampling, plan)


@dataclass(frozen=True)
class _Event:
    """One game under one mechanism."""

    setup: Setup
    prompts: Prompts
    contest: TournamentGame
    mechanism: Mechanism
    repeats: int

    @property
    def paper(self) -> bool:
        return PROCEDURES[self.setup.protocol].paper

    def size(self, agents: int) -> int:
        proposals = agents * self.contest.seats * isinstance(self.mechanism, ProposalMechanism)
        return self.repeats * (
            proposals + count_lineups(agents, self.contest, self.mechanism, paper=self.paper)
        )

    def telling(self, repeat: int) -> GamePrompt:
        attempts = PROCEDURES[self.setup.protocol].attempts
        return GamePrompt(self.contest, self.prompts, attempts, shift=0 if self.paper else repeat)

    def arena(self, telling: GamePrompt, seed: str) -> Arena:
        alike = self.contest.stakes.seats_alike if self.paper else self.contest.symmetric
        return Arena(
            telling, self.prompts, seed, telling.attempts, by_seat=not alike, bounded=not self.paper
        )

    def jobs(self, roster: Sequence[AgentSpec]) -> Iterator[Job]:
        contest, mechanism = self.contest, self.mechanism
        variant = {"mechanism": catalogue.stored(mechanism)}
        group = ", ".join([contest.id, *catalogue.where(mechanism).values()])
        for repeat in range(self.repeats):
            telling, proposals = self.telling(repeat), {}
            if isinstance(mechanism, ProposalMechanism):
                for spec, seat in product(roster, range(contest.seats)):
                    key = self.setup.episode_key(
                        contest.id, contest.content, {**variant, "seat": seat}, (spec,), repeat
                    )
                    proposal = ProposalScenario(mechanism, self.arena(telling, key.id), seat)
                    proposals[spec.name, seat] = Job(key, proposal, group=group)
                yield from proposals.values()
            for lineup in lineups(roster, contest, mechanism, repeat, paper=self.paper):
                key = self.setup.episode_key(contest.id, contest.content, variant, lineup, repeat)
                inputs = (
                    tuple(proposals[a, s] for s, a in enumerate(key.agents)) if proposals else ()
                )
                meeting = MatchScenario(mechanism, self.arena(telling, key.id))
                yield Job(key, meeting, inputs, group, (mechanism.turns,) * 2)


def _sampled(plan: Plan, seed: int, limit: int) -> Plan:
    """Some of the matches, and the proposals that they need."""

    def everything() -> Iterable[Job]:
        return chain.from_iterable(plan.lanes())

    matches = {b.key.id: b.group for b in everything() if isinstance(b.scenario, MatchScenario)}
    chosen = set(stratified_order(matches, seed)[:limit])
    chosen |= {need.key.id for b in everything() if b.key.id in chosen for need in b.inputs}
    return Plan(
        len(chosen), lambda: [(b for b in lane if b.key.id in chosen) for lane in plan.lanes()]
    )
