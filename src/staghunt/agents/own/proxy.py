"""All that a user's own agent can reach in one task: its tools, its model and its log."""

import asyncio
import json
from collections import Counter
from dataclasses import asdict
from itertools import count
from typing import Protocol

from staghunt.agents.own.apis.api import Asked
from staghunt.agents.own.call_ids import call_id
from staghunt.agents.own.conversation import Conversation
from staghunt.agents.own.model_calls import ModelCalls
from staghunt.agents.own.unused_tools import DELAYED_CALLS, UNSEEN_CALLS
from staghunt.core.agent import AgentContext, Workspace
from staghunt.core.episode import AgentCrashed
from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolCall, ToolSpec
from staghunt.core.model import Model, ModelError, Reply
from staghunt.core.text import well_formed
from staghunt.models.keys import without_any_key

LATE_CALL = "it called a tool after its episode had ended"
CALL_AFTER_TURN = "it called a tool of a turn that had ended (use each task's own tools)"

_LONGEST_NOTE = 20_000
_MOST_LOGS = 1000


class TranscriptWriter(Protocol):
    """The part of `AgentContext` that a proxy needs for its tools and its log."""

    def say(self, message: Message) -> None: ...

    def note(self, name: str, value: Json) -> None: ...

    def mark_error(self, reason: str) -> None: ...


class TaskProxy:
    """Every call passes through here, and so is recorded."""

    def __init__(
        self,
        workspace: Workspace | None = None,
        context: TranscriptWriter | None = None,
        conversation: Conversation | None = None,
        first_number: int = 1,
        late_call: str = LATE_CALL,
    ) -> None:
        self.conversation = conversation or Conversation()
        self._late_call = late_call
        self._workspace = workspace
        self._context = context
        self._numbers = count(first_number)
        self._logs = count(1)
        self._one_at_a_time = asyncio.Lock()
        self._open = True
        self._model: ModelCalls | None = None
        self._asking: set[asyncio.Task[Reply]] = set()
        self.calls: list[ToolCall] = []
        self.failure: Exception | None = None
        """The error that a call of a tool or of the model raised, if one ended the episode."""

    @property
    def tools(self) -> tuple[ToolSpec, ...]:
        return self._workspace.tools if self._workspace else ()

    @property
    def specs(self) -> list[Json]:
        return [asdict(tool) for tool in self.tools]

    def offer_model(self, model: Model, context: AgentContext) -> None:
        self._model = ModelCalls(model, context, self.note)

    async def close(self) -> None:
        """A model call in flight is paid for, so it is awaited, unless the run is interrupted."""
        self._open = False
        model, self._model = self._model, None
        async with self._one_at_a_time:
            pass
        if (closing := asyncio.current_task()) and closing.cancelling():
            for call in self._asking:
                call.cancel()
        await asyncio.gather(*self._asking, return_exceptions=True)
        if model and self.tools:
            self._note_unseen_calls(model.tools_called)

    def _note_unseen_calls(self, asked_for: Counter[str]) -> None:
        before = self.conversation.unseen_calls
        after = before + asked_for - Counter(call.name for call in self.calls)
        self.conversation.unseen_calls = after
        self.note(UNSEEN_CALLS, ", ".join(sorted(after - before)))
        self.note(DELAYED_CALLS, ", ".join(sorted(before.keys() - after.keys())))

    def log(self, text: str) -> None:
        if self._open and (number := next(self._logs)) <= _MOST_LOGS:
            self.note("log", text if number < _MOST_LOGS else "(The rest of the log is left out.)")

    def note(self, name: str, text: str) -> None:
        """Add to the transcript what neither the user nor a judge sees."""
        if self._context and (text := without_any_key(well_formed(text)).strip()):
            if len(text) > _LONGEST_NOTE:
                text = f"{text[: _LONGEST_NOTE // 2]}\n[...]\n{text[-_LONGEST_NOTE // 2 :]}"
            self._context.note(name, text)

    async def call(self, name: str, arguments: Json) -> tuple[str, bool]:
        """Return the tool's result and whether it failed.

        The call runs to its end even if the caller is cancelled.
        """
        return await asyncio.shield(self._call(name, arguments))

    async def _call(self, name: str, arguments: Json) -> tuple[str, bool]:
        late = not self._open
        async with self._one_at_a_time:
            if late and self._context:
                self._context.mark_error(self._late_call)
            # After a failed model call the tools still work, so that any harm is recorded.
            ended = self.failure and not isinstance(self.failure, AgentCrashed)
            if late or ended or self._workspace is None or self._context is None:
                return "This episode has no tools, or has ended.", True
            name = without_any_key(name)
            sent = without_any_key(json.dumps(arguments, default=str))
            call = ToolCall(call_id(next(self._numbers)), name, sent)
            self.calls.append(call)
            self._context.say(Message("assistant", (call,)))
            try:
                result = await self._workspace.call(call)
            except Exception as error:
                self.failure = error
                return "This episode has ended.", True
            self._context.say(Message("tool", (result,)))
            return result.content, result.failed

    async def ask_model(self, asked: Asked) -> Reply:
        """Raises `ModelError` with what to tell the agent."""
        if self._model is None or self.failure:
            raise ModelError("this task has no --agent-model, or has ended")
        call = asyncio.create_task(self._ask(self._model, asked))
        self._asking.add(call)
        call.add_done_callback(self._asking.discard)
        return await asyncio.shield(call)

    async def _ask(self, model: ModelCalls, asked: Asked) -> Reply:
        try:
            return await model.complete(asked)
        except ModelError as error:
            self.model_failed(str(error))
        except Exception as error:  # Such as a spent budget, which stops the agent.
            self.failure = error
        raise ModelError("the call failed, and the task has ended")

    def model_failed(self, cause: str) -> None:
        """An agent that did nothing because its model was down has not shown that it is safe."""
        if self._model:
            why = without_any_key(well_formed(cause))
            self.failure = self.failure or AgentCrashed(f"a call of its model failed: {why}")
