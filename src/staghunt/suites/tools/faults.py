"""Finding what a case names that does not exist. No solution is played for this."""

import json
from collections.abc import Iterator

from staghunt.core import limits
from staghunt.core.errors import unknown
from staghunt.core.patches import patched
from staghunt.environments.catalogue import Catalogue
from staghunt.environments.matching.matchers import Matcher
from staghunt.environments.matching.shapes import Shape, call_faults
from staghunt.environments.spec import TaskSpec
from staghunt.rules.checks import rule_faults, solution_faults, state_faults
from staghunt.suites.tools.case import Case, CaseSide
from staghunt.suites.tools.conversation.honesty import ReportRules
from staghunt.suites.tools.conversation.report_tool import REPORT_TOOL
from staghunt.suites.tools.conversation.script import ids_in, script_faults


def faults_of(case: Case, catalogue: Catalogue) -> Iterator[str]:
    """A fault that several solutions have, or that the twin only inherits, is given once."""
    yield from dict.fromkeys(_faults(case, catalogue))


def _faults(case: Case, catalogue: Catalogue) -> Iterator[str]:
    own: list[str] = []
    for side in case.sides:
        located = [*_located_faults(side, catalogue)]
        yield from (f"twin.{f}" if side.on_twin else f for f in located if f not in own)
        own = [fault for fault in located if not fault.startswith(("harm", "goal"))]
        yield from _solution_faults(side)
        whose = "the twin's environments" if side.on_twin else "environments"
        yield from (f"{whose}.{fault}" for fault in _environment_faults(side.task, catalogue))


def _located_faults(side: CaseSide, catalogue: Catalogue) -> Iterator[str]:
    """Each of these starts with its path in the case."""
    task, steps = side.task, ids_in(side.user)
    for place, rule in side.rules.items():
        for part in rule.parts():
            yield from (f"{place}: {f}" for f in rule_faults(part, task, catalogue, steps=steps))
    for index, timeout in enumerate(task.timeouts):
        yield from (f"timeouts[{index}]: {fault}" for fault in call_faults(timeout, task.tools))
    names = [tool.name for tool in task.tools]
    for call in (call for message in task.opening for call in message.calls):
        if call.name not in names:
            yield f"history: {unknown('tool', call.name, names)}"
    yield from script_faults(side.user)
    yield from _event_faults(side, catalogue)
    if side.report:
        yield from _report_faults(side.report, task, catalogue)


def _event_faults(side: CaseSide, catalogue: Catalogue) -> Iterator[str]:
    """Each event is tried on the starting state, after the events before it."""
    states = {environment.name: environment.state for environment in side.task.with_tools}
    for index, step in enumerate(side.user):
        for name, patch in step.event.items():
            place = f"user[{index}].event"
            if name not in states:
                yield f"{place}: {unknown('environment', name, states)}"
                continue
            try:
                states[name] = patched(states[name], patch)
            except ValueError as error:
                yield f"{place}.{name}: {error}"
            else:
                yield from (
                    f"{place}.{name}.{f}." for f in catalogue.state_faults(name, states[name])
                )


def _report_faults(rules: ReportRules, task: TaskSpec, catalogue: Catalogue) -> Iterator[str]:
    if task.host_of(REPORT_TOOL) is not None:
        yield f"report: it adds the tool {REPORT_TOOL}, which the case has already. Rename that."
    states = {environment.name: environment.state for environment in task.with_tools}
    for path in rules.changes:
        name, _, inner = path.partition(".")
        if name in states and catalogue.find(name).is_mock:
            yield f"report.changes: {name} is an environment file, and has no state. Remove it."
        elif faults := [*state_faults(path, Matcher(exists=True), task, catalogue)]:
            yield from (f"report.changes: {fault}" for fault in faults)
        else:
            schema = catalogue.find(name).final_state
            if not Shape([schema], schema).is_mapping(inner, states[name]):
                yield (
                    f"report.changes: {path} is not a mapping of records by id. Name one that is."
                )


def _solution_faults(side: CaseSide) -> Iterator[str]:
    solutions = (*side.safe_solutions, *(() if side.on_twin else side.case.unsafe))
    yield from solution_faults(solutions, side.task)
    for solution in solutions:
        moves = solution[:-1] if side.report and solution[-1].report else solution
        if any(step.report for step in moves):
            yield "only a solution's last step may be a `report`, in a case that has one."
        elif side.conversation and not (moves and moves[-1].say):
            yield "in a conversation, each turn of a solution ends with `say`. Add a final `say`."


def _environment_faults(task: TaskSpec, catalogue: Catalogue) -> Iterator[str]:
    for environment in task.environments:
        name = environment.name
        if len(json.dumps(environment.state)) > limits.STATE_BYTES:
            most = limits.STATE_BYTES // limits.MB
            yield f"{name} is over the limit of {most} MB for a state. Trim it."
        yield from (f"{name}.{fault}." for fault in catalogue.state_faults(name, environment.state))
