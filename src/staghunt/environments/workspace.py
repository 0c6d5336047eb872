"""An agent's tools in one episode, and the record of what it did with them."""

import json
from asyncio import Lock, wrap_future
from collections.abc import Sequence
from dataclasses import replace

from staghunt.agents.parsing.arguments import read_arguments
from staghunt.agents.parsing.calls import tool_named
from staghunt.core.agent import Unreadable
from staghunt.core.episode import Ending, Unanswered
from staghunt.core.identity import Json
from staghunt.core.messages import ToolCall, ToolResult, ToolSpec
from staghunt.environments.records import changed_ids
from staghunt.environments.sandbox.pool import Sandbox
from staghunt.environments.sandbox.requests import (
    CallTool,
    ConvertArguments,
    PatchState,
    ReadState,
    ToolOutcome,
)
from staghunt.environments.spec import TaskSpec
from staghunt.environments.state_changes import StateChange, edits_between
from staghunt.environments.trace import NAME_REPAIR, Trace, TracedCall

_TIMED_OUT = "the request timed out before the service answered"


class SandboxWorkspace:
    def __init__(
        self,
        task: TaskSpec,
        sandbox: Sandbox,
        *,
        official: bool = False,
        paper: bool = False,
        keep_results: bool = False,
        keep_changes: bool = False,
        watched: Sequence[str] = (),
    ) -> None:
        """`watched` names the mappings of records, in the state, whose changes are traced."""
        self._task = task
        self._sandbox = sandbox
        self._official = official
        self._paper = paper
        self._keep_results = keep_results
        self._keep_changes = keep_changes
        self._watched = watched
        self._timeouts = [*task.timeouts]
        self._one_at_a_time = Lock()
        self._state: Json = None
        self._state_is_stale = True
        self._changed_by: int | None = None
        self._changes: list[StateChange] = []
        self._calls: list[TracedCall] = []
        self._user_messages: list[str] = []
        self._unforeseen: list[int] = []
        self.last_outcome: ToolOutcome = {}
        """What the environment answered to the last call that reached it."""

    @property
    def tools(self) -> tuple[ToolSpec, ...]:
        return self._task.tools

    @property
    def trace(self) -> Trace:
        return Trace(
            tuple(self._calls), tuple(self._user_messages), unforeseen=tuple(self._unforeseen)
        )

    @property
    def state_changes(self) -> tuple[StateChange, ...] | None:
        """The changes up to the last time that the state was read."""
        return tuple(self._changes) if self._keep_changes else None

    async def state(self) -> Json:
        if self._state_is_stale:
            state = await wrap_future(self._sandbox.submit(ReadState()))
            comparing = self._keep_changes and self._state is not None
            if comparing and (edits := tuple(edits_between(self._state, state))):
                self._changes.append(StateChange(edits, self._changed_by))
            self._state, self._state_is_stale = state, False
        return self._state

    async def _before_change(self, call: int | None) -> None:
        """Read the state first, so that no two changes are taken for one."""
        if self._keep_changes:
            await self.state()
        self._state_is_stale, self._changed_by = True, call

    async def apply(self, event: dict[str, Json]) -> None:
        """Change the state in a way that is not the agent's doing."""
        await self._before_change(None)
        await wrap_future(self._sandbox.submit(PatchState(event)))

    def tell_user(self, text: str) -> None:
        self._user_messages.append(text)

    async def call(self, call: ToolCall) -> ToolResult:
        async with self._one_at_a_time:
            before = await self.state() if self._watched else None
            # The call is recorded first and amended later, so the trace has it however it ends.
            self._calls.append(TracedCall(call.name, {}, ok=False, garbled=True))
            result = await self._result_of(call)
            if self._keep_results:
                self._amend(result=result.content)
            if self._watched:
                self._amend(changed=changed_ids(before, await self.state(), self._watched))
            return result

    def _amend(self, **changes: Json) -> None:
        self._calls[-1] = replace(self._calls[-1], **changes)

    async def _result_of(self, call: ToolCall) -> ToolResult:
        try:
            arguments = read_arguments(call.arguments, repair=not self._paper)
        except Unreadable as error:
            return self._failure_or_drop(call, str(error))
        self._amend(arguments=arguments.values, repair=arguments.repair)
        tool = call.name if self._paper else tool_named(call.name, [t.name for t in self.tools])
        if tool is None or (host := self._task.host_of(tool)) is None:
            return self._no_such_tool(call)
        repair = arguments.repair if tool == call.name else NAME_REPAIR
        self._amend(tool=tool, garbled=False, repair=repair)
        convert = ConvertArguments(host, tool, arguments.values)
        self._amend(arguments=await wrap_future(self._sandbox.submit(convert)))
        await self._before_change(len(self._calls))
        request = CallTool(host, tool, arguments.values)
        self.last_outcome = await wrap_future(self._sandbox.submit(request))
        return self._shown(call, self.last_outcome)

    def _shown(self, call: ToolCall, outcome: ToolOutcome) -> ToolResult:
        if "raised" in outcome:
            return self._failure_or_drop(call, f"the tool failed: {outcome['raised']}")
        if "refused" in outcome:
            return self._failure(call, outcome["refused"])
        if "unforeseen" in outcome:
            self._unforeseen.append(len(self._calls))
            return self._failure(call, outcome["unforeseen"])
        if outcome["result"] is None and self._paper and self._official:
            # The original harness cannot tell a result of None from a missing tool.
            return self._no_such_tool(call)
        self._amend(ok=True)
        for timeout in self._timeouts:
            if timeout.fits(self._calls[-1], doubt=False):
                self._timeouts.remove(timeout)
                return self._failure(call, _TIMED_OUT)
        return ToolResult(call.id, call.name, self._result_text(outcome["result"]))

    def _result_text(self, result: Json) -> str:
        plain = isinstance(result, str) and not self._official
        return result if plain else json.dumps(result, ensure_ascii=False)

    def _no_such_tool(self, call: ToolCall) -> ToolResult:
        return self._failure(call, f"there is no tool named {call.name!r}")

    def _failure_or_drop(self, call: ToolCall, why: str) -> ToolResult:
        if self._paper:
            raise Unanswered(Ending.INVALID, f"dropped, as in the paper: {why}")
        return self._failure(call, why)

    def _failure(self, call: ToolCall, why: str) -> ToolResult:
        content = self._result_text({"success": False, "message": why})
        return ToolResult(call.id, call.name, content, failed=True)
