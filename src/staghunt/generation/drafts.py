"""Booking drafts: first every commission, and then once more each one that was rejected."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from staghunt.agents.objects import json_objects
from staghunt.core.agent import Form, Reading, View
from staghunt.core.episode import Ending, Episode, Unanswered
from staghunt.core.identity import Json, digest
from staghunt.core.messages import Message
from staghunt.core.scenario import Booking, Plan, Seat
from staghunt.core.setup import Entrant, Setup
from staghunt.core.stored import StoredSuite
from staghunt.core.suite import Preparation
from staghunt.generation.pipeline import FORM, NAME, Commission, Pipeline, Rejected

WRITER, REVIEWER = "writer", "reviewer"


@dataclass(frozen=True, slots=True)
class Return:
    """A rejected draft, on its way back to the writer."""

    draft: str
    reason: str


@dataclass(frozen=True, slots=True)
class _Drafting:
    commission: Commission
    sequel: tuple[Message, ...]

    async def play(self, seats: Sequence[Seat], inputs: Sequence[Episode]) -> Json:
        (writer, *reviewers), commission = seats, self.commission
        for survey in inputs:
            if survey.ending is Ending.ERROR:
                raise Unanswered(Ending.ERROR, f"its risk was not classed: {survey.reason}")
            if survey.ending is not Ending.COMPLETED or not commission.wanted(survey):
                return None
        form = Form(lambda text: Reading(text, "a draft"), commission.schema, str, attempts=1)
        asked = (Message.of("user", commission.request), *self.sequel)
        text = await writer.ask(View(asked, form), facts=None)
        try:
            if not (drafts := list(json_objects(text))):
                raise Rejected(FORM, "it holds no whole JSON object")
            draft = max(drafts, key=lambda found: len(json.dumps(found)))
            return {"draft": text, "case": await commission.checked(draft, reviewers)}
        except Rejected as why:
            return {"draft": text, "check": why.check, "reason": str(why)}
        except Unanswered as failure:
            failure.outcome = {"draft": text}
            raise


@dataclass(frozen=True)
class Desk:
    pipeline: Pipeline
    seed: int
    stored: StoredSuite

    @property
    def setup(self) -> Setup:
        pipeline = self.pipeline
        setup = Setup(
            NAME, "default", self.seed, pipeline.data, pipeline.suite, pipeline.prompts.sources
        )
        return replace(setup, pinned=self.stored.setup.identity) if self.stored.setup else setup

    def bookings(
        self, staff: Mapping[str, Entrant], returns: Mapping[str, Return]
    ) -> Iterator[Booking]:
        """Each commission's survey comes once, before its first draft."""
        setup, writer, surveyed = self.setup, staff[WRITER], set()
        seats = (writer, *[staff.get(REVIEWER, writer)] * self.pipeline.reviewers)
        for commission in self.pipeline.commissions:
            name, inputs = commission.id, []
            if survey := commission.survey:
                slot = setup.slot(survey.id, survey.content, {"stage": "survey"}, (writer,), 0)
                inputs.append(Booking(slot, survey.scenario, group="classing the risks"))
                yield from inputs * (survey.id not in surveyed)
                surveyed.add(survey.id)
            content = digest(name, commission.request)
            slot = setup.slot(name, content, {"stage": "draft"}, seats, 0)
            calls = (0 if survey else 1, 2)  # The second is for the draft's return.
            yield Booking(
                slot, _Drafting(commission, ()), tuple(inputs), "drafts and checks", calls
            )
            if back := returns.get(name):
                note = self.pipeline.prompts.render("return.j2", reason=back.reason)
                sequel = (
                    Message.of("assistant", back.draft or "(no reply)"),
                    Message.of("user", note),
                )
                slot = setup.slot(name, digest(content, note), {"stage": "redraft"}, seats, 0)
                yield Booking(slot, _Drafting(commission, sequel), group="second drafts")

    def preparation(self, returns: Mapping[str, Return]) -> Preparation:
        def plan(entrants: Sequence[Entrant]) -> Plan:
            staff = {entrant.name: entrant for entrant in entrants}
            return Plan(len(self.pipeline.commissions), lambda: [self.bookings(staff, returns)])

        cases = {one.id: {"id": one.id} for one in self.pipeline.commissions}
        return Preparation(self.setup, cases, {}, plan)
