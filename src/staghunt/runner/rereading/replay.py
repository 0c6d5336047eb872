"""Playing one finished episode again, with players that can make no call."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from staghunt.agents.llm import LLMAgent
from staghunt.core.agent import Agent, AgentContext, Assignment, Script
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Ending, Episode, Event, MessageEvent, Unanswered
from staghunt.core.model import ModelError, Reply, Request
from staghunt.core.scenario import Job
from staghunt.models.settings import ModelSettings
from staghunt.runner.agents import LoadedAgent
from staghunt.runner.progress import Progress
from staghunt.runner.rereading.plans import StoredPlan
from staghunt.runner.seats import EpisodeContext, RunnerSeat
from staghunt.store.rereading import RereadWriter

NEEDS_STUDY = "they need data or code that the run file does not hold. Give --study FILE"
_OWN_AGENT = "a user's own agent would have to run again"


class NotReread(Exception):
    """The episode stays as it is. The message says why, of several such episodes."""


@dataclass(frozen=True)
class Replay:
    episode: Episode
    events: list[Event]
    lacks_reply: bool
    found_reply: bool


class _NoCalls:
    """A seat asks its model only for a reply that the journal lacks."""

    asked = False

    async def complete(self, request: Request) -> Reply:
        self.asked = True
        raise ModelError("the run file lacks this reply")


class _OwnAnswers(LLMAgent):
    """The answers of a user's own agent are journalled like a model's. Its work is not."""

    async def work(self, assignment: Assignment, context: AgentContext) -> bool:
        raise NotReread(_OWN_AGENT)


async def replay(
    store: RereadWriter,
    plan: StoredPlan,
    job: Job,
    specs: Sequence[AgentSpec],
    inputs: Sequence[Episode],
) -> Replay:
    key, model, found = job.key, _NoCalls(), store.replies_found
    context = EpisodeContext(plan.suite, key.id, store, Progress(), {})
    seats = [
        RunnerSeat(context, index, spec.name, _player(spec, plan, model))
        for index, spec in enumerate(specs)
    ]
    try:
        episode = Episode(key, Ending.COMPLETED, await job.scenario.play(seats, inputs))
    except Unanswered as failure:
        episode = Episode(key, failure.ending, failure.outcome, str(failure))
    events = [_without_ids(event, specs) for event in context.events]
    return Replay(episode, events, model.asked, store.replies_found > found)


def _player(spec: AgentSpec, plan: StoredPlan, model: _NoCalls) -> Agent | Script:
    if spec.agent_model:  # The journal has its model's replies, and not its own answers.
        raise NotReread(_OWN_AGENT)
    # The settings are not checked, since that needs an address, or a provider that is installed.
    settings = ModelSettings.model_construct(model=spec.model, **spec.settings)
    agent = LoadedAgent(spec, settings, None if spec.scripted else model)
    if (player := agent.player(plan.scripts, plan.preferred)) is None:
        raise NotReread(NEEDS_STUDY)
    return _OwnAnswers(**vars(player)) if spec.own else player


def _without_ids(event: Event, specs: Sequence[AgentSpec]) -> Event:
    """The journal keeps the ids of an own agent's conversation, which are no part of its answer."""
    if isinstance(event, MessageEvent) and specs[event.seat].own:
        return replace(event, message=replace(event.message, vendor=None))
    return event


def said_and_read(events: Iterable[Event]) -> dict[int | None, list[Event]]:
    """Group by seat, since the order between seats depends on which reply came first."""
    seats = defaultdict[int | None, list[Event]](list)
    for event in events:
        if isinstance(event, MessageEvent) or event.name == "read":
            seats[event.seat].append(event)
    return seats
