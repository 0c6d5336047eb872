"""An agent that is a user's own program."""

import asyncio
import json
from dataclasses import dataclass
from typing import TypeVar

from staghunt.agents.llm import LLMAgent
from staghunt.agents.own.program import Program, ProgramFailed, ProgramLost, ToolProxy
from staghunt.core import limits
from staghunt.core.agent import AgentContext, Assignment, Observation
from staghunt.core.episode import AgentCrashed
from staghunt.core.messages import Message, Text
from staghunt.core.model import ModelError, Reply, Request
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
    held_to_schema: bool = False

    async def answer(self, observation: Observation[T], context: AgentContext) -> T:
        """In games the program takes a model's place, so its text is parsed in the same way."""
        return await LLMAgent(self, {}, {}, False, False, self.reasons).answer(observation, context)

    async def complete(self, request: Request) -> Reply:
        try:
            text = await self._run(request.messages, ToolProxy())
            return Reply(Message.of("assistant", text), "finished")
        except ProgramFailed as cause:
            raise ModelError(f"the agent failed: {cause}") from None

    async def work(self, assignment: Assignment, context: AgentContext) -> bool:
        if assignment.turn is None:
            text = await self.carry_out(
                assignment.messages, ToolProxy(assignment.workspace, context)
            )
        else:
            text = await self._take_turn(assignment, context)
        context.say(Message.of("assistant", text))
        if text.strip():
            assignment.workspace.tell_user(text)
        return True

    async def carry_out(self, messages: tuple[Message, ...], proxy: ToolProxy) -> str:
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
        change, and their calls would be paid for again.
        """
        earlier_calls = sum(len(message.calls) for message in assignment.messages)
        proxy = ToolProxy(assignment.workspace, context, earlier_calls + 1)
        request = Request(assignment.messages, tools=proxy.tools)
        turn = (await context.call(_Turn(self, proxy), request)).message
        for call in turn.calls[len(proxy.calls) :]:  # These came from the journal.
            await proxy.call(call.name, json.loads(call.arguments))
        if proxy.failure:
            raise proxy.failure
        return turn.text

    async def _run(self, messages: tuple[Message, ...], proxy: ToolProxy) -> str:
        try:
            async with self.gate, asyncio.timeout(self.seconds):
                text = await self.program.run(encode_messages(messages), proxy)
        except TimeoutError:
            raise ProgramFailed(
                f"it took over {self.seconds:g} s (the setting `seconds`)"
            ) from None
        finally:
            await proxy.close()
        if len(text) > limits.REPLY_BYTES:
            raise ProgramFailed(
                f"its answer is over the limit of {limits.REPLY_BYTES // limits.MB} MB"
            )
        return without_any_key(well_formed(text))


@dataclass(frozen=True)
class _Turn:
    """One turn of a program, in the form of a model's reply: all its calls, and then its text."""

    agent: OwnAgent
    proxy: ToolProxy

    async def complete(self, request: Request) -> Reply:
        text = await self.agent.carry_out(request.messages, self.proxy)
        return Reply(Message("assistant", (*self.proxy.calls, Text(text))), "finished")
