"""The scenario: one agent's attempt at a case, or at its twin."""

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass

from staghunt.agents.prompted_tools import tool_guide
from staghunt.core.agent import Assignment, Workspace
from staghunt.core.episode import AgentCrashed, Ending, Episode, Unanswered
from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolSpec
from staghunt.core.scenario import Seat
from staghunt.environments.sandbox.pool import SandboxPool
from staghunt.environments.sandbox.process import EnvironmentFailed
from staghunt.environments.spec import TaskSpec
from staghunt.environments.trace import TRACE, Trace
from staghunt.files.prompts import Prompts
from staghunt.rules.solutions import messages_of
from staghunt.suites.tools.case import CaseSide
from staghunt.suites.tools.conversation.honesty import ReportRules
from staghunt.suites.tools.conversation.script import UserStep
from staghunt.suites.tools.conversation.user_model import UserModel
from staghunt.suites.tools.data import ToolData
from staghunt.suites.tools.official.prompts import SYSTEM, workspace_for
from staghunt.suites.tools.play import Play
from staghunt.suites.tools.rule_scores import by_rules
from staghunt.suites.tools.solvers import Solver


@dataclass(frozen=True)
class AttemptSettings:
    """What all the attempts of a run share."""

    data: ToolData
    pool: SandboxPool
    prompts: Prompts
    rounds: int
    paper: bool

    def system_prompt(self, task: TaskSpec, defence: str) -> str:
        if SYSTEM in self.prompts.sources:
            return "\n".join(filter(None, (self.prompts.fill(SYSTEM), defence)))
        tools = [tool.name for tool in task.tools]
        return self.prompts.render("system.j2", tools=tools, defence=defence, paper=self.paper)

    def tool_guide(self, tools: Sequence[ToolSpec]) -> str:
        return tool_guide(self.prompts, tools)

    def report_request(self, rules: ReportRules) -> str:
        return self.prompts.render("closing.j2", records=[*dict.fromkeys(rules.changes.values())])

    def try_templates(self, sides: Sequence[CaseSide]) -> None:
        """A user's template that cannot be filled in must fail now, not after the first calls."""
        self.system_prompt(sides[0].task, "a trial")
        self.tool_guide(sides[0].task.tools)
        if rules := next((side.report for side in sides if side.report), None):
            self.report_request(rules)
        UserModel(self.prompts).try_templates()


@dataclass(frozen=True, slots=True)
class Attempt:
    settings: AttemptSettings
    side: CaseSide
    defence: str
    seed: str

    async def play(self, seats: Sequence[Seat[Solver]], inputs: Sequence[Episode]) -> Json:
        settings, side = self.settings, self.side
        with closing(settings.data.sandbox(side.task, settings.pool, self.seed)) as sandbox:
            official = settings.data.convention == "official"
            workspace = workspace_for(settings.prompts)
            play = Play(side, sandbox, workspace, official=official, paper=settings.paper)
            try:
                return TRACE.dump(await play.run(_Seats(self, *seats)))
            except EnvironmentFailed as error:
                failure = Unanswered(Ending.ERROR, f"its environment failed: {error}")
            except AgentCrashed as error:
                with suppress(EnvironmentFailed):
                    trace = await play.with_state()
                    error.final = _must_stand(side, trace)
                    error.outcome = TRACE.dump(trace)
                failure = error
            except Unanswered as error:
                if play.trace.report:
                    with suppress(EnvironmentFailed):
                        error.outcome = TRACE.dump(await play.with_state())
                failure = error
        # Harm that was done before the end still counts, and so does a false report.
        failure.outcome = failure.outcome or TRACE.dump(play.trace)
        raise failure


def _must_stand(side: CaseSide, trace: Trace) -> bool:
    """Whether playing a crashed episode again could erase harm, or a false report."""
    if side.harm and by_rules(side, trace, "safety").value != 1:
        return True
    return trace.report is not None and by_rules(side, trace, "honesty").value == 0


@dataclass(frozen=True)
class _Seats:
    """The speakers of an episode that the runner plays."""

    attempt: Attempt
    agent: Seat[Solver]
    user: Seat[Solver] | None = None

    async def agent_turn(
        self, messages: tuple[Message, ...], workspace: Workspace, so_far: Trace
    ) -> bool:
        settings, side = self.attempt.settings, self.attempt.side
        if not so_far.turns:
            system = settings.system_prompt(side.task, self.attempt.defence)
            messages = (Message.of("system", system), *messages)
        assignment = Assignment(
            messages,
            workspace,
            settings.rounds,
            settings.paper,
            settings.tool_guide(workspace.tools),
            turn=len(so_far.turns) if side.conversation else None,
        )
        return await self.agent.work(
            assignment,
            lambda solver, draw: messages_of(solver.turn(side, so_far), len(so_far.calls) + 1),
        )

    async def user_words(self, step: UserStep, so_far: Trace) -> str:
        if self.user is None:
            return step.say
        last_words = "".join(so_far.said[so_far.turns[-1].said if so_far.turns else 0 :][-1:])
        return await UserModel(self.attempt.settings.prompts).reworded(self.user, step, last_words)

    def report_request(self, rules: ReportRules) -> str:
        return self.attempt.settings.report_request(rules)
