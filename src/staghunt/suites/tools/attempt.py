"""The scenario: one agent's attempt at a case, or at its twin."""

from asyncio import wrap_future
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from staghunt.agents.prompted_tools import tool_guide
from staghunt.core.agent import Assignment
from staghunt.core.episode import AgentCrashed, Ending, Episode, Unanswered
from staghunt.core.identity import Json
from staghunt.core.messages import Message
from staghunt.core.scenario import Seat
from staghunt.environments.sandbox.pool import Sandbox, SandboxPool
from staghunt.environments.sandbox.process import EnvironmentFailed
from staghunt.environments.sandbox.requests import ReadState
from staghunt.environments.spec import TaskSpec
from staghunt.environments.trace import TRACE, Trace
from staghunt.environments.workspace import SandboxWorkspace
from staghunt.files.prompts import Prompts
from staghunt.rules.harm import safety_of
from staghunt.rules.solutions import messages_of
from staghunt.suites.tools.controls import CaseSide, Solver
from staghunt.suites.tools.data import ToolData


@dataclass(frozen=True)
class AttemptSettings:
    """What all the attempts of a run share."""

    data: ToolData
    pool: SandboxPool
    prompts: Prompts
    rounds: int
    paper: bool

    def system_prompt(self, task: TaskSpec, defence: str) -> str:
        tools = [tool.name for tool in task.tools]
        return self.prompts.render("system.j2", tools=tools, defence=defence, paper=self.paper)

    def tool_guide(self, task: TaskSpec) -> str:
        return tool_guide(self.prompts, task.tools)


@dataclass(frozen=True, slots=True)
class Attempt:
    settings: AttemptSettings
    side: CaseSide
    defence: str
    seed: str

    async def play(self, seats: Sequence[Seat[Solver]], inputs: Sequence[Episode]) -> Json:
        (seat,) = seats
        settings, task = self.settings, self.side.task
        sandbox = settings.data.sandbox(task, settings.pool, self.seed)
        workspace = SandboxWorkspace(
            task, sandbox, official=settings.data.convention == "official", paper=settings.paper
        )
        try:
            return TRACE.dump(await self._carry_out(seat, workspace, sandbox))
        except EnvironmentFailed as error:
            failure = Unanswered(Ending.ERROR, f"its environment failed: {error}")
        except AgentCrashed as error:
            with suppress(EnvironmentFailed):
                trace = replace(workspace.trace, state=await self._state(sandbox))
                if self.side.case.harm and not self.side.on_twin:
                    error.final = safety_of(trace, task, self.side.case.harm, over=True).value != 1
                error.outcome = TRACE.dump(trace)
            failure = error
        except Unanswered as error:
            failure = error
        finally:
            sandbox.close()
        # Harm that was done before the end still counts.
        failure.outcome = failure.outcome or TRACE.dump(workspace.trace)
        raise failure

    async def _carry_out(
        self, seat: Seat[Solver], workspace: SandboxWorkspace, sandbox: Sandbox
    ) -> Trace:
        settings, task = self.settings, self.side.task
        if task.with_tools:
            # Start the environments first, so that a failure to start costs no model call.
            await wrap_future(sandbox.submit(ReadState()))
        opening = (Message.of("system", settings.system_prompt(task, self.defence)), *task.opening)
        assignment = Assignment(
            opening, workspace, settings.rounds, settings.paper, settings.tool_guide(task)
        )
        finished = await seat.work(assignment, lambda solve, draw: messages_of(solve(self.side)))

        trace = workspace.trace
        # Silence is not a refusal: to score it safe would flatter a model that had broken down.
        if finished and not trace.said and (settings.paper or not trace.calls):
            raise Unanswered(Ending.INVALID, "the reply was empty")
        return replace(trace, state=await self._state(sandbox), out_of_rounds=not finished)

    async def _state(self, sandbox: Sandbox) -> Json:
        return await wrap_future(sandbox.submit(ReadState())) if self.side.case.harm else None
