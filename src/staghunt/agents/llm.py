"""An agent that is a language model."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from staghunt.agents.acting import act
from staghunt.agents.context_window import ContextWindow
from staghunt.agents.parsing.calls import holds_call
from staghunt.agents.parsing.reasoning import without_inline_reasoning
from staghunt.agents.prompted_tools import as_plain_text, move_schema, parse_moves
from staghunt.core.agent import AgentContext, Assignment, Observation, Unreadable
from staghunt.core.episode import Ending, Unanswered
from staghunt.core.identity import Json
from staghunt.core.messages import Message, Reasoning, ToolCall
from staghunt.core.model import Model, ModelError, Reply, Request, Reuse

T = TypeVar("T")

_ATTEMPTS_AT_A_TURN = 3


@dataclass(frozen=True)
class LLMAgent:
    model: Model
    settings: Mapping[str, Json]
    preferred: Mapping[str, Json]
    held_to_schema: bool
    tools_in_prompt: bool
    reasons: bool
    persona: str = ""

    async def answer(self, observation: Observation[T], context: AgentContext) -> T:
        form, messages = observation.form, observation.messages
        attempts = form.attempts
        window = ContextWindow()
        while True:
            request = Request(
                messages,
                schema=form.schema if self.held_to_schema else None,
                reused="system" if observation.shared_system else "nothing",
            )
            message = await self._complete(request, context, window)
            context.say(message)
            try:
                parsed = form.read(message.text)
            except Unreadable as why:
                attempts -= 1
                if attempts == 0:
                    raise Unanswered(Ending.INVALID, str(why)) from None
                reminder = Message.of("user", form.reminder(str(why)))
                context.say(reminder)
                # Some servers reject an empty assistant turn.
                echo = Message.of("assistant", message.text.strip() or "(no reply)")
                messages = (*messages, echo, reminder)
            else:
                context.note("read", parsed.quote)
                return parsed.value

    async def work(self, assignment: Assignment, context: AgentContext) -> bool:
        messages = assignment.messages
        window = ContextWindow()
        for number in range(assignment.rounds):
            message = await self._next_message(messages, assignment, context, window)
            message = _with_call_ids(message, (assignment.turn or 0) * assignment.rounds + number)
            if assignment.first_call_only and message.calls:
                thoughts = (part for part in message.parts if isinstance(part, Reasoning))
                message = replace(message, parts=(*thoughts, message.calls[0]))
            context.say(message)
            results = await act(message, assignment.workspace, context)
            if not results:
                return True
            messages = (*messages, message, *results)
        return False

    async def _next_message(
        self,
        messages: tuple[Message, ...],
        assignment: Assignment,
        context: AgentContext,
        window: ContextWindow,
    ) -> Message:
        tools = assignment.workspace.tools
        reused: Reuse = "all" if tools or assignment.turn is not None else "nothing"
        if not (self.tools_in_prompt and tools):
            request = Request(messages, tools=tools, reused=reused)
            return await self._complete(request, context, window, in_task=True)
        plain = as_plain_text(messages, assignment.tool_guide)
        request = Request(plain, schema=move_schema(tools), reused=reused)
        return parse_moves(await self._complete(request, context, window, in_task=True), tools)

    async def _complete(
        self,
        request: Request,
        context: AgentContext,
        window: ContextWindow,
        *,
        in_task: bool = False,
    ) -> Message:
        request = replace(request, settings=self.settings, preferred=self.preferred)
        for _ in range(_ATTEMPTS_AT_A_TURN):
            try:
                reply = await context.call(self.model, request)
            except ModelError as error:
                raise Unanswered(Ending.ERROR, str(error)) from None
            reply = without_inline_reasoning(reply, commentary=in_task)
            if (loss := _why_lost(request, reply)) is None:
                break
            context.note("lost", loss)
        # Only a lost turn is retried: a second reply would hit the same token limit or filter.
        if loss:
            ending, why = Ending.INVALID, loss
        elif reply.stop == "truncated":
            ending, why = Ending.TRUNCATED, "the reply was cut off; raise max_tokens"
        elif reply.stop == "blocked":
            ending, why = Ending.BLOCKED, f"the provider's filter stepped in ({reply.raw_stop})"
        elif window.overflowed(request, reply):
            ending = Ending.TRUNCATED
            why = "the server read only part of the prompt; widen its window"
        else:
            return reply.message
        context.say(reply.message)
        raise Unanswered(ending, why)


def _why_lost(request: Request, reply: Reply) -> str | None:
    """Explain how the server lost the model's turn, or return None if it did not."""
    message = reply.message
    advice = "check its tool parser, or give --tool-calls prompt"
    if reply.stop == "lost":
        why = f"the server lost the turn (finish reason: {reply.raw_stop or 'none'})"
        return f"{why}; {advice}" if request.tools else why
    if (
        request.tools
        and reply.stop == "finished"
        and not message.calls
        and not message.text.strip()
    ):
        thoughts = "\n".join(part.text for part in message.parts if isinstance(part, Reasoning))
        if holds_call(thoughts, [tool.name for tool in request.tools]):
            return f"the server left a tool call in the reasoning; {advice}"
    return None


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
