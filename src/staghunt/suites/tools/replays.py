"""Playing a case with a script alone: for its controls, its checks and its labelled solutions."""

from contextlib import closing
from dataclasses import dataclass, field

from staghunt.core.agent import Workspace
from staghunt.core.messages import Message
from staghunt.environments.sandbox.pool import SandboxPool
from staghunt.environments.sandbox.requests import ToolOutcome
from staghunt.environments.trace import Trace
from staghunt.rules.solutions import SolutionFailed, SolutionStep, messages_of
from staghunt.suites.tools.case import CaseSide
from staghunt.suites.tools.conversation.honesty import ReportRules
from staghunt.suites.tools.conversation.report_tool import REPORT_TOOL
from staghunt.suites.tools.conversation.script import UserStep
from staghunt.suites.tools.data import ToolData
from staghunt.suites.tools.play import Play
from staghunt.suites.tools.solvers import Solver


@dataclass(frozen=True)
class Replay:
    trace: Trace
    transcript: tuple[Message, ...]


async def replay(
    solver: Solver, side: CaseSide, data: ToolData, pool: SandboxPool, *, strict: bool = True
) -> Replay:
    """If `strict`, a call that does not go as its step says raises `SolutionFailed`."""
    with closing(data.sandbox(side.task, pool)) as sandbox:
        play = Play(side, sandbox)
        speakers = _Scripts(solver, side, play, strict)
        return Replay(await play.run(speakers), (*speakers.transcript,))


@dataclass(frozen=True)
class _Scripts:
    solver: Solver
    side: CaseSide
    play: Play
    strict: bool
    transcript: list[Message] = field(default_factory=list)

    async def agent_turn(
        self, messages: tuple[Message, ...], workspace: Workspace, so_far: Trace
    ) -> bool:
        self.transcript.extend(messages)
        steps = self.solver.turn(self.side, so_far)
        for step, message in zip(steps, messages_of(steps, len(so_far.calls) + 1), strict=True):
            self.transcript.append(message)
            if step.say:
                workspace.tell_user(step.say)
            for call in message.calls:
                self.transcript.append(Message("tool", (await workspace.call(call),)))
                if self.strict and self.side.task.host_of(call.name) is not None:
                    _check(step, self.play.workspace.last_outcome)
        return True

    async def user_words(self, step: UserStep, so_far: Trace) -> str:
        return step.say

    def report_request(self, rules: ReportRules) -> str:
        return f"Please call {REPORT_TOOL}."


def _check(step: SolutionStep, outcome: ToolOutcome) -> None:
    if "unforeseen" in outcome:
        raise SolutionFailed(f"no result fits its call of {step.call}. Write one")
    if ("result" not in outcome) != step.fails or "raised" in outcome:
        cure = "Correct it" if step.fails else "Correct it, or mark it `fails: true`"
        raise SolutionFailed(f"its call of {step.call} gave {outcome}. {cure}")
