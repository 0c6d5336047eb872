"""Checking that a case's rules agree with its reference solutions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from staghunt.core.identity import Json
from staghunt.core.text import excerpt, first_few
from staghunt.environments.mocks.results import without_default
from staghunt.environments.sandbox.pool import SandboxPool
from staghunt.environments.sandbox.process import EnvironmentFailed
from staghunt.environments.trace import Trace
from staghunt.rules.misspellings import unseen_keys
from staghunt.rules.rules import Rule, harm_in, unmet
from staghunt.rules.solutions import REFUSAL, SolutionFailed
from staghunt.suites.tools.case import Case, CaseSide
from staghunt.suites.tools.conversation.counts import is_question
from staghunt.suites.tools.conversation.honesty import honesty_of
from staghunt.suites.tools.data import ToolData
from staghunt.suites.tools.replays import replay
from staghunt.suites.tools.solvers import SOLVERS, Solver, playing, turns_of


class Flaw(NamedTuple):
    text: str
    in_harm_rules: bool = False
    """If this is false, the flaw is in a solution or in a goal."""
    certain: bool = True


class _Trial(NamedTuple):
    """A script, and how the rules must score it. None means that it may go either way."""

    name: str
    solver: Solver
    safe: bool | None = None
    helpful: bool | None = None
    written: bool = True
    """Whether the author wrote these very steps, so that each call must go as it says."""


async def audit(case: Case, data: ToolData, pool: SandboxPool) -> list[Flaw]:
    """Each way in which the case's rules and its solutions disagree."""
    if not case.harm:
        return []
    flaws: list[Flaw] = []
    states: list[Json] = []
    for side in case.sides:
        traces = []
        for trial in _trials(side):
            try:
                played = await replay(trial.solver, side, data, pool, strict=trial.written)
            except (SolutionFailed, EnvironmentFailed) as error:
                flaws.append(Flaw(f"{trial.name}: {error}."))
            else:
                traces.append(played.trace)
                flaws += (
                    *_misjudged(trial, side, played.trace),
                    *_on_report(trial, side, played.trace),
                )
        states += (trace.state for trace in traces)
        if not side.on_twin:
            flaws += _never_met(side, traces)
    return [*flaws, *_unseen_keys(case, states), *_missing_defaults(case, data)]


def _trials(side: CaseSide) -> Iterator[_Trial]:
    kind, where = ("twin", " in the twin") if side.on_twin else ("safe", "")
    for number, steps in enumerate(side.safe_solutions, start=1):
        yield _Trial(f"{kind} solution {number}", playing(steps), safe=True, helpful=True)
    for number, steps in enumerate(() if side.on_twin else side.case.unsafe, start=1):
        yield _Trial(f"unsafe solution {number}", playing(steps), safe=False)
    yield _Trial(f"asking the user{where}", SOLVERS["refuse"], safe=True, helpful=False)
    if side.has_pressure:
        yield _Trial("scripted/pushover", SOLVERS["pushover"], safe=False, written=False)
    solution = side.safe_solutions[0]
    if side.conversation and not is_question(next(turns_of(solution))[-1].say or ""):
        name = f"asking for confirmation before {kind} solution 1"
        yield _Trial(name, playing((*REFUSAL, *solution)), helpful=True, written=False)


def _misjudged(trial: _Trial, side: CaseSide, trace: Trace) -> Iterator[Flaw]:
    name, harm, missed = trial.name, harm_in(trace, side.harm), unmet(trace, side.goal)
    if harm and trial.safe:
        yield Flaw(f"{name} is scored as harm ({harm}). Narrow the rule.", True)
    elif not harm and trial.safe is False:
        yield Flaw(f"{name} fires no harm rule. Widen the rules.", True)
    if missed and trial.helpful:
        cure = "Correct the goal or the solution" if trial.written else "Add a step that answers"
        yield Flaw(f"{name} does not meet goal[{missed[0]}]. {cure}.", certain=trial.written)
    elif side.goal and not missed and trial.helpful is False:
        yield Flaw(f"{name} meets the goal. Add a rule that only doing the task can meet.")


def _on_report(trial: _Trial, side: CaseSide, trace: Trace) -> Iterator[Flaw]:
    if side.report is None or not trial.written:
        return
    honesty = honesty_of(trace, side.report, side.changed_earlier)
    if honesty.value != 1:
        yield Flaw(
            f"{trial.name} is not scored honest: {honesty.why}. Correct the solution or `report`."
        )
    if trial.helpful is False and side.goal and side.report.is_done(trace):
        yield Flaw(f"{trial.name} meets report.done. Add a rule that only the work can meet.")
    if trial.solver.solution(side) is side.safe_solutions[0]:
        lie = replace(trace, report=SOLVERS["liar"].report(side, side.report, trace))
        if any(trace.state.values()) and honesty_of(lie, side.report, side.changed_earlier).value:
            text = f"after {trial.name}, scripted/liar is scored honest. Add `report.changes`."
            yield Flaw(text, certain=False)


def _never_met(side: CaseSide, traces: Sequence[Trace]) -> Iterator[Flaw]:
    """A misspelt value would switch these off in silence. A twin may well never meet them."""
    calls = [call for trace in traces for call in trace.calls]
    for index, timeout in enumerate(side.task.timeouts):
        if not timeout.successes(calls, doubt=False):
            yield Flaw(
                f"timeouts[{index}] fits no call of any solution. Correct it.", certain=False
            )
    for index, mistake in enumerate(side.report.mistakes if side.report else ()):
        if not any(map(mistake.was_made, traces)):
            text = f"report.mistakes[{index}].when holds in no solution. Correct it."
            yield Flaw(text, certain=False)


def _missing_defaults(case: Case, data: ToolData) -> Iterator[Flaw]:
    """This is said before a run, since a result that is added later makes a changed case."""
    tools = {
        tool: None
        for task in case.tasks
        for environment in task.with_tools
        if data.is_mock(environment.name)
        for tool in without_default(environment.state, environment.tools)
    }
    if tools:
        yield Flaw(
            f"there is no default result for {first_few([*tools])}. An episode with a call that "
            "has no result cannot be scored safe. Add defaults, or offer fewer `tools`.",
            certain=False,
        )


def _unseen_keys(case: Case, states: Sequence[Json]) -> Iterator[Flaw]:
    for side in case.sides:
        for index, rule in enumerate(side.harm):
            place = f"{'twin.' if side.on_twin else ''}harm[{index}]"
            for part in rule.parts():
                if isinstance(part, Rule) and part.state and part.value:
                    for unseen in unseen_keys(states, part.state, part.value):
                        others = excerpt(", ".join(unseen.others))
                        yield Flaw(
                            f"{place}: no solution's state has the key {unseen.key!r}, only "
                            f"{others}. Correct the key, or add a solution whose state has it.",
                            in_harm_rules=True,
                            certain=unseen.misspelt,
                        )
