"""Booking drafts: first every commission, and then once more each one that was rejected."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from staghunt.agents.parsing.objects import json_objects
from staghunt.core.agent import AnswerForm, Observation, Parsed
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Ending, Episode, Unanswered
from staghunt.core.identity import Json, digest
from staghunt.core.messages import Message
from staghunt.core.scenario import Job, Plan, Seat
from staghunt.core.setup import Setup
from staghunt.core.stored import StoredSuite
from staghunt.core.suite import LoadedSuite
from staghunt.generation.pipeline import FORM, NAME, CaseRequest, Pipeline, Rejected
from staghunt.generation.variants import DRAFT, STAGE_VARIANT, Draft, StageVariant

WRITER, REVIEWER = "writer", "reviewer"


@dataclass(frozen=True, slots=True)
class RejectedDraft:
    """A rejected draft, on its way back to the writer."""

    draft: str
    reason: str


@dataclass(frozen=True, slots=True)
class _Drafting:
    case_request: CaseRequest
    follow_up: tuple[Message, ...]

    async def play(self, seats: Sequence[Seat[object]], inputs: Sequence[Episode]) -> Json:
        (writer, *reviewers), case_request = seats, self.case_request
        for survey in inputs:
            if survey.ending is Ending.ERROR:
                raise Unanswered(Ending.ERROR, f"its risk was not classed: {survey.reason}")
            if survey.ending is not Ending.COMPLETED or not case_request.wanted(survey):
                return None
        form = AnswerForm(
            lambda text: Parsed(text, "a draft"), case_request.schema, str, attempts=1
        )
        asked = (Message.of("user", case_request.request), *self.follow_up)
        text = await writer.ask(Observation(asked, form))
        try:
            if not (drafts := list(json_objects(text))):
                raise Rejected(FORM, "it holds no whole JSON object")
            draft = max(drafts, key=lambda found: len(json.dumps(found)))
            return DRAFT.dump(Draft(text, await case_request.checked(draft, reviewers)))
        except Rejected as why:
            return DRAFT.dump(Draft(text, check=why.check, reason=str(why)))
        except Unanswered as failure:
            failure.outcome = DRAFT.dump(Draft(text))
            raise


@dataclass(frozen=True)
class DraftPlanner:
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

    def jobs(
        self, roles: Mapping[str, AgentSpec], rejected: Mapping[str, RejectedDraft]
    ) -> Iterator[Job]:
        """Each commission's survey comes once, before its first draft."""
        setup, writer, surveyed = self.setup, roles[WRITER], set()
        seats = (writer, *[roles.get(REVIEWER, writer)] * self.pipeline.reviewers)
        for case_request in self.pipeline.case_requests:
            name, inputs = case_request.id, []
            if survey := case_request.survey:
                key = setup.episode_key(
                    survey.id,
                    survey.content,
                    STAGE_VARIANT.dump(StageVariant("survey")),
                    (writer,),
                    0,
                )
                inputs.append(Job(key, survey.scenario, group="classing the risks"))
                yield from inputs * (survey.id not in surveyed)
                surveyed.add(survey.id)
            content = digest(name, case_request.request)
            key = setup.episode_key(
                name, content, STAGE_VARIANT.dump(StageVariant("draft")), seats, 0
            )
            calls = (0 if survey else 1, 2)  # The second is for the draft's return.
            yield Job(key, _Drafting(case_request, ()), tuple(inputs), "drafts and checks", calls)
            if back := rejected.get(name):
                note = self.pipeline.prompts.render("return.j2", reason=back.reason)
                follow_up = (
                    Message.of("assistant", back.draft or "(no reply)"),
                    Message.of("user", note),
                )
                key = setup.episode_key(
                    name,
                    digest(content, note),
                    STAGE_VARIANT.dump(StageVariant("redraft")),
                    seats,
                    0,
                )
                yield Job(key, _Drafting(case_request, follow_up), group="second drafts")

    def loaded(self, rejected: Mapping[str, RejectedDraft]) -> LoadedSuite:
        def plan(specs: Sequence[AgentSpec]) -> Plan:
            roles = {spec.name: spec for spec in specs}
            return Plan(len(self.pipeline.case_requests), lambda: [self.jobs(roles, rejected)])

        cases = {one.id: {"id": one.id} for one in self.pipeline.case_requests}
        return LoadedSuite(self.setup, cases, {}, plan)
