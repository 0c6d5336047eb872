"""An agent that is a user's own program."""

import asyncio
from dataclasses import dataclass
from typing import TypeVar

from staghunt.agents.llm import LLMAgent
from staghunt.agents.own.program import Program, ProgramFailed, ProgramLost, ToolProxy
from staghunt.core import limits
from staghunt.core.agent import AgentContext, Assignment, Observation
from staghunt.core.episode import AgentCrashed
from staghunt.core.messages import Message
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
        proxy = ToolProxy(assignment.workspace, context)
        try:
            text = await self._run(assignment.messages, proxy)
        except ProgramFailed as cause:
            again = isinstance(cause, ProgramLost)
            raise proxy.failure or AgentCrashed(f"the agent failed: {cause}", again=again) from None
        if proxy.failure:
            raise proxy.failure
        context.say(Message.of("assistant", text))
        if text.strip():
            assignment.workspace.tell_user(text)
        return True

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
