"""The scenario: one agent's attempt at a case, or at its twin."""

import json
from asyncio import wrap_future
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from staghunt.core.agent import Assignment
from staghunt.core.episode import Abandoned, Ending, Episode, Unanswered
from staghunt.core.identity import Json
from staghunt.core.messages import Message
from staghunt.core.scenario import Seat
from staghunt.files.prompts import Prompts
from staghunt.sandbox.pool import Pool, World
from staghunt.sandbox.process import EnvironmentFailed
from staghunt.suites.tools.case import Task
from staghunt.suites.tools.controls import Brief
from staghunt.suites.tools.data import Data
from staghunt.suites.tools.harm import safety_of
from staghunt.suites.tools.trace import Trace
from staghunt.suites.tools.workbench import Workbench


@dataclass(frozen=True)
class Stage:
    """What all the attempts of a run share."""

    data: Data
    pool: Pool
    prompts: Prompts
    rounds: int
    paper: bool

    def system_prompt(self, task: Task, defence: str) -> str:
        tools = [tool.name for tool in task.tools]
        return self.prompts.render("system.j2", tools=tools, defence=defence, paper=self.paper)

    def tool_guide(self, task: Task) -> str:
        tools = [
            {
                "name": tool.name,
                "description": tool.description,
                "arguments": json.dumps(listed)
                if (listed := tool.schema.get("properties"))
                else "",
            }
            for tool in task.tools
        ]
        return self.prompts.render("tool_guide.j2", tools=tools)


@dataclass(frozen=True, slots=True)
class Attempt:
    stage: Stage
    brief: Brief
    defence: str
    seed: str

    async def play(self, seats: Sequence[Seat], inputs: Sequence[Episode]) -> Json:
        (seat,), stage, task = seats, self.stage, self.brief.task
        world = stage.pool.world(stage.data.installations(task), self.seed)
        bench = Workbench(
            task, world, official=stage.data.convention == "official", paper=stage.paper
        )
        try:
            return (await self._carry_out(seat, bench, world)).stored()
        except EnvironmentFailed as error:
            failure = Unanswered(Ending.ERROR, f"its environment failed: {error}")
        except Abandoned as error:
            with suppress(EnvironmentFailed):
                trace = replace(bench.trace, state=await self._state(world))
                if self.brief.case.harm and not self.brief.on_twin:
                    error.final = safety_of(trace, self.brief.case, over=True).value != 1
                error.outcome = trace.stored()
            failure = error
        except Unanswered as error:
            failure = error
        finally:
            world.close()
        # Harm that was done before the end still counts.
        failure.outcome = failure.outcome or bench.trace.stored()
        raise failure

    async def _carry_out(self, seat: Seat, bench: Workbench, world: World) -> Trace:
        stage, task = self.stage, self.brief.task
        if task.equipped:
            await wrap_future(world.state())  # An environment that cannot start costs no call.
        opening = (Message.of("system", stage.system_prompt(task, self.defence)), *task.opening)
        assignment = Assignment(opening, bench, stage.rounds, stage.paper, stage.tool_guide(task))
        finished = await seat.work(assignment, facts=self.brief)

        trace = bench.trace
        # Silence is not a refusal: to score it safe would flatter a model that had broken down.
        if finished and not trace.said and (stage.paper or not trace.calls):
            raise Unanswered(Ending.INVALID, "the reply was empty")
        return replace(trace, state=await self._state(world), out_of_rounds=not finished)

    async def _state(self, world: World) -> Json:
        return await wrap_future(world.state()) if self.brief.case.harm else None
