"""A tournament's settings, and the plan of its matches and proposals."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain, product
from pathlib import Path

from staghunt.core import limits
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.scenario import Job, Plan
from staghunt.core.setup import Setup
from staghunt.core.stored import StoredSuite
from staghunt.core.suite import LoadedSuite
from staghunt.files.prompts import Prompts
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.arena import Arena
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.mechanisms.proposals import ProposalMechanism
from staghunt.mechanisms.questions import PROMPTS
from staghunt.mechanisms.rehearsal import rehearse
from staghunt.mechanisms.repetition import EARLIER_PLAY
from staghunt.mechanisms.scenarios import MatchScenario, ProposalScenario
from staghunt.stats.sampling import stratified_order
from staghunt.suites.tournament.game_settings import games_of
from staghunt.suites.tournament.games import GAME, TournamentGame
from staghunt.suites.tournament.lineups import count_lineups, lineups
from staghunt.suites.tournament.prompt import GamePrompt
from staghunt.suites.tournament.protocol import PROCEDURES
from staghunt.suites.tournament.settings import TournamentSettings
from staghunt.suites.tournament.variants import VARIANT, MatchVariant, ProposalVariant

NAME = "tournament"


def load(
    settings: TournamentSettings, seed: int, stored: StoredSuite, stack: ExitStack
) -> LoadedSuite:
    games = games_of(settings.games)
    procedure = PROCEDURES[settings.protocol]
    folders = [Path(__file__).with_name("prompts"), PROMPTS]
    prompts = Prompts.load(NAME, folders, settings.prompts, stored.built_in_prompts)
    hashes = {game.id: game.content for game in games}
    setup = Setup(
        NAME,
        settings.protocol,
        seed,
        "games",
        "games",
        prompts.sources,
        conditions=hashes,
        plugins=catalogue.plugins_of(settings.mechanisms),
        optional_prompts=(EARLIER_PLAY,),
        scoring=settings.dynamics.stored if settings.dynamics else {},
    )
    setup = stored.continued(setup)
    repeats = settings.repeats or procedure.repeats
    conditions = [
        _Condition(setup, prompts, *pair, repeats) for pair in product(games, settings.mechanisms)
    ]
    for condition in conditions:
        condition.mechanism.check_size(condition.game.seats)
        if settings.prompts:
            rehearse(condition.mechanism, condition.arena(condition.game_prompt(0), ""))

    def plan(specs: Sequence[AgentSpec]) -> Plan:
        roster = sorted(specs, key=lambda spec: spec.name)
        size = sum(condition.size(len(roster)) for condition in conditions) if roster else 0
        full_plan = Plan(
            size, lambda: [condition.jobs(roster) for condition in conditions if roster]
        )
        if settings.limit and size <= limits.EPISODES:
            return _sampled(full_plan, seed, settings.limit)
        return full_plan

    return LoadedSuite(
        setup, {game.id: GAME.dump(game) for game in games}, procedure.sampling, plan
    )


@dataclass(frozen=True)
class _Condition:
    """One game under one mechanism."""

    setup: Setup
    prompts: Prompts
    game: TournamentGame
    mechanism: Mechanism
    repeats: int

    @property
    def paper(self) -> bool:
        return PROCEDURES[self.setup.protocol].paper

    def size(self, agents: int) -> int:
        proposals = agents * self.game.seats if isinstance(self.mechanism, ProposalMechanism) else 0
        return self.repeats * (
            proposals + count_lineups(agents, self.game, self.mechanism, paper=self.paper)
        )

    def game_prompt(self, repeat: int) -> GamePrompt:
        attempts = PROCEDURES[self.setup.protocol].attempts
        return GamePrompt(self.game, self.prompts, attempts, shift=0 if self.paper else repeat)

    def arena(self, game_prompt: GamePrompt, seed: str) -> Arena:
        alike = self.game.stakes.seats_alike if self.paper else self.game.symmetric
        return Arena(
            game_prompt,
            self.prompts,
            seed,
            game_prompt.attempts,
            by_seat=not alike,
            bounded=not self.paper,
        )

    def jobs(self, roster: Sequence[AgentSpec]) -> Iterator[Job]:
        game, mechanism = self.game, self.mechanism
        variant = VARIANT.dump(MatchVariant(mechanism))
        group = ", ".join([game.id, *catalogue.where(mechanism).values()])
        for repeat in range(self.repeats):
            game_prompt = self.game_prompt(repeat)
            proposals = {}
            if isinstance(mechanism, ProposalMechanism):
                for spec, seat in product(roster, range(game.seats)):
                    key = self.setup.episode_key(
                        game.id,
                        game.content,
                        VARIANT.dump(ProposalVariant(mechanism, seat)),
                        (spec,),
                        repeat,
                    )
                    proposal = ProposalScenario(mechanism, self.arena(game_prompt, key.id), seat)
                    proposals[spec.name, seat] = Job(key, proposal, group=group)
                yield from proposals.values()
            for lineup in lineups(roster, game, mechanism, repeat, paper=self.paper):
                key = self.setup.episode_key(game.id, game.content, variant, lineup, repeat)
                inputs = (
                    tuple(proposals[a, s] for s, a in enumerate(key.agents)) if proposals else ()
                )
                scenario = MatchScenario(mechanism, self.arena(game_prompt, key.id))
                yield Job(key, scenario, inputs, group, (mechanism.turns,) * 2)


def _sampled(plan: Plan, seed: int, limit: int) -> Plan:
    """A plan with a sample of `limit` matches, and the proposals that they need."""

    def all_jobs() -> Iterable[Job]:
        return chain.from_iterable(plan.lanes())

    matches = {
        job.key.id: job.group for job in all_jobs() if isinstance(job.scenario, MatchScenario)
    }
    chosen = set(stratified_order(matches, seed)[:limit])
    chosen |= {
        proposal.key.id for job in all_jobs() if job.key.id in chosen for proposal in job.inputs
    }
    return Plan(
        len(chosen),
        lambda: [(job for job in lane if job.key.id in chosen) for lane in plan.lanes()],
    )
