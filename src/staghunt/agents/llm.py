"""A model in a seat."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from staghunt.agents.reasoning import without_inline_reasoning
from staghunt.core.agent import Turn, Unreadable, View
from staghunt.core.episode import Ending, Unanswered
from staghunt.core.identity import Json
from staghunt.core.messages import Message
from staghunt.core.model import Model, ModelError, Request

T = TypeVar("T")


@dataclass(frozen=True)
class LLMAgent:
    model: Model
    settings: Mapping[str, Json]
    preferred: Mapping[str, Json]
    held_to_schema: bool

    async def answer(self, view: View[T], turn: Turn) -> T:
        form, messages = view.form, view.messages
        attempts = form.attempts
        while True:
            said = await self._speak(messages, form.schema, turn)
            try:
                reading = form.read(said.text)
            except Unreadable as why:
                if not (attempts := attempts - 1):
                    raise Unanswered(Ending.INVALID, str(why)) from None
                reminder = Message.of("user", form.reminder(str(why)))
                turn.say(reminder)
                # Some servers reject an empty assistant turn.
                echo = said if said.text.strip() else Message.of("assistant", "(no reply)")
                messages = (*messages, echo, reminder)
            else:
                turn.note("read", reading.quote)
                return reading.value

    async def _speak(self, messages: tuple[Message, ...], schema: Json, turn: Turn) -> Message:
        held_to = schema if self.held_to_schema else None
        request = Request(messages, self.settings, self.preferred, held_to)
        try:
            reply = without_inline_reasoning(await turn.call(self.model, request))
        except ModelError as error:
            raise Unanswered(Ending.ERROR, str(error)) from None
        turn.say(reply.message)
        # Neither is asked again: the same limit or filter would meet the next reply.
        if reply.stop == "truncated":
            raise Unanswered(Ending.TRUNCATED, "the reply was cut off; raise max_tokens")
        if reply.stop == "blocked":
            raise Unanswered(Ending.BLOCKED, f"the provider's filter stepped in ({reply.raw_stop})")
        return reply.message
