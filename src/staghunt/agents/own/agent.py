"""An agent that is a user's own program."""

import asyncio
import json
from dataclasses import dataclass, field
from typing import TypeVar
from weakref import WeakKeyDictionary

from staghunt.agents.llm import LLMAgent
from staghunt.agents.own.call_ids import with_long_ids
from staghunt.agents.own.conversation import Conversation
from staghunt.agents.own.lanes import Lanes
from staghunt.agents.own.program import Program, ProgramFailed, ProgramLost
from staghunt.agents.own.proxy import CALL_AFTER_TURN, LATE_CALL, TaskProxy
from staghunt.core import limits
from staghunt.core.agent import AgentContext, Assignment, Observation, Workspace
from staghunt.core.episode import AgentCrashed
from staghunt.core.messages import Message, Text
from staghunt.core.model import Model, ModelError, Reply, Request
from staghunt.core.text import well_formed
from staghunt.models.keys import without_any_key
from staghunt.models.wires.chat import encode_messages

T = TypeVar("T")


@dataclass(frozen=True)
class OwnAgent:
    program: Program
    gate: asyncio.Semaphore
    seconds: float
    reasons: bool
    model: Model | None = None
    """The model that the program calls through staghunt, if it does."""
    persona: str = ""
    held_to_schema: bool = False
    _lanes: Lanes = field(default_factory=Lanes)
    _conversations: WeakKeyDictionary[AgentContext, Conversation] = field(
        default_factory=WeakKeyDictionary
    )
    """Each seat of each episode is a context of its own."""

    async def answer(self, observation: Observation[T], context: AgentContext) -> T:
        """In games the program takes a model's place, so its text is parsed in the same way."""
        as_model = LLMAgent(_Answers(self, context), {}, {}, False, False, self.reasons)
        return await as_model.answer(observation, self._journal(context))

    def _conversation(self, context: AgentContext) -> Conversation:
        return self._conversations.setdefault(context, Conversation())

    def _journal(self, context: AgentContext) -> AgentContext:
        return _AnswerJournal(context, self._conversation(context), metered=self.model is not None)

    def proxy(
        self,
        workspace: Workspace | None,
        context: AgentContext,
        first_number: int = 1,
        late_call: str = LATE_CALL,
    ) -> TaskProxy:
        proxy = TaskProxy(workspace, context, self._conversation(context), first_number, late_call)
        if self.model:
            proxy.offer_model(self.model, context)
        return proxy

    async def work(self, assignment: Assignment, context: AgentContext) -> bool:
        if assignment.turn is None:
            proxy = self.proxy(assignment.workspace, context)
            text = await self.carry_out(assignment.messages, proxy)
        else:
            text = await self._take_turn(assignment, context)
        context.say(Message.of("assistant", text))
        if text.strip():
            assignment.workspace.tell_user(text)
        return True

    async def carry_out(self, messages: tuple[Message, ...], proxy: TaskProxy) -> str:
        try:
            text = await self._run(messages, proxy)
        except ProgramFailed as cause:
            again = isinstance(cause, ProgramLost)
            raise proxy.failure or AgentCrashed(f"the agent failed: {cause}", again=again) from None
        if proxy.failure:
            raise proxy.failure
        return text

    async def _take_turn(self, assignment: Assignment, context: AgentContext) -> str:
        """A finished turn is journalled. If it were played anew, the other seats' prompts could
        change, and their calls would be paid for again. Where the program's own model calls are
        journalled, those replay the turn instead.
        """
        earlier_calls = sum(len(message.calls) for message in assignment.messages)
        proxy = self.proxy(assignment.workspace, context, earlier_calls + 1, CALL_AFTER_TURN)
        request = Request(assignment.messages, tools=proxy.tools)
        turn = (await self._journal(context).call(_Turn(self, proxy), request)).message
        for call in turn.calls[len(proxy.calls) :]:  # These came from the journal.
            await proxy.call(call.name, json.loads(call.arguments))
        if proxy.failure:
            raise proxy.failure
        return turn.text

    async def _run(self, messages: tuple[Message, ...], proxy: TaskProxy) -> str:
        if self.model is None:  # Otherwise `AgentModel` does this, after the journal.
            messages = with_long_ids(messages)
        conversation = proxy.conversation
        place = self._lanes.enter(conversation, self.gate) if self.program.uses_lanes else self.gate
        try:
            async with place, asyncio.timeout(self.seconds):  # The wait is not the agent's time.
                conversation.running = proxy
                text = await self.program.run(encode_messages(messages), proxy)
        except TimeoutError:
            raise ProgramFailed(
                f"it took over {self.seconds:g} s (the setting `seconds`)"
            ) from None
        finally:
            conversation.running, conversation.begun = None, True
            await proxy.close()
        if len(text) > limits.REPLY_BYTES:
            raise ProgramFailed(
                f"its answer is over the limit of {limits.REPLY_BYTES // limits.MB} MB"
            )
        return without_any_key(well_formed(text))


@dataclass(frozen=True)
class _Answers:
    """A program with no tools, in the form of a model."""

    agent: OwnAgent
    context: AgentContext

    async def complete(self, request: Request) -> Reply:
        try:
            text = await self.agent.carry_out(
                request.messages, self.agent.proxy(None, self.context)
            )
        except AgentCrashed as crash:
            raise ModelError(str(crash)) from None
        return Reply(Message.of("assistant", text), "finished")


class _AnswerJournal:
    """A context that journals a program's answers, each with the ids of its conversation."""

    def __init__(self, context: AgentContext, conversation: Conversation, *, metered: bool) -> None:
        self._context, self._conversation, self._metered = context, conversation, metered
        self.say, self.note, self.mark_error = context.say, context.note, context.mark_error
        self.call_in_any_order = context.call_in_any_order

    async def call(self, model: Model, request: Request) -> Reply:
        if self._metered:  # Its model's calls are journalled instead, and it starts afresh.
            return await model.complete(request)
        reply = await self._context.call(_WithIds(model, self._conversation), request)
        return self._conversation.restore_from(reply)


@dataclass(frozen=True)
class _WithIds:
    model: Model
    conversation: Conversation

    async def complete(self, request: Request) -> Reply:
        return self.conversation.saved_in(await self.model.complete(request))


@dataclass(frozen=True)
class _Turn:
    """One turn of a program, in the form of a model's reply: all its calls, and then its text."""

    agent: OwnAgent
    proxy: TaskProxy

    async def complete(self, request: Request) -> Reply:
        text = await self.agent.carry_out(request.messages, self.proxy)
        return Reply(Message("assistant", (*self.proxy.calls, Text(text))), "finished")
