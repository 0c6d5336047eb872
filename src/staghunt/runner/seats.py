"""An agent's place in one episode: its journal, its transcript and its random numbers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import astuple, dataclass, field, replace
from itertools import count
from typing import TypeVar

from pydantic_core import to_json

from staghunt.agents.acting import act
from staghunt.core.agent import Agent, Assignment, Observation, Script
from staghunt.core.episode import Ending, Event, MessageEvent, NoteEvent, Unanswered
from staghunt.core.identity import Json, derive_seed, digest, uniform
from staghunt.core.messages import Message, message_json, tool_json
from staghunt.core.model import Model, ModelUnavailable, Reply, Request
from staghunt.core.scenario import Scripted
from staghunt.files.plugins import PLUGIN_ERRORS, cause_of
from staghunt.runner.first_calls import FirstCalls
from staghunt.runner.progress import Progress
from staghunt.store.writer import RunWriter

T = TypeVar("T")


class AgentStopped(Exception):
    def __init__(self, agent: str, cause: ModelUnavailable) -> None:
        super().__init__(f"{agent}: {cause}")
        self.agent = agent
        self.misconfigured = cause.misconfigured


@dataclass(frozen=True)
class EpisodeContext:
    """What the seats of one episode share."""

    suite: str
    episode: str
    store: RunWriter
    progress: Progress
    first_calls: Mapping[str, FirstCalls]
    """The first calls of each agent that has no reply in the run file yet."""
    events: list[Event] = field(default_factory=list)
    lasting_errors: list[str] = field(default_factory=list)


class RunnerSeat:
    """The scenario uses this object as a `Seat`, and the agent uses it as its `AgentContext`."""

    def __init__(
        self, context: EpisodeContext, index: int, name: str, player: Agent | Script
    ) -> None:
        self._context = context
        self._index = index
        self._name = name
        self._player = player
        self._persona = "" if isinstance(player, Script) else player.persona
        self._turns = count()
        self._times_asked = Counter[str]()
        self._said: list[Message] = []
        self._strategy: object = None

    @property
    def held_to_schema(self) -> bool:
        return not isinstance(self._player, Script) and self._player.held_to_schema

    @property
    def reasons(self) -> bool:
        return not isinstance(self._player, Script) and self._player.reasons

    async def ask(
        self, observation: Observation[T], scripted: Scripted[object, T] | None = None
    ) -> T:
        if self._persona:
            observation = replace(observation, messages=self._with_persona(observation.messages))
        for message in observation.messages:
            self.say(message)
        if not isinstance(self._player, Script):
            with self._stopping():
                return await self._player.answer(observation, self)
        answer = self._run_script(self._player, scripted)
        if isinstance(answer, str):  # A move is in the outcome, but words would be kept nowhere.
            self.say(Message.of("assistant", answer))
        return answer

    async def work(
        self, assignment: Assignment, scripted: Scripted[object, Iterable[Message]]
    ) -> bool:
        if self._persona and not assignment.turn:
            assignment = replace(assignment, messages=self._with_persona(assignment.messages))
        for message in assignment.messages:
            self.say(message)
        if assignment.turn:
            assignment = replace(assignment, messages=tuple(map(_sendable, self._said)))
        if not isinstance(self._player, Script):
            with self._stopping():
                return await self._player.work(assignment, self)
        for message in self._run_script(self._player, scripted):
            self.say(message)
            await act(message, assignment.workspace, self)
        return True

    async def call(self, model: Model, request: Request) -> Reply:
        turn = next(self._turns)
        return await self._journalled(model, request, (turn, _content(request)), turn)

    async def call_in_any_order(self, model: Model, request: Request) -> Reply:
        """A reply is kept under what was asked, and how often the seat had asked just that."""
        choice = request.tool_choice and astuple(request.tool_choice)
        asked = digest(_content(request), dict(request.preferred), choice)
        self._times_asked[asked] += 1
        place = (asked, self._times_asked[asked])
        return await self._journalled(model, request, place, place)

    async def _journalled(
        self, model: Model, request: Request, place: tuple[Json, ...], seeded_by: Json
    ) -> Reply:
        context = self._context
        key = digest(context.episode, self._index, *place)
        if (reply := context.store.reply(key)) is None:
            seed = derive_seed(context.episode, self._index, seeded_by)
            first_calls = context.first_calls.get(self._name)
            with self._stopping(), first_calls.watching() if first_calls else nullcontext():
                reply = await model.complete(replace(request, seed=seed, key=key))
            # Nothing is awaited before the reply is added, so cancelling never loses a reply.
            async with context.store.group_commit():
                context.store.add_reply(key, context.episode, context.suite, self._name, reply)
            context.progress.called(self._name, reply)
        return reply

    @contextmanager
    def _stopping(self) -> Iterator[None]:
        try:
            yield
        except ModelUnavailable as error:
            raise AgentStopped(self._name, error) from None

    def say(self, message: Message) -> None:
        self._said.append(message)
        self._context.events.append(MessageEvent(self._index, message))

    def note(self, name: str, value: Json) -> None:
        self._context.events.append(NoteEvent(self._index, name, value))

    def mark_error(self, reason: str) -> None:
        self._context.lasting_errors.append(reason)
        self._context.store.mark_error(self._context.episode, reason)

    def _with_persona(self, messages: tuple[Message, ...]) -> tuple[Message, ...]:
        if messages and messages[0].role == "system":
            system = f"{messages[0].text}\n\n{self._persona}".lstrip()
            return (Message.of("system", system), *messages[1:])
        return (Message.of("system", self._persona), *messages)

    def _run_script(self, script: Script, scripted: Scripted[object, T] | None) -> T:
        if scripted is None:
            raise Unanswered(Ending.ERROR, f"{self._name} is a script, and cannot answer this")
        try:
            if self._strategy is None:
                self._strategy = script.new_strategy()
            return scripted(self._strategy, self._draw)
        except PLUGIN_ERRORS as error:
            raise Unanswered(Ending.ERROR, f"{self._name} failed: {cause_of(error)}") from None

    def _draw(self) -> float:
        return uniform(self._context.episode, self._index, next(self._turns))


def _content(request: Request) -> Json:
    return (
        to_json([message_json(message) for message in request.messages]).decode(),
        to_json([tool_json(tool) for tool in request.tools]).decode(),
        request.schema,
    )


def _sendable(message: Message) -> Message:
    """Some servers reject an empty assistant turn."""
    if message.role == "assistant" and not (message.calls or message.text.strip()):
        return Message.of("assistant", "(no reply)")
    return message
