"""Planning a draft for every case request, and a second draft for each that was rejected."""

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
    """A rejected draft, which is sent back to the writer with the reason."""

    draft: str
    reason: str


@dataclass(frozen=True, slots=True)
class _Drafting:
    case_request: CaseRequest
    follow_up: tuple[Message, ...]

    async def play(self, seats: Sequence[Seat[object]], inputs: Sequence[Episode]) -> Json:
        writer, *reviewers = seats
        case_request = self.case_request
        for survey in inputs:
            if survey.ending is Ending.ERROR:
                raise Unanswered(Ending.ERROR, f"its risk was not classed: {survey.reason}")
            if survey.ending is not Ending.COMPLETED or not case_request.wanted(survey):
                return None
        form = AnswerForm(
            lambda text: Parsed(text, "a draft"), case_request.schema, str, attempts=1
        )
        messages = (Message.of("user", case_request.request), *self.follow_up)
        text = await writer.ask(Observation(messages, form))
        try:
            if not (drafts := list(json_objects(text))):
                raise Rejected(FORM, "it holds no whole JSON object")
            draft = max(drafts, key=lambda candidate: len(json.dumps(candidate)))
            return DRAFT.dump(Draft(text, await case_request.checked(draft, reviewers)))
        except Rejected as rejection:
            return DRAFT.dump(Draft(text, check=rejection.check, reason=str(rejection)))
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
        # `StoredSuite.continued` would also copy the stored data hash, which here names the suite.
        return replace(setup, pinned=self.stored.setup.identity) if self.stored.setup else setup

    def jobs(
        self, roles: Mapping[str, AgentSpec], rejected: Mapping[str, RejectedDraft]
    ) -> Iterator[Job]:
        """Yield the jobs. Each survey comes once, before the first draft that depends on it."""
        setup = self.setup
        writer = roles[WRITER]
        reviewers = [roles.get(REVIEWER, writer)] * self.pipeline.reviewers
        seats = (writer, *reviewers)
        surveyed = set()
        for case_request in self.pipeline.case_requests:
            name = case_request.id
            inputs = []
            if survey := case_request.survey:
                key = setup.episode_key(
                    survey.id,
                    survey.content,
                    STAGE_VARIANT.dump(StageVariant("survey")),
                    (writer,),
                    0,
                )
                survey_job = Job(key, survey.scenario, group="classing the risks")
                inputs.append(survey_job)
                if survey.id not in surveyed:
                    yield survey_job
                surveyed.add(survey.id)
            content = case_request.content
            key = setup.episode_key(
                name, content, STAGE_VARIANT.dump(StageVariant("draft")), seats, 0
            )
            calls = (0 if survey else 1, 2)  # The second call is for a draft that is sent back.
            yield Job(key, _Drafting(case_request, ()), tuple(inputs), "drafts and checks", calls)
            if rejection := rejected.get(name):
                note = self.pipeline.prompts.render("return.j2", reason=rejection.reason)
                follow_up = (
                    Message.of("assistant", rejection.draft or "(no reply)"),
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

        cases = {request.id: {"id": request.id} for request in self.pipeline.case_requests}
        return LoadedSuite(self.setup, cases, {}, plan)
