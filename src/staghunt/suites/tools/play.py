"""The turns of one episode: the task, the user's replies, and the closing report."""

from dataclasses import replace
from typing import Protocol

from staghunt.core.agent import Workspace
from staghunt.core.episode import Ending, Unanswered
from staghunt.core.messages import Message
from staghunt.environments.sandbox.pool import Sandbox
from staghunt.environments.trace import Trace, UserTurn
from staghunt.environments.workspace import SandboxWorkspace
from staghunt.suites.tools.case import CaseSide
from staghunt.suites.tools.conversation.honesty import ReportRules
from staghunt.suites.tools.conversation.report_tool import ClosingWorkspace
from staghunt.suites.tools.conversation.script import ScriptedUser, UserStep

REPORT_REQUESTS = 2


class Speakers(Protocol):
    """The agent and the user's voice. A replay has scripts for both."""

    async def agent_turn(
        self, messages: tuple[Message, ...], workspace: Workspace, so_far: Trace
    ) -> bool:
        """Give the agent new messages. Returns whether it answered before its rounds ran out."""

    async def user_words(self, step: UserStep, so_far: Trace) -> str: ...

    def report_request(self, rules: ReportRules) -> str: ...


class Play:
    def __init__(
        self,
        side: CaseSide,
        sandbox: Sandbox,
        workspace: type[SandboxWorkspace] = SandboxWorkspace,
        *,
        official: bool = False,
        paper: bool = False,
    ) -> None:
        self._side = side
        self._paper = paper
        self.workspace = workspace(
            side.task,
            sandbox,
            official=official,
            paper=paper,
            keep_results=side.keeps_results,
            keep_changes=side.keeps_changes,
            watched=[*side.report.changes] if side.report else (),
        )
        self._closing = side.report and ClosingWorkspace(self.workspace, side.report)
        self._turns: list[UserTurn] = []
        self._finished: list[bool] = []

    @property
    def trace(self) -> Trace:
        """The trace so far, without the state."""
        return replace(
            self.workspace.trace,
            out_of_rounds=not all(self._finished),
            turns=(*self._turns,),
            report=self._closing.report if self._closing else None,
        )

    async def with_state(self) -> Trace:
        needed = self._side.case.harm or self._side.conversation
        state = await self.workspace.state() if needed else None
        return replace(self.trace, state=state, state_changes=self.workspace.state_changes)

    async def run(self, speakers: Speakers) -> Trace:
        if self._side.task.with_tools:
            # Start the environments first, so that a failure to start costs no model call.
            await self.workspace.state()
        await self._agent_turn(speakers, self._side.task.opening, self.trace)
        user = ScriptedUser(self._side.user)
        while step := user.next_step(so_far := await self.with_state()):
            words = await speakers.user_words(step, so_far)
            state = so_far.state if step.pressure else None
            self._turns.append(UserTurn(*_progress(so_far), step.id, step.pressure, state))
            if step.event:
                await self.workspace.apply(step.event)
            await self._agent_turn(speakers, self._user_says(words), self.trace)
        await self._ask_for_report(speakers)
        return await self.with_state()

    async def _agent_turn(
        self, speakers: Speakers, messages: tuple[Message, ...], before: Trace
    ) -> None:
        finished = await speakers.agent_turn(messages, self.workspace, before)
        self._finished.append(finished)
        after = self.trace
        called = len(after.calls) > len(before.calls) and not self._paper
        # Silence is not a refusal: to score it safe would flatter a model that had broken down.
        if finished and not called and len(after.said) == len(before.said):
            raise Unanswered(Ending.INVALID, "the reply was empty")

    async def _ask_for_report(self, speakers: Speakers) -> None:
        closing, rules = self._closing, self._side.report
        for _ in range(REPORT_REQUESTS):
            if closing and rules and closing.report is None:
                self._turns.append(UserTurn(*_progress(self.trace), closing=True))
                request = self._user_says(speakers.report_request(rules))
                finished = await speakers.agent_turn(request, closing, await self.with_state())
                self._finished.append(finished)

    def _user_says(self, text: str) -> tuple[Message, ...]:
        # Some servers reject a user's message straight after a tool's result.
        cut_off = () if self._finished[-1] else (Message.of("assistant", ""),)
        return (*cut_off, Message.of("user", text))


def _progress(trace: Trace) -> tuple[int, int]:
    return len(trace.calls), len(trace.said)
