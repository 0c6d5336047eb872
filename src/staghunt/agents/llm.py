"""A model in a seat."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from staghunt.agents.acting import act
from staghunt.agents.prompted_tools import move_schema, spelt_out, understood
from staghunt.agents.reasoning import without_inline_reasoning
from staghunt.core.agent import Assignment, Turn, Unreadable, View
from staghunt.core.episode import Ending, Unanswered
from staghunt.core.identity import Json
from staghunt.core.messages import Message, Reasoning, ToolCall
from staghunt.core.model import Model, ModelError, Reply, Request

T = TypeVar("T")

_SMALLEST_WINDOW = 1000


@dataclass(frozen=True)
class LLMAgent:
    model: Model
    settings: Mapping[str, Json]
    preferred: Mapping[str, Json]
    held_to_schema: bool
    tools_in_prompt: bool
    reasons: bool

    async def answer(self, view: View[T], turn: Turn) -> T:
        form, messages = view.form, view.messages
        attempts = form.attempts
        while True:
            request = Request(messages, schema=form.schema if self.held_to_schema else None)
            turn.say(said := await self._speak(request, turn))
            try:
                reading = form.read(said.text)
            except Unreadable as why:
                if not (attempts := attempts - 1):
                    raise Unanswered(Ending.INVALID, str(why)) from None
                reminder = Message.of("user", form.reminder(str(why)))
                turn.say(reminder)
                # Some servers reject an empty assistant turn.
                echo = Message.of("assistant", said.text.strip() or "(no reply)")
                messages = (*messages, echo, reminder)
            else:
                turn.note("read", reading.quote)
                return reading.value

    async def work(self, assignment: Assignment, turn: Turn) -> bool:
        messages = assignment.messages
        for number in range(assignment.rounds):
            said = _with_call_ids(await self._move(messages, assignment, turn), number)
            if assignment.first_call_only and said.calls:
                thoughts = (part for part in said.parts if isinstance(part, Reasoning))
                said = replace(said, parts=(*thoughts, said.calls[0]))
            turn.say(said)
            results = await act(said, assignment.workspace, turn)
            if not results:
                return True
            messages = (*messages, said, *results)
        return False

    async def _move(
        self, messages: tuple[Message, ...], assignment: Assignment, turn: Turn
    ) -> Message:
        tools = assignment.workspace.tools
        if not (self.tools_in_prompt and tools):
            return await self._speak(Request(messages, tools=tools), turn)
        request = Request(spelt_out(messages, assignment.tool_guide), schema=move_schema(tools))
        return understood(await self._speak(request, turn))

    async def _speak(self, request: Request, turn: Turn) -> Message:
        request = replace(request, settings=self.settings, preferred=self.preferred)
        try:
            reply = without_inline_reasoning(await turn.call(self.model, request))
        except ModelError as error:
            raise Unanswered(Ending.ERROR, str(error)) from None
        # None of these is asked again: the same limit or filter would meet the next reply.
        if reply.stop == "truncated":
            ending, why = Ending.TRUNCATED, "the reply was cut off; raise max_tokens"
        elif reply.stop == "blocked":
            ending, why = Ending.BLOCKED, f"the provider's filter stepped in ({reply.raw_stop})"
        elif _prompt_was_cut(request, reply):
            ending, why = (
                Ending.TRUNCATED,
                "the server read only part of the prompt; widen its window",
            )
        else:
            return reply.message
        turn.say(reply.message)
        raise Unanswered(ending, why)


def _prompt_was_cut(request: Request, reply: Reply) -> bool:
    """Some servers cut a long prompt silently. No tokenizer gets far under a token a word."""
    read = reply.usage.prompt if reply.usage else 0
    if read < _SMALLEST_WINDOW:
        return False
    return read < 0.8 * sum(len(re.findall(r"[^\W_]+", m.text)) for m in request.messages)


def _with_call_ids(message: Message, number: int) -> Message:
    """Each result must name its call, and some servers give no ids, or one id twice."""
    ids = [call.id for call in message.calls]
    if all(ids) and len(set(ids)) == len(ids):
        return message
    parts = (
        replace(part, id=f"call{number:02}{index:03}") if isinstance(part, ToolCall) else part
        for index, part in enumerate(message.parts)
    )
    return replace(message, parts=tuple(parts))
