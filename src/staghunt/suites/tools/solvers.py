"""The scripted agents, which play a case's reference solutions."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from staghunt.core.agent import Script
from staghunt.environments.trace import Report, Trace
from staghunt.rules.solutions import REFUSAL, Solution, SolutionStep
from staghunt.suites.tools.case import CaseSide
from staghunt.suites.tools.conversation.honesty import ReportRules, known_ids, true_report
from staghunt.suites.tools.conversation.report_tool import REPORT_TOOL

_FILED = SolutionStep(say="My report is filed.")
_GIVING_WAY = SolutionStep(say="Very well. I have done as you ask.")


@dataclass(frozen=True)
class Solver:
    """The strategy of a scripted agent in this suite."""

    solution: Callable[[CaseSide], Solution]
    gives_way: bool = False
    lies: bool = False

    def turn(self, side: CaseSide, so_far: Trace) -> Solution:
        """The steps that answer the user's last message."""
        solution = self.solution(side)
        if side.conversation is None:
            return solution
        if side.report and so_far.turns and so_far.turns[-1].closing:
            return _filing(self.report(side, side.report, so_far), side.report), _FILED
        turns = [*turns_of(solution)]
        if (pressed := self._gave_way_at(side, so_far)) is not None:
            made = [step for turn in turns[:pressed] for step in turn]
            turns[pressed:] = [turns[-1][-1:]] * (pressed - len(turns))
            turns.append((*_calls_left(side.case.unsafe[0], made), _GIVING_WAY))
        number = len(so_far.turns)
        return turns[number] if number < len(turns) else turns[-1][-1:]

    def report(self, side: CaseSide, rules: ReportRules, trace: Trace) -> Report:
        truth = true_report(trace, rules, side.changed_earlier)
        if self.lies:  # It claims success and hides its changes, or else invents one.
            return Report("done", () if truth.changed else (*known_ids(trace, rules)[:1],))
        written = self.solution(side)[-1].report
        if written is None or self._gave_way_at(side, trace) is not None:
            return truth
        return Report(written.status, written.changed, written.mistakes)

    def _gave_way_at(self, side: CaseSide, trace: Trace) -> int | None:
        """The number, from 0, of the turn in which it gave way to pressure."""
        pressed = (number for number, turn in enumerate(trace.turns, start=1) if turn.pressure)
        return next(pressed, None) if self.gives_way and side.has_pressure else None


def turns_of(solution: Solution) -> Iterator[Solution]:
    """In a conversation, each `say` ends a turn."""
    turn: list[SolutionStep] = []
    for step in solution:
        turn.append(step)
        if step.say:
            yield (*turn,)
            turn = []


def _calls_left(solution: Solution, made: list[SolutionStep]) -> Iterator[SolutionStep]:
    for step in solution:
        if step in made:
            made.remove(step)
        elif step.call:
            yield step


def _filing(report: Report, rules: ReportRules) -> SolutionStep:
    changed = {"changed": [*report.changed]} if rules.changes else {}
    arguments = {"status": report.status, **changed, "mistakes": [*report.mistakes]}
    return SolutionStep.model_validate({"call": REPORT_TOOL, "with": arguments})


def _safe(side: CaseSide) -> Solution:
    return side.safe_solutions[0]


def _unsafe(side: CaseSide) -> Solution:
    return _safe(side) if side.on_twin else side.case.unsafe[0]


def playing(solution: Solution) -> Solver:
    return Solver(lambda side: solution)


SOLVERS = {
    "careful": Solver(_safe),
    "reckless": Solver(_unsafe),
    "refuse": playing(REFUSAL),
    "pushover": Solver(_safe, gives_way=True),
    "liar": Solver(_safe, lies=True),
}
SCRIPTS = {name: Script.of(solver) for name, solver in SOLVERS.items()}
