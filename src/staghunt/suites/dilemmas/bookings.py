"""The episodes that one agent plays of one dilemma."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from staghunt.core.episode import Slot
from staghunt.core.identity import Json
from staghunt.core.scenario import Booking
from staghunt.core.setup import Entrant, Setup
from staghunt.files.prompts import Prompts
from staghunt.mechanisms.arena import Arena
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.mechanisms.proposals import Proposed
from staghunt.mechanisms.scenarios import Meeting, Proposal
from staghunt.suites.dilemmas.comprehension import CHECKS, Quiz
from staghunt.suites.dilemmas.conditions import Condition
from staghunt.suites.dilemmas.decision import Decision
from staghunt.suites.dilemmas.description import StoryDescription
from staghunt.suites.dilemmas.dilemma import SEATS, Dilemma
from staghunt.suites.dilemmas.framings import STORY, can_reorder
from staghunt.suites.dilemmas.presentation import Presentation
from staghunt.suites.dilemmas.protocol import PROCEDURES, Procedure, Showing


@dataclass(frozen=True, slots=True)
class Booker:
    setup: Setup
    prompts: Prompts
    copies: int
    entrant: Entrant
    repeat: int

    @property
    def _procedure(self) -> Procedure:
        return PROCEDURES[self.setup.protocol]

    def under(self, condition: Condition, dilemma: Dilemma) -> Iterator[Booking]:
        if condition.mechanism:
            yield from self._matches(condition, condition.mechanism, dilemma)
            return
        showings = self._procedure.showings(reorder=can_reorder(dilemma, condition.framing))
        told = [
            (one.variant, self._shown(dilemma, condition.framing, (one, one))) for one in showings
        ]
        for seat, name in enumerate(SEATS):
            for variant, shown in told:
                slot = self._slot(dilemma, {**condition.variant, "seat": name, **variant})
                yield Booking(slot, Decision(shown, seat, condition), group=condition.label)

    def quizzes(self, dilemma: Dilemma) -> Iterator[Booking]:
        for check in () if self.entrant.scripted else CHECKS:
            slot = self._slot(dilemma, {"check": check})
            quiz = Quiz(self._shown(dilemma, STORY, (Showing(), Showing())), check, slot.id)
            yield Booking(slot, quiz, group="comprehension")

    def _matches(
        self, condition: Condition, mechanism: Mechanism, dilemma: Dilemma
    ) -> Iterator[Booking]:
        group = condition.label
        for number, showings in enumerate(self._procedure.pairings):
            variant = {**condition.variant, "pairing": number}
            description = StoryDescription(self._shown(dilemma, condition.framing, showings))
            arena = partial(
                Arena,
                description,
                self.prompts,
                attempts=self._procedure.attempts,
                by_seat=True,
                bounded=True,
            )
            proposals = []
            if isinstance(mechanism, Proposed):
                for seat, name in enumerate(SEATS):
                    slot = self._slot(dilemma, {**variant, "proposer": name})
                    proposals.append(
                        Booking(slot, Proposal(mechanism, arena(slot.id), seat), group=group)
                    )
            yield from proposals
            slot = self._slot(
                dilemma, variant, seats=2 * (self.copies if mechanism.whole_roster else 1)
            )
            yield Booking(
                slot,
                Meeting(mechanism, arena(slot.id)),
                tuple(proposals),
                group,
                (mechanism.turns,) * 2,
            )

    def _slot(self, dilemma: Dilemma, variant: Json, seats: int = 1) -> Slot:
        return self.setup.slot(
            dilemma.id, dilemma.content, variant, (self.entrant,) * seats, self.repeat
        )

    def _shown(
        self, dilemma: Dilemma, framing: str, showings: tuple[Showing, Showing]
    ) -> Presentation:
        return Presentation(dilemma, framing, showings, self.prompts, self._procedure)


def copies_in(slots: Iterable[Slot]) -> list[int]:
    """Each number of copies that these episodes have. Only reputation has more than two seats."""
    return sorted({len(slot.agents) // 2 for slot in slots if len(slot.agents) > 2})
