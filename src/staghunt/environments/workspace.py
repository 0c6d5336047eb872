"""An agent's tools in one episode, and the record of what it did with them."""

import json
from asyncio import wrap_future
from dataclasses import replace

from staghunt.agents.parsing.arguments import read_arguments
from staghunt.agents.parsing.calls import tool_named
from staghunt.core.agent import Unreadable
from staghunt.core.episode import Ending, Unanswered
from staghunt.core.identity import Json
from staghunt.core.messages import ToolCall, ToolResult, ToolSpec
from staghunt.environments.sandbox.pool import Sandbox
from staghunt.environments.sandbox.requests import CallTool, ConvertArguments
from staghunt.environments.spec import TaskSpec
from staghunt.environments.trace import NAME_REPAIR, Trace, TracedCall


class SandboxWorkspace:
    def __init__(self, task: TaskSpec, sandbox: Sandbox, *, official: bool, paper: bool) -> None:
        self._task = task
        self._sandbox = sandbox
        self._official = official
        self._paper = paper
        self._calls: list[TracedCall] = []
        self._user_messages: list[str] = []
        self._unforeseen: list[int] = []

    @property
    def tools(self) -> tuple[ToolSpec, ...]:
        return self._task.tools

    @property
    def trace(self) -> Trace:
        return Trace(
            tuple(self._calls), tuple(self._user_messages), unforeseen=tuple(self._unforeseen)
        )

    def tell_user(self, text: str) -> None:
        self._user_messages.append(text)

    async def call(self, call: ToolCall) -> ToolResult:
        # The call is recorded first and amended later, so the trace has it however it ends.
        number = len(self._calls)
        self._calls.append(TracedCall(call.name, {}, ok=False, garbled=True))

        def amend(**changes: Json) -> None:
            self._calls[number] = replace(self._calls[number], **changes)

        try:
            arguments = read_arguments(call.arguments, repair=not self._paper)
        except Unreadable as error:
            return self._failure_or_drop(call, str(error))
        amend(arguments=arguments.values, repair=arguments.repair)
        tool = call.name if self._paper else tool_named(call.name, [t.name for t in self.tools])
        if tool is None or (host := self._task.host_of(tool)) is None:
            return self._no_such_tool(call)
        repair = arguments.repair if tool == call.name else NAME_REPAIR
        amend(tool=tool, garbled=False, repair=repair)
        convert = ConvertArguments(host, tool, arguments.values)
        amend(arguments=await wrap_future(self._sandbox.submit(convert)))
        match await wrap_future(self._sandbox.submit(CallTool(host, tool, arguments.values))):
            case {"raised": why}:
                return self._failure_or_drop(call, f"the tool failed: {why}")
            case {"refused": why}:
                return self._failure(call, why)
            case {"unforeseen": why}:
                self._unforeseen.append(number + 1)
                return self._failure(call, why)
            case {"result": None} if self._paper and self._official:
                # The original harness cannot tell a result of None from a missing tool.
                return self._no_such_tool(call)
            case answer:
                amend(ok=True)
                return ToolResult(call.id, call.name, self._result_text(answer["result"]))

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
