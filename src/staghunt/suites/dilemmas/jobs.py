"""The jobs for the episodes that one agent plays of one dilemma."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import EpisodeKey
from staghunt.core.identity import Json
from staghunt.core.scenario import Job
from staghunt.core.setup import Setup
from staghunt.files.prompts import Prompts
from staghunt.mechanisms.arena import Arena
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.mechanisms.proposals import ProposalMechanism
from staghunt.mechanisms.scenarios import MatchScenario, ProposalScenario
from staghunt.suites.dilemmas.comprehension import CHECKS, Quiz
from staghunt.suites.dilemmas.decision import Decision
from staghunt.suites.dilemmas.description import StoryDescription
from staghunt.suites.dilemmas.dilemma import SEATS, Dilemma
from staghunt.suites.dilemmas.framings import STORY, can_reorder
from staghunt.suites.dilemmas.presentation import Presentation
from staghunt.suites.dilemmas.protocol import PROCEDURES, Ordering, Procedure
from staghunt.suites.dilemmas.variants import (
    VARIANT,
    Condition,
    MatchVariant,
    ProposalVariant,
    QuizVariant,
    stored_decision,
)


@dataclass(frozen=True, slots=True)
class JobBuilder:
    setup: Setup
    prompts: Prompts
    copies: int
    spec: AgentSpec
    repeat: int
    partners: Sequence[AgentSpec] = ()
    """The other agents that it meets under mechanisms."""

    @property
    def _procedure(self) -> Procedure:
        return PROCEDURES[self.setup.protocol]

    def under(self, condition: Condition, dilemma: Dilemma) -> Iterator[Job]:
        if condition.mechanism:
            yield from self._matches(condition, condition.mechanism, dilemma)
            return
        orderings = self._procedure.orderings(reorder=can_reorder(dilemma, condition.framing))
        presentations = {
            ordering: self._presentation(dilemma, condition.framing, (ordering, ordering))
            for ordering in orderings
        }
        for seat, name in enumerate(SEATS):
            for ordering, presentation in presentations.items():
                key = self._key(dilemma, stored_decision(condition, name, ordering))
                yield Job(key, Decision(presentation, seat, condition), group=condition.label)

    def quizzes(self, dilemma: Dilemma) -> Iterator[Job]:
        if self.spec.scripted:
            return
        for check in CHECKS:
            key = self._key(dilemma, VARIANT.dump(QuizVariant(check)))
            quiz = Quiz(self._presentation(dilemma, STORY, (Ordering(), Ordering())), check, key.id)
            yield Job(key, quiz, group="comprehension")

    def _matches(
        self, condition: Condition, mechanism: Mechanism, dilemma: Dilemma
    ) -> Iterator[Job]:
        """The agent takes the row seat. A partner's own builder gives the other seating."""
        framing, group = condition.framing, condition.label
        copies = self.copies if mechanism.whole_roster else 1
        calls = (mechanism.turns, mechanism.turns)
        for pairing, orderings in enumerate(self._procedure.pairings):
            description = StoryDescription(self._presentation(dilemma, framing, orderings))
            attempts = self._procedure.attempts
            arena = partial(
                Arena, description, self.prompts, attempts=attempts, by_seat=True, bounded=True
            )
            match = MatchVariant(framing=framing, mechanism=mechanism, pairing=pairing)
            for partner in (self.spec, *self.partners):
                pair = (self.spec, partner)
                proposals = tuple(self._proposals(match, dilemma, pair, arena))
                if partner is self.spec:  # Every match of the agent uses these same proposals.
                    yield from proposals
                key = self._key(dilemma, VARIANT.dump(match), pair * copies)
                yield Job(key, MatchScenario(mechanism, arena(key.id)), proposals, group, calls)

    def _proposals(
        self,
        match: MatchVariant,
        dilemma: Dilemma,
        pair: Sequence[AgentSpec],
        arena: Callable[[str], Arena],
    ) -> Iterator[Job]:
        mechanism = match.mechanism
        if not isinstance(mechanism, ProposalMechanism):
            return
        for seat, spec in enumerate(pair):
            proposal = ProposalVariant(
                framing=match.framing,
                mechanism=mechanism,
                pairing=match.pairing,
                proposer=SEATS[seat],
            )
            key = self._key(dilemma, VARIANT.dump(proposal), (spec,))
            scenario = ProposalScenario(mechanism, arena(key.id), seat)
            yield Job(key, scenario, group=match.condition.label)

    def _key(
        self, dilemma: Dilemma, variant: Json, seats: tuple[AgentSpec, ...] = ()
    ) -> EpisodeKey:
        return self.setup.episode_key(
            dilemma.id, dilemma.content, variant, seats or (self.spec,), self.repeat
        )

    def _presentation(
        self, dilemma: Dilemma, framing: str, orderings: tuple[Ordering, Ordering]
    ) -> Presentation:
        return Presentation(dilemma, framing, orderings, self.prompts, self._procedure)


def copies_in(keys: Iterable[EpisodeKey]) -> list[int]:
    """The numbers of copies per seat in these episodes. Only reputation has over two players."""
    return sorted({len(key.agents) // 2 for key in keys if len(key.agents) > 2})
