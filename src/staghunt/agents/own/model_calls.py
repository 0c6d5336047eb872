"""The model calls that a user's own agent makes through staghunt in one task."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from staghunt.agents.own.apis.api import Asked
from staghunt.agents.own.call_ids import with_long_ids
from staghunt.agents.prompted_tools import (
    TOOL_PROMPTS,
    as_plain_text,
    move_schema,
    parse_moves,
    tool_guide,
)
from staghunt.core.agent import AgentContext
from staghunt.core.identity import Json, digest
from staghunt.core.messages import Message, Part, Reasoning, Text, ToolCall, ToolResult
from staghunt.core.model import Model, ModelError, Reply, Request, Reuse, ToolChoice
from staghunt.core.text import counted, money
from staghunt.files.prompts import Prompts


@dataclass(frozen=True)
class AgentModel:
    """The model behind an agent, with the user's settings, which override the agent's own."""

    model: Model
    settings: Mapping[str, Json]
    tools_in_prompt: bool

    async def complete(self, request: Request) -> Reply:
        # With tools, an agent's next request most likely goes on from this one.
        reused: Reuse = "all" if request.tools else "nothing"
        messages = with_long_ids(request.messages)
        request = replace(request, messages=messages, settings=self.settings, reused=reused)
        if self.tools_in_prompt and request.tools:
            reply = await self.model.complete(self._with_tools_in_prompt(request))
            reply = replace(reply, message=parse_moves(reply.message, request.tools))
        else:
            reply = await self.model.complete(request)
        return replace(reply, left_out=())  # Reports take these for a paper's settings.

    def _with_tools_in_prompt(self, request: Request) -> Request:
        messages, choice = request.messages, request.tool_choice or ToolChoice("auto")
        if not messages or messages[0].role != "system":
            messages = (Message.of("system", ""), *messages)
        allowed = [tool for tool in request.tools if choice.name in {None, tool.name}]
        schema = move_schema(
            [] if choice.mode == "none" else allowed, may_reply=choice.mode != "required"
        )
        plain = as_plain_text(messages, tool_guide(self._prompts, request.tools))
        return replace(request, messages=plain, schema=schema, tools=(), tool_choice=None)

    @cached_property
    def _prompts(self) -> Prompts:
        return Prompts.load("tools", [TOOL_PROMPTS], None, None)


class ModelCalls:
    def __init__(
        self, model: Model, context: AgentContext, note: Callable[[str, str], None]
    ) -> None:
        self._model = model
        self._context = context
        self._note = note
        self._replies: dict[str, Message] = {}
        """The replies that called tools, by the id of each call."""
        self._shown: set[str] = set()
        self.tools_called = Counter[str]()
        """How often the model has asked for each tool."""

    async def complete(self, asked: Asked) -> Reply:
        request = replace(asked.request, messages=(*self._restored(asked.request.messages),))
        reply = await self._context.call_in_any_order(self._model, request)
        if reply.stop == "lost":
            raise ModelError(f"the server lost the turn (finish reason: {reply.raw_stop})")
        message = self._with_call_ids(_until(asked.stop, reply.message), request)
        self._replies |= {call.id: message for call in message.calls}
        self.tools_called.update(call.name for call in message.calls)
        reply = replace(reply, message=message)
        ignored = [*asked.ignored, *sorted(request.preferred.keys() - reply.sent.keys())]
        self._note("model call", self._described(request, reply, ignored))
        return reply

    def _restored(self, messages: Sequence[Message]) -> Iterator[Message]:
        """Put back what a format has no room for: a vendor's signatures, and a result's tool."""
        names: dict[str, str] = {}
        for message in messages:
            ids = [call.id for call in message.calls]
            names |= {call.id: call.name for call in message.calls}
            original = self._replies.get(ids[0]) if ids else None
            if original and ids == [call.id for call in original.calls]:
                yield replace(message, vendor=original.vendor)
            elif message.role == "tool" and isinstance(result := message.parts[0], ToolResult):
                yield Message("tool", (replace(result, name=names.get(result.call_id, "")),))
            else:
                yield message

    def _with_call_ids(self, message: Message, request: Request) -> Message:
        """Some servers give no ids, or the same ones in every reply.

        A new id depends only on the request, so the agent asks the same again if it is resumed.
        """
        past = {call.id for earlier in request.messages for call in earlier.calls}
        ids = [call.id for call in message.calls]
        if all(ids) and len({*ids} - past) == len(ids):
            return message
        parts = (
            replace(part, id=digest(len(past), index, part.name, part.arguments)[:9])
            if isinstance(part, ToolCall)
            else part
            for index, part in enumerate(message.parts)
        )
        return replace(message, parts=(*parts,))

    def _described(self, request: Request, reply: Reply, ignored: Sequence[str]) -> str:
        """An agent sends its whole conversation each time, so only what is new is shown."""
        asked = [line for message in request.messages for line in _lines(message)]
        new = [line for line in asked if line not in self._shown]
        answered = [*_lines(reply.message)]
        self._shown.update(new, answered)
        facts = [counted(reply.usage.total, "token")] if reply.usage else []
        facts += [money(reply.dollars)] if reply.dollars else []
        facts += [reply.stop] if reply.stop != "finished" else []
        facts += [f"not passed on: {', '.join(ignored)}"] if ignored else []
        if repeated := len(asked) - len(new):
            new.insert(0, f"({counted(repeated, 'part')} as before)")
        return "\n".join([*new, f"--- the reply ({'; '.join(facts) or 'uncounted'})", *answered])


def _until(stop: Sequence[str], message: Message) -> Message:
    """Not every provider takes stop sequences, so they are applied here."""
    found = re.search("|".join(map(re.escape, filter(None, stop))), message.text)
    if not found or not found[0]:
        return message
    return Message.of("assistant", message.text[: found.start()])


def _lines(message: Message) -> Iterator[str]:
    return (_line(message.role, part) for part in message.parts)


def _line(role: str, part: Part) -> str:
    match part:
        case Text(text):
            return f"{role}: {text}"
        case Reasoning(text):
            return f"reasoning: {text}"
        case ToolCall(_, name, arguments):
            return f"{role} calls {name}: {arguments}"
        case ToolResult(_, name, content):
            return f"{name} returns: {content}"
